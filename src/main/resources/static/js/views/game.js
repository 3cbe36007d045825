import { address, json } from "../api.js";
import { Grid } from "../grid.js";
import { canonical } from "../numbers.js";

/**
 * @typedef {object} Puzzle
 * @property {import("../api.js").Rows} square
 * @property {string[][]} solution
 * @property {string} magicConstant
 * @property {boolean} [magic]
 * @property {Record<string, string>} [letters]
 * @typedef {{sentence: string, lit?: number[], mistakes?: number[]}} Remark
 */

/** One puzzle in play: its grid, and what there is to say of the numbers written in it. */
export class Game {
  #puzzle;
  #answer;
  #bank;
  #totalShown;
  #linesAdded = 0;

  /**
   * @param {Puzzle} puzzle
   * @param {{bank: string[], totalShown: boolean, written: string[]}} rules the bank holds the numbers to use, if set
   */
  constructor(puzzle, { bank, totalShown, written }) {
    this.#puzzle = puzzle;
    this.#answer = puzzle.solution.flat();
    this.#bank = bank;
    this.#totalShown = totalShown;
    this.grid = new Grid(puzzle.square, { editable: true });
    const keys = this.#answer.some((number) => /[-/]/.test(number)) ? "text" : "decimal";
    this.grid.inputs.forEach((input, k) => {
      input.readOnly = input.value !== "";
      input.value ||= written[k] ?? "";
      input.inputMode = bank.length && keys === "decimal" ? "numeric" : keys;
      this.grid.cells[k].classList.add(input.readOnly ? "given" : "guess");
    });
  }

  /** Whether the task is to say if a full grid is magic. */
  isCheck() {
    return this.#puzzle.magic !== undefined;
  }

  /** What has been written in each cell; a clue's is empty. */
  written() {
    return this.grid.values().map((value, k) => (this.grid.inputs[k].readOnly ? "" : value));
  }

  /** @param {Remark} remark */
  show({ lit = [], mistakes = [] }) {
    const values = this.grid.numbers();
    this.grid.fit([...this.#answer, ...this.grid.values()]);
    // Adding up is the whole of the task in a check, so only the lines that a hint or the answer gave are shown.
    const lines = this.isCheck() ? this.#linesAdded : Infinity;
    const decimals = this.#answer.some((number) => number.includes("."));
    this.grid.showRunningTotals(this.#totalShown ? this.#puzzle.magicConstant : null, { lines, decimals });
    this.grid.mark("lit", lit);
    this.grid.mark("mistake", mistakes);
    const repeats = values.flatMap((value, k) =>
      value && values.indexOf(value) !== values.lastIndexOf(value) ? [k] : [],
    );
    this.grid.mark("repeated", this.#bank.length ? repeats : []);
  }

  /** @returns {Remark} */
  mark() {
    const mistakes = this.#differing(this.written());
    const left = this.grid.values().filter((value) => !value).length;
    if (mistakes.length) {
      const sentence =
        mistakes.length === 1
          ? "✗ One number is wrong. It is crossed out."
          : `✗ ${mistakes.length} numbers are wrong. They are crossed out.`;
      return { sentence, mistakes };
    }
    const letters = Object.entries(this.#puzzle.letters ?? {}).map(([letter, value]) => `, and ${letter} is ${value}`);
    return {
      sentence: left
        ? `Right so far, with ${left} to go.`
        : `✓ Solved! Every line adds to ${this.#puzzle.magicConstant}${letters.join("")}.`,
    };
  }

  /**
   * @param {boolean} saidMagic
   * @returns {Remark}
   */
  judge(saidMagic) {
    const { magic, magicConstant } = this.#puzzle;
    const slips = this.#differing(this.grid.values());
    this.#linesAdded = Infinity;
    const truth = magic
      ? `It is magic: every line adds to ${magicConstant}.`
      : `It is not magic. To put it right, write ${slips.map((k) => `${this.#answer[k]} in ${this.#place(k)}`).join(" and ")}.`;
    return { sentence: `${saidMagic === magic ? "✓ Right." : "✗ No."} ${truth}`, lit: slips };
  }

  /**
   * Writes the next number that can be deduced or, if none can, gives one away. In a check it adds up one more line.
   * @param {AbortSignal} signal
   * @returns {Promise<Remark>}
   */
  async hint(signal) {
    if (this.isCheck()) {
      const lit = this.grid.lines()[this.#linesAdded++] ?? [];
      return { sentence: lit.length ? "One more line is added up for you." : "Every line is added up.", lit };
    }
    const values = this.grid.values();
    if (this.#differing(this.written()).length || !values.includes("")) {
      return this.mark();
    }
    const square = values.map((value, k) => (this.written()[k] ? this.#answer[k] : value || null));
    // A hidden total is to be found from the clues, so the working must not start from the list of numbers.
    const listed = this.#totalShown && this.#bank.length > 0;
    const query = {
      sum: this.#totalShown ? this.#puzzle.magicConstant : "",
      numbers: listed ? this.#bank.join() : "any",
      letters: this.#puzzle.letters ? "unknowns" : "",
    };
    /** @type {{steps: import("../api.js").Step[]}} */
    const { steps } = await json(address("squares/solve", query), signal, JSON.stringify({ square }));
    const blankOf = (/** @type {import("../api.js").Step} */ step) =>
      step.cells.map((each) => this.grid.indexOf(each)).find((k) => !values[k]);
    const last = steps.findIndex((step) => blankOf(step) !== undefined);
    const cell = (last < 0 ? undefined : blankOf(steps[last])) ?? this.#blankOfFullestLine(values);
    this.grid.inputs[cell].value = this.#answer[cell];
    const working = steps.slice(listed ? last : 0, last + 1).map((step) => step.text);
    const guess = `No cell follows at once, so a number must be tried. Try ${this.#answer[cell]} in ${this.#place(cell)}, and see where it leads.`;
    return { sentence: working.join(" ") || guess, lit: [cell] };
  }

  /** @param {string[]} values */
  #differing(values) {
    return values.flatMap((value, k) => (value && canonical(value) !== canonical(this.#answer[k]) ? [k] : []));
  }

  /** @param {string[]} values */
  #blankOfFullestLine(values) {
    const blanks = this.grid.lines().map((line) => line.filter((k) => !values[k]));
    return blanks.filter((line) => line.length).sort((a, b) => a.length - b.length)[0][0];
  }

  /** @param {number} cell */
  #place(cell) {
    return `row ${Math.trunc(cell / this.grid.order) + 1}, column ${(cell % this.grid.order) + 1}`;
  }
}
