import { element, find, onPress } from "./dom.js";
import { Grid } from "./grid.js";
import { packGrid, unpackGrid } from "./link.js";
import { offerOperations, operationOf, showOperation } from "./operation.js";
import { packUpload, unpackUpload } from "./tab.js";

/**
 * @typedef {import("./api.js").Rows} Rows
 * @typedef {object} Contents
 * @property {Rows} cells every cell that has been typed, with those that a lower order hides
 * @property {number} order
 * @property {string} [source] where the cells came from
 * @property {boolean} [isChanged] since then
 * @property {import("./tab.js").Upload} [large] stands for a grid that is too large to show
 */

export const LARGEST_EDITABLE = 40;
const EMPTY = "__*__*__";
const UNDOS_KEPT = 20;

/** The grid that Check and Solve share, with its Order, its choice of Add or Multiply, Clear and Undo. */
export class Editor {
  grid = new Grid([]);
  /** @type {Contents} */
  #contents;
  /** @type {Contents[]} Those that were cleared or replaced. */
  #earlier;
  #view;
  #order;
  #operation;
  #onEdit;

  /**
   * @param {import("./view.js").View} view
   * @param {() => void} onEdit
   */
  constructor(view, onEdit) {
    const { form, board } = view;
    this.#view = view;
    this.#onEdit = onEdit;
    this.#order = find(form, '[name="n"]', HTMLInputElement);
    this.#operation = offerOperations(form);
    const kept = view.kept("contents") ?? { cells: [], order: 3 };
    this.#contents = { ...kept, large: kept.large && unpackUpload(kept.large) };
    this.#earlier = view.kept("earlier") ?? [];
    this.#draw();
    board.addEventListener("input", () => {
      const { cells } = this.#contents;
      this.rows().forEach((row, r) => {
        cells[r] = Object.assign(cells[r] ?? [], row);
      });
      this.#contents.isChanged = true;
      this.#describe();
      onEdit();
    });
    board.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
        form.requestSubmit();
      }
    });
    this.#order.addEventListener("input", () => {
      if (this.#order.validity.valid) {
        this.#contents = { ...this.#contents, order: this.#order.valueAsNumber, isChanged: true };
        this.#draw();
      }
      onEdit();
    });
    this.#operation.addEventListener("input", () => {
      this.#draw();
      onEdit();
    });
    onPress(form, "clear", () => this.clear());
    onPress(form, "undo", () => {
      this.#contents = this.#earlier.pop() ?? this.#contents;
      this.#draw();
      onEdit();
    });
  }

  /** @returns {Rows} */
  rows() {
    const { order } = this.grid;
    const values = this.grid.values();
    return Array.from({ length: order }, (_, row) =>
      values.slice(row * order, (row + 1) * order).map((value) => value || null),
    );
  }

  /** What to send: the grid, or what was loaded if that is too large to show. */
  body() {
    return this.large()?.body ?? JSON.stringify({ square: this.rows() });
  }

  operation() {
    return operationOf(this.#operation.value);
  }

  large() {
    return this.#contents.large;
  }

  /**
   * The grid as an address holds it. Of a large one it holds only an id, which means nothing outside this tab.
   * @returns {import("./view.js").State}
   */
  state() {
    const large = this.large();
    const operation = this.operation().id;
    return large ? { upload: large.id, operation } : { grid: packGrid(this.rows()), operation };
  }

  /** @param {import("./view.js").State} state */
  showState({ grid = EMPTY, upload, operation }) {
    if (operationOf(operation) !== this.operation()) {
      this.#operation.value = operationOf(operation).id;
      this.#draw();
    }
    const large = upload && [this.#contents, ...this.#earlier].find((each) => each.large?.id === upload);
    if (large && large !== this.#contents) {
      this.#replace(large);
    } else if (!large && grid !== this.state().grid) {
      this.show(unpackGrid(grid));
    }
    this.#order.valueAsNumber = this.#contents.order;
  }

  /**
   * @param {Rows} rows
   * @param {string} [source] where they came from
   */
  show(rows, source) {
    this.#replace({ cells: structuredClone(rows), order: Math.min(rows.length, LARGEST_EDITABLE), source });
  }

  /**
   * @param {import("./tab.js").Upload} large
   * @param {number} order
   */
  showLarge(large, order) {
    this.#replace({ cells: [], order, source: large.name, large });
  }

  /**
   * Changes some cells, in a way that Undo takes back.
   * @param {import("./board.js").Changes} changes
   */
  write(changes) {
    const { cells, order, source } = structuredClone(this.#contents);
    for (const [index, value] of changes) {
      const row = Math.trunc(index / order);
      cells[row] = Object.assign(cells[row] ?? [], { [index % order]: value });
    }
    this.#replace({ cells, order, source, isChanged: true });
    this.#onEdit();
  }

  clear() {
    this.#replace({ cells: [], order: this.grid.order || 3 });
    this.#onEdit();
  }

  /** @param {Contents} contents */
  #replace(contents) {
    if (this.large() || this.#contents.cells.flat().some(Boolean)) {
      this.#earlier.push(this.#contents);
    }
    this.#contents = contents;
    this.#draw();
  }

  #draw() {
    const { cells, order, large } = this.#contents;
    const focused = this.grid.inputs.findIndex((input) => input.matches(":focus"));
    const along = Array.from({ length: large ? 0 : order }, (_, k) => k);
    this.grid = new Grid(
      along.map((row) => along.map((column) => cells[row]?.[column] ?? null)),
      { editable: true, operation: this.operation() },
    );
    showOperation(this.#view.root, this.operation());
    const notice = `The grid is of order ${order}, too large to show. Press Clear to type another.`;
    this.#view.board.replaceChildren(large ? element("p", "soft", notice) : this.grid.root);
    this.grid.inputs[focused]?.focus();
    if (this.#order.valueAsNumber !== order) {
      this.#order.valueAsNumber = order;
    }
    this.#order.disabled = Boolean(large);
    find(this.#view.form, '[name="undo"]', HTMLButtonElement).disabled = !this.#earlier.length;
    this.#view.keep("earlier", this.#earlier.filter((each) => !each.large).slice(-UNDOS_KEPT));
    this.#describe();
  }

  /** Names the grid's source, and keeps the grid in the tab. */
  async #describe() {
    const contents = this.#contents;
    const { source, isChanged, large } = contents;
    this.#view.part(".source").textContent = source ? `From ${source}${isChanged ? ", with your changes" : ""}.` : "";
    const packed = large && (await packUpload(large));
    if (contents === this.#contents) {
      this.#view.keep("contents", packed === null ? null : { ...contents, large: packed }, large && "the large grid");
    }
  }
}
