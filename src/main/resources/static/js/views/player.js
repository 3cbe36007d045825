import { element, find, onPress } from "../dom.js";

const SHORTEST_STEP_MS = 1400;
/** About 200 words a minute. */
const WORD_MS = 300;
/**
 * The controls that keep each of the player's keys for themselves. A list of choices has Up and Down to move through it.
 * @type {Record<string, string>}
 */
const OWN_USE = {
  " ": "form *, select, button, a",
  Home: "input, select",
  End: "input, select",
  ArrowLeft: 'input:not([type="checkbox"])',
  ArrowRight: 'input:not([type="checkbox"])',
};

/** Plays a construction on a grid, forwards and back, with its marks and its helper tables. */
export class Player {
  /** @type {import("../api.js").Step[]} */
  #steps = [];
  /** @type {import("../grid.js").Grid | undefined} */
  #grid;
  #total = "";
  /** How many steps are on the grid; one more than there are shows the finished square. */
  #shown = 0;
  #timer = 0;
  #root;
  #slider;
  #play;
  #onMove;

  /**
   * @param {import("../view.js").View} view
   * @param {import("../form.js").LiveForm} form
   * @param {(step: number | undefined) => void} onMove is told each step, and undefined for the finished square
   */
  constructor(view, form, onMove) {
    const root = view.part(".player");
    this.#root = root;
    this.#onMove = onMove;
    this.#slider = find(root, "input", HTMLInputElement);
    this.#slider.addEventListener("input", () => this.#jump(this.#slider.valueAsNumber));
    /** @type {(name: string, action: () => void) => HTMLButtonElement} */
    const button = (name, action) =>
      onPress(
        root,
        name,
        form.whenApplied(() => root.hidden || action()),
      );
    this.#play = button("play", () => (this.#timer ? this.pause() : this.#playOn()));
    /** @type {Record<string, HTMLButtonElement>} */
    const keys = {
      " ": this.#play,
      Home: button("restart", () => this.#jump(1)),
      ArrowLeft: button("back", () => this.#jump(this.#shown - 1)),
      ArrowRight: button("next", () => this.#jump(this.#shown + 1)),
      End: button("end", () => this.#jump(Number.POSITIVE_INFINITY)),
    };
    // A button that was clicked gives up the focus, so that the space bar plays and does not press it again.
    view.root.addEventListener("click", ({ target, detail }) => {
      if (detail && target instanceof HTMLElement && target.matches("button, a")) {
        target.blur();
      }
    });
    document.addEventListener("keydown", (event) => {
      const taken = keys[event.key] && document.activeElement?.matches(OWN_USE[event.key]);
      if (keys[event.key] && !taken && root.offsetParent && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        keys[event.key].click();
      }
    });
  }

  /**
   * @param {import("../grid.js").Grid} grid
   * @param {import("../api.js").Step[]} steps
   * @param {string} total
   * @param {number} step where to start; NaN for the finished square
   */
  load(grid, steps, total, step) {
    this.#grid = grid;
    this.#steps = steps;
    this.#total = total;
    this.#root.hidden = false;
    this.#slider.max = String(steps.length + 1);
    this.#show(Number.isNaN(step) ? Number.POSITIVE_INFINITY : step);
  }

  /** Goes to the finished square, if it is playing one. */
  finish() {
    if (!this.#root.hidden) {
      this.#jump(Number.POSITIVE_INFINITY);
    }
  }

  hide() {
    this.pause();
    this.#root.hidden = true;
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#play.textContent = "Play";
  }

  /** Shows the next step for as long as it takes to read, and goes on. A finished square is built again. */
  #playOn() {
    const isFinished = this.#shown > this.#steps.length;
    this.#show(isFinished ? 1 : this.#shown + 1);
    const words = this.#steps[this.#shown - 1]?.text.split(" ").length;
    if (words) {
      this.#play.textContent = "Pause";
      const goOn = () => (this.#root.offsetParent ? this.#playOn() : this.pause());
      this.#timer = setTimeout(goOn, Math.max(SHORTEST_STEP_MS, words * WORD_MS));
    } else {
      this.pause();
    }
  }

  /** @param {number} step */
  #jump(step) {
    this.pause();
    this.#show(step);
  }

  /** @param {number} step */
  #show(step) {
    const grid = this.#grid;
    if (!grid) {
      return;
    }
    const count = this.#steps.length;
    this.#shown = Math.max(0, Math.min(count + 1, Math.trunc(step)));
    const taken = this.#steps.slice(0, this.#shown);
    const current = this.#steps[this.#shown - 1];
    const values = grid.cells.map(() => "");
    for (const cell of taken.flatMap((each) => each.cells)) {
      values[grid.indexOf(cell)] = cell.value;
    }
    grid.cells.forEach((cell, k) => {
      cell.textContent = values[k];
    });
    grid.drawMarks((current && taken.filter((each) => each.marks).pop()?.marks) ?? []);
    grid.mark("lit", current?.cells.map((cell) => grid.indexOf(cell)) ?? []);
    // A grid with repeats is a helper square, whose lines are not meant to have the total.
    const written = values.filter(Boolean);
    grid.showRunningTotals(this.#total, new Set(written).size === written.length);
    grid.keepInSight("lit");
    find(this.#root, ".helpers", HTMLElement).replaceChildren(...(current ? helperTables(taken) : []));
    this.#root.classList.toggle("resting", !current);
    const resting = this.#shown
      ? "The square is finished. Press Play to watch it being built."
      : "Begin with an empty grid.";
    find(this.#root, ".sentence", HTMLElement).textContent = current
      ? `${this.#shown} of ${count}: ${current.text}`
      : resting;
    this.#slider.value = String(this.#shown);
    this.#slider.ariaValueText = this.#shown > count ? "Finished" : `Step ${this.#shown} of ${count}`;
    this.#onMove(this.#shown > count ? undefined : this.#shown);
  }
}

/**
 * The tables beside the grid after these steps, the latest first, with what the last step wrote lit up.
 * @param {import("../api.js").Step[]} steps
 */
function helperTables(steps) {
  /** @type {Map<string, HTMLTableElement>} */
  const tables = new Map();
  for (const step of steps) {
    for (const { name, rows, columns, cells } of step.helpers ?? []) {
      const table = tables.get(name) ?? emptyTable(name, Number(rows), Number(columns));
      tables.set(name, table);
      for (const { row, column, value } of cells) {
        const cell = table.rows[Number(row) - 1].cells[Number(column) - 1];
        cell.textContent = value;
        cell.classList.toggle("lit", step === steps.at(-1) && cells.length < Number(rows) * Number(columns));
      }
    }
  }
  return [...tables.values()].reverse();
}

/**
 * @param {string} name
 * @param {number} rows
 * @param {number} columns
 */
function emptyTable(name, rows, columns) {
  const row = () => element("tr", "", ...Array.from({ length: columns }, () => element("td")));
  return element("table", "helper", element("caption", "", name), ...Array.from({ length: rows }, row));
}
