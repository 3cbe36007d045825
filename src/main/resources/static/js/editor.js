import { json, Refusal } from "./api.js";
import { element, field, find, onPress } from "./dom.js";
import { Grid } from "./grid.js";

/** @typedef {import("./api.js").Rows} Rows */

export const LARGEST_EDITABLE = 40;

/** The grid that Check and Solve share: it is typed into, pasted into, or filled from a file. */
export class Editor {
  grid = new Grid([]);
  /** @type {string | File | null} What was loaded, while it is too large to show. */
  #large = null;
  /** @type {Rows} Every cell that has been typed, with those that a lower order hides. */
  #cells = [];
  /** @type {Rows[]} The grids that were cleared or replaced. */
  #earlier = [];
  #view;
  #onEdit;
  #onLoad;

  /**
   * @param {import("./view.js").View} view
   * @param {(body: string | File, signal: AbortSignal) => Promise<void>} onLoad takes what was pasted, dropped or opened
   * @param {() => void} onEdit
   */
  constructor(view, onLoad, onEdit) {
    const { form, board } = view;
    this.#view = view;
    this.#onEdit = onEdit;
    this.#onLoad = onLoad;
    this.#acceptWholeGrids();
    board.addEventListener("input", () => {
      this.rows().forEach((row, r) => {
        this.#cells[r] = Object.assign(this.#cells[r] ?? [], row);
      });
      onEdit();
    });
    board.addEventListener("keydown", (event) => event.key === "Enter" && form.requestSubmit());
    const order = find(form, '[name="n"]', HTMLInputElement);
    order.addEventListener("input", () => {
      if (order.validity.valid) {
        this.#draw(order.valueAsNumber);
        onEdit();
      }
    });
    onPress(form, "clear", () => {
      const size = this.grid.order;
      this.show(Array.from({ length: size }, () => Array(size).fill(null)));
      onEdit();
    });
    onPress(form, "undo", () => {
      this.#cells = this.#earlier.pop() ?? this.#cells;
      this.#draw(this.#cells.length);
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
    return this.#large ?? JSON.stringify({ square: this.rows() });
  }

  isLarge() {
    return this.#large !== null;
  }

  /** Refuses an Order that is not the grid's, by the parameter's name. */
  requireOrder() {
    if (!this.isLarge() && !field(this.#view.form, "n").validity.valid) {
      const cause = `It must be from 1 to ${LARGEST_EDITABLE}.`;
      throw new Refusal({ type: "", detail: cause, waysOut: [{ parameter: "n", values: [] }] });
    }
  }

  /** The grid as the address holds it: cells separated by "_", and rows by "*". Any of a user's own are escaped. */
  text() {
    /** @param {string | null} cell */
    const escaped = (cell) => (cell ?? "").replace(/[%_*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
    return this.rows()
      .map((row) => row.map(escaped).join("_"))
      .join("*");
  }

  /** @param {string} text */
  showText(text) {
    /** @param {string} cell */
    const unescaped = (cell) =>
      cell.replace(/%(25|5f|2a)/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    if (text !== this.text() || this.isLarge() || !this.grid.order) {
      this.show(text.split("*").map((row) => row.split("_").map(unescaped)));
    }
  }

  /**
   * Replaces the grid, in a way that Undo takes back.
   * @param {Rows} rows
   */
  show(rows) {
    if (this.grid.values().some(Boolean)) {
      this.#earlier.push(this.rows());
    }
    this.#cells = rows;
    this.#draw(Math.min(rows.length, LARGEST_EDITABLE));
  }

  /**
   * @param {string | File} body
   * @param {number} order
   */
  showLarge(body, order) {
    this.#large = body;
    field(this.#view.form, "n").value = String(order);
    const notice = `The grid is of order ${order}, too large to show. Press Clear to type another.`;
    this.#view.board.replaceChildren(element("p", "soft", notice));
  }

  /** @param {number} order */
  #draw(order) {
    const { form, board } = this.#view;
    const focused = this.grid.inputs.findIndex((input) => input.matches(":focus"));
    const along = Array.from({ length: order }, (_, k) => k);
    this.#large = null;
    this.grid = new Grid(
      along.map((row) => along.map((column) => this.#cells[row]?.[column] ?? null)),
      { editable: true },
    );
    board.replaceChildren(this.grid.table);
    this.grid.inputs[focused]?.focus();
    if (Number(field(form, "n").value) !== order) {
      field(form, "n").value = String(order);
    }
    find(form, '[name="undo"]', HTMLButtonElement).disabled = !this.#earlier.length;
  }

  #acceptWholeGrids() {
    const { root } = this.#view;
    const file = find(root, '[name="file"]', HTMLInputElement);
    file.addEventListener("change", () => {
      if (file.files?.length) {
        this.#load(file.files[0]);
        file.value = "";
      }
    });
    root.addEventListener("dragover", (event) => {
      event.preventDefault();
      root.classList.add("dropping");
    });
    root.addEventListener("dragleave", () => root.classList.remove("dropping"));
    root.addEventListener("drop", (event) => {
      event.preventDefault();
      root.classList.remove("dropping");
      this.#load(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text") ?? "");
    });
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      const intoText = document.activeElement?.matches("textarea, form input:not([type])");
      // "4 1/2" and "1,234" are one cell.
      if (!root.hidden && !intoText && /[\n\t;]|(?:[ ,]+[^ ,]+){3}/.test(text.trim())) {
        event.preventDefault();
        this.#load(text);
      }
    });
    onPress(root, "reread", () => this.#load(find(root, "textarea", HTMLTextAreaElement).value));
  }

  /**
   * What is refused is not lost: a grid with gaps is shown, and other text is offered to be mended.
   * @param {string | File} body
   */
  #load(body) {
    const mend = this.#view.part(".mend");
    this.#view.run(async (signal) => {
      try {
        await this.#onLoad(body, signal);
        mend.hidden = true;
      } catch (failure) {
        const read = await json("squares/solve?numbers=any&values=text", signal, body).catch(() => null);
        signal.throwIfAborted();
        mend.hidden = read !== null || typeof body !== "string";
        if (read) {
          this.show(read.square);
          this.#onEdit();
          this.#view.form.requestSubmit();
        } else if (typeof body === "string") {
          find(mend, "textarea", HTMLTextAreaElement).value = body;
        }
        throw failure;
      }
    });
  }
}
