import { element } from "./dom.js";

/** @typedef {[index: number, value: string][]} Changes */

/** @type {Record<string, [down: number, across: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * Cells on the screen, with a place for each line's total. A subclass lays them out: `Grid` as a square, and `Drawing`
 * as a figure. Cells and lines are counted from 0.
 * @abstract
 */
export class Board {
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {HTMLInputElement[]} */
  inputs = [];
  /** @type {HTMLElement[]} One for each line. */
  totals = [];

  /**
   * @param {HTMLElement} root
   * @param {import("./operation.js").Operation} operation
   */
  constructor(root, operation) {
    this.root = root;
    this.operation = operation;
    root.addEventListener("input", () => this.fit(this.values()));
  }

  /** The text of every cell. */
  values() {
    return this.cells.map((cell, k) => (this.inputs[k]?.value ?? cell.textContent ?? "").trim());
  }

  /** @param {(string | null)[]} texts the numbers that the cells must have room for */
  fit(texts) {
    this.root.style.setProperty("--digits", String(Math.max(2, ...texts.map((text) => text?.length ?? 0))));
  }

  /**
   * @param {string[]} totals an empty text leaves a line without one
   * @param {(line: number) => boolean | null} isRight null where that is not judged
   * @this {Layout}
   */
  showTotals(totals, isRight) {
    this.root.style.setProperty("--margin-digits", String(Math.max(1, ...totals.map((total) => total.length))));
    this.totals.forEach((cell, line) => {
      const right = totals[line] ? isRight(line) : null;
      cell.className = `total ${right === null ? "" : right ? "right" : "wrong"}`;
      cell.replaceChildren(
        ...(totals[line]
          ? [
              element("span", "unseen", `${this.nameOf(line)} ${this.operation.comesTo} `),
              totals[line],
              element("span", "tick", right === null ? "" : right ? " ✓" : " ✗"),
            ]
          : []),
      );
    });
  }

  /**
   * Gives a class to just these cells.
   * @param {string} name
   * @param {number[]} indexes
   */
  mark(name, indexes) {
    const marked = new Set(indexes);
    this.cells.forEach((cell, k) => {
      cell.classList.toggle(name, marked.has(k));
      this.inputs[k]?.setAttribute("aria-invalid", String(cell.matches(".repeated, .mistake")));
    });
  }

  /**
   * Makes the next cell's field. The arrow keys lead from it to its neighbours.
   * @param {string} label
   * @param {string} value
   * @this {Layout}
   */
  addInput(label, value) {
    const index = this.inputs.length;
    const input = element("input");
    input.value = value;
    input.ariaLabel = label;
    input.autocomplete = "off";
    input.setAttribute("autocapitalize", "none");
    input.setAttribute("autocorrect", "off");
    input.spellcheck = false;
    input.addEventListener("keydown", (event) => {
      const [down, across] = ARROWS[event.key] ?? [0, 0];
      const atEdge = across < 0 ? input.selectionStart === 0 : input.selectionEnd === input.value.length;
      const next = (down || (across && atEdge)) && this.inputs[this.neighbour(index, down, across)];
      if (next) {
        event.preventDefault();
        next.focus();
        next.select();
      }
    });
    this.inputs.push(input);
    return input;
  }
}

/**
 * What each subclass adds.
 * @typedef {object} Geometry
 * @property {() => number[][]} lines each line's cells
 * @property {(line: number) => string} nameOf as in "Row 1"
 * @property {(cell: number) => string} placeOf as in "row 1, column 2"
 * @property {(cell: number, down: number, across: number) => number} neighbour an index that no cell has, for none
 * @property {(text: string, start: number, signal: AbortSignal) => Promise<Changes>} readPaste
 * @property {(lines: number[] | undefined) => void} [explain] shows the lines that a sentence speaks of
 * @typedef {Board & Geometry} Layout
 */
