import { field, find, onPress } from "./dom.js";
import { Grid } from "./grid.js";

export const LARGEST_EDITABLE = 30;

/** The grid that Check and Solve share: it is typed into, pasted into, or filled from a file. */
export class Editor {
  grid = new Grid([]);
  #view;
  #onEdit;

  /**
   * @param {import("./view.js").View} view
   * @param {(body: string | File) => void} onLoad takes a whole square that was pasted, dropped or opened
   * @param {() => void} onEdit
   */
  constructor(view, onLoad, onEdit) {
    const { root, form, board } = view;
    this.#view = view;
    this.#onEdit = onEdit;
    const file = find(root, '[name="file"]', HTMLInputElement);
    file.addEventListener("change", () => {
      if (file.files?.length) {
        onLoad(file.files[0]);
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
      onLoad(event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text") ?? "");
    });
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      const intoControl = event.target instanceof Node && form.contains(event.target);
      if (!root.hidden && !intoControl && /[\s;]|,.*,/.test(text.trim())) {
        event.preventDefault();
        onLoad(text);
      }
    });
    board.addEventListener("input", onEdit);
    board.addEventListener("keydown", (event) => event.key === "Enter" && form.requestSubmit());
    field(form, "n").addEventListener("change", () => this.resize(Number(field(form, "n").value), this.rows()));
    onPress(form, "clear", () => this.resize(this.grid.order, []));
  }

  /** @returns {import("./api.js").Rows} */
  rows() {
    const { order } = this.grid;
    const values = this.grid.values();
    return Array.from({ length: order }, (_, row) =>
      values.slice(row * order, (row + 1) * order).map((value) => value || null),
    );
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
    const rows = text.split("*").map((row) => row.split("_").map(unescaped));
    this.#draw(rows.length, rows);
  }

  /** @param {import("./api.js").Rows} rows */
  show(rows) {
    this.#draw(rows.length, rows);
  }

  /**
   * @param {number} order
   * @param {import("./api.js").Rows} rows what to keep, from the top left
   */
  resize(order, rows) {
    this.#draw(order, rows);
    this.#onEdit();
  }

  /**
   * @param {number} wanted
   * @param {import("./api.js").Rows} rows
   */
  #draw(wanted, rows) {
    const order = Math.max(1, Math.min(LARGEST_EDITABLE, Math.trunc(wanted)));
    const focused = this.grid.inputs.findIndex((input) => input.matches(":focus"));
    const along = Array.from({ length: order }, (_, k) => k);
    this.grid = new Grid(
      along.map((row) => along.map((column) => rows[row]?.[column] ?? null)),
      { editable: true },
    );
    this.#view.board.replaceChildren(this.grid.table);
    this.grid.inputs[focused]?.focus();
    field(this.#view.form, "n").value = String(order);
  }
}
