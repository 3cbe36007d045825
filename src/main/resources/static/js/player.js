import { find, onPress } from "./dom.js";

const STEP_MS = 1400;

/** Plays a construction on a grid, forwards and back. */
export class Player {
  /** @type {import("./api.js").Step[]} */
  #steps = [];
  /** @type {import("./grid.js").Grid | undefined} */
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
   * @param {HTMLElement} root
   * @param {(step: number | undefined) => void} onMove is told each step, and undefined for the finished square
   */
  constructor(root, onMove) {
    this.#root = root;
    this.#onMove = onMove;
    this.#slider = find(root, "input", HTMLInputElement);
    this.#slider.addEventListener("input", () => this.#jump(this.#slider.valueAsNumber));
    this.#play = onPress(root, "play", () => (this.#timer ? this.pause() : this.#start()));
    onPress(root, "restart", () => this.#jump(1));
    onPress(root, "back", () => this.#jump(this.#shown - 1));
    onPress(root, "next", () => this.#jump(this.#shown > this.#steps.length ? 1 : this.#shown + 1));
    onPress(root, "end", () => this.#jump(Number.POSITIVE_INFINITY));
  }

  /**
   * @param {import("./grid.js").Grid} grid
   * @param {import("./api.js").Step[]} steps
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

  hide() {
    this.pause();
    this.#root.hidden = true;
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#play.textContent = "Play";
  }

  #start() {
    this.#show(this.#shown > this.#steps.length ? 1 : this.#shown + 1);
    this.#play.textContent = "Pause";
    this.#timer = setInterval(() => {
      const isOver = this.#shown > this.#steps.length || this.#root.offsetParent === null;
      return isOver ? this.pause() : this.#show(this.#shown + 1);
    }, STEP_MS);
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
    const values = grid.cells.map(() => "");
    for (const cell of this.#steps.slice(0, this.#shown).flatMap((each) => each.cells)) {
      values[grid.indexOf(cell)] = cell.value;
    }
    grid.cells.forEach((cell, k) => {
      cell.textContent = values[k];
    });
    const current = this.#steps[this.#shown - 1];
    grid.mark("lit", current?.cells.map((cell) => grid.indexOf(cell)) ?? []);
    grid.showRunningTotals(this.#total);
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
