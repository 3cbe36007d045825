import { address, json } from "../api.js";
import { Grid } from "../grid.js";
import { hasLetter, readAttempts, workOut } from "../reader.js";

/**
 * @typedef {object} Puzzle
 * @property {import("../api.js").Rows} square
 * @property {string[][]} solution
 * @property {string} magicConstant
 * @property {string[]} [bank] its missing numbers, if they were asked for
 * @property {boolean} [magic]
 * @property {Record<string, string>} [letters]
 * @typedef {{sentence: string, lit?: number[], mistakes?: number[]}} Remark
 */

/**
 * What a pupil means in a puzzle with letters, which are all small: "5" by "x = 5", and "x+1" by "X+1".
 * @param {string} typed
 */
function asAlgebra(typed) {
  return typed
    .trim()
    .toLowerCase()
    .replace(/^x\s*=\s*(?=\S)/, "");
}

/** One puzzle in play: its grid, and what there is to say of the numbers written in it. */
export class Game {
  /** How many lines of an "Is it magic?" have been worked out for the pupil. */
  linesAdded;
  /** @type {string[]} Each cell as the service last read it; empty for a blank, and "?" for what is no number. */
  numbers = [];
  /** @type {number[]} The cells that were last read as wrong. */
  #wrong = [];
  #isXRight = false;
  #puzzle;
  #answer;
  #bank;
  #totalShown;
  #arithmetic;
  #xBox;

  /**
   * @param {Puzzle} puzzle
   * @param {{bank: string[], totalShown: boolean, notation: string, operation: import("../operation.js").Operation}} rules
   *   the bank holds the numbers to use, if they are set, and the notation is how the sheet writes them
   * @param {{written: string[], linesAdded: number, xBox: HTMLInputElement}} work what the pupil has done so far
   */
  constructor(puzzle, { bank, totalShown, notation, operation }, { written, linesAdded, xBox }) {
    this.#puzzle = puzzle;
    this.#answer = puzzle.solution.flat();
    this.#bank = bank;
    this.#totalShown = totalShown;
    this.#arithmetic = { notation, operation };
    this.#xBox = xBox;
    this.linesAdded = linesAdded;
    this.grid = new Grid(puzzle.square, { editable: true, operation });
    const keys = this.#hasAlgebra() || this.#answer.some((number) => /[-/]/.test(number)) ? "text" : "decimal";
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

  asksForX() {
    return this.#puzzle.letters?.x !== undefined;
  }

  /** Whether the answers themselves are expressions. */
  #isLikeTerms() {
    return hasLetter(this.#puzzle.magicConstant);
  }

  #hasAlgebra() {
    return this.asksForX() || this.#isLikeTerms();
  }

  /** What has been written in each cell; a clue's is empty. */
  written() {
    return this.grid.values().map((value, k) => (this.grid.inputs[k].readOnly ? "" : value));
  }

  /**
   * Fills several cells, or none if that would change a clue. A clue may be repeated or left blank.
   * @param {[index: number, value: string][]} changes
   */
  write(changes) {
    const { inputs } = this.grid;
    const clash = changes.find(([k, value]) => inputs[k].readOnly && value && value !== inputs[k].value);
    if (clash) {
      const [k, value] = clash;
      throw new Error(`That would put ${value} in ${this.#place(k)}, where the clue is ${inputs[k].value}.`);
    }
    for (const [k, value] of changes.filter(([k]) => !inputs[k].readOnly)) {
      inputs[k].value = value;
    }
  }

  /**
   * Has the service read the grid. The other methods speak of this reading.
   * @param {AbortSignal} signal
   */
  async read(signal) {
    const { letters } = this.#puzzle;
    const [values, written] = [this.grid.values(), this.written()];
    const [x, ...cells] = await readAttempts(
      [
        { typed: letters ? asAlgebra(this.#xBox.value) : "", answer: letters?.x ?? "" },
        ...written.map((typed, k) => ({
          typed: this.#hasAlgebra() ? asAlgebra(typed) : typed,
          answer: this.#answer[k],
          letters,
        })),
      ],
      signal,
      this.#arithmetic,
    );
    this.#isXRight = x.isRight;
    this.#wrong = written.flatMap((typed, k) => (typed && !cells[k].isRight ? [k] : []));
    this.numbers = values.map((value, k) => {
      const read = written[k] ? (cells[k].value ?? "?") : value;
      // An expression's value would give x away.
      const isKnown = this.asksForX() && hasLetter(read) ? x.isRight && !this.#wrong.includes(k) : cells[k].isRight;
      return isKnown ? this.#answer[k] : read;
    });
  }

  /**
   * @param {Remark} remark
   * @param {AbortSignal} signal
   */
  async show({ lit = [], mistakes = [] }, signal) {
    const { grid, numbers } = this;
    grid.fit([...this.#answer, ...grid.values()]);
    grid.mark("lit", lit);
    grid.mark("mistake", mistakes);
    const repeats = numbers.flatMap((value, k) =>
      value && numbers.indexOf(value) !== numbers.lastIndexOf(value) ? [k] : [],
    );
    grid.mark("repeated", this.#bank.length ? repeats : []);
    // Working out the lines is the whole of the task in a check, so only the lines that a hint or the answer gave are shown.
    // Lines with letters are left to the pupil too.
    const lines = grid
      .lines()
      .slice(0, this.isCheck() ? this.linesAdded : Infinity)
      .map((line) => line.map((k) => numbers[k]).filter(Boolean))
      .map((terms) => (terms.some((term) => term === "?" || hasLetter(term)) ? [] : terms));
    const total = this.#isLikeTerms() ? [] : [this.#puzzle.magicConstant];
    const [target, ...totals] = await workOut([total, ...lines], signal, this.#arithmetic);
    grid.showTotals(
      totals.map((total, line) => (lines[line].length ? total : "")),
      (line) => (this.#totalShown && lines[line].length === grid.order ? totals[line] === target : null),
    );
  }

  /** @returns {Remark} */
  mark() {
    const mistakes = this.#wrong;
    const left = this.grid.values().filter((value) => !value).length;
    const isXOpen = this.asksForX() && !this.#isXRight;
    const entry = this.#isLikeTerms() ? "expression" : "number";
    const faults = [
      isXOpen && this.#xBox.value.trim() ? "That is not the value of x." : "",
      mistakes.length === 1 ? `One ${entry} is wrong. It is crossed out.` : "",
      mistakes.length > 1 ? `${mistakes.length} ${entry}s are wrong. They are crossed out.` : "",
    ].filter(Boolean);
    if (faults.length) {
      return { sentence: `✗ ${faults.join(" ")}`, mistakes };
    }
    if (left || isXOpen) {
      return { sentence: left ? `Right so far, with ${left} to go.` : "The grid is right. Now write the value of x." };
    }
    const x = this.asksForX() ? `, and x is ${this.#puzzle.letters?.x}` : "";
    return { sentence: `✓ Solved! Every line ${this.grid.operation.comesTo} ${this.#puzzle.magicConstant}${x}.` };
  }

  /**
   * @param {boolean} saidMagic
   * @returns {Remark}
   */
  judge(saidMagic) {
    const { magic, magicConstant } = this.#puzzle;
    const slips = this.grid.values().flatMap((value, k) => (value === this.#answer[k] ? [] : [k]));
    this.linesAdded = this.grid.lines().length;
    const truth = magic
      ? `It is magic: every line ${this.grid.operation.comesTo} ${magicConstant}.`
      : `It is not magic. To put it right, write ${slips.map((k) => `${this.#answer[k]} in ${this.#place(k)}`).join(" and ")}.`;
    return { sentence: `${saidMagic === magic ? "✓ Right." : "✗ No."} ${truth}`, lit: slips };
  }

  /**
   * Writes the next number that can be deduced, with a paragraph for each step that leads to it. If none can be, it gives
   * one away. In a check it works out one more line.
   * @param {AbortSignal} signal
   * @returns {Promise<Remark>}
   */
  async hint(signal) {
    if (this.isCheck()) {
      const lit = this.grid.lines()[this.linesAdded++] ?? [];
      const { workedOut } = this.grid.operation;
      return { sentence: lit.length ? `One more line is ${workedOut} for you.` : `Every line is ${workedOut}.`, lit };
    }
    const values = this.grid.values();
    if (this.#wrong.length || !values.includes("")) {
      return this.mark();
    }
    const square = values.map((value, k) => (this.written()[k] ? this.#answer[k] : value || null));
    // A hidden total is to be found from the clues, so the working must not start from the list of numbers.
    const listed = this.#totalShown && this.#bank.length > 0;
    const query = {
      sum: this.#totalShown ? this.#puzzle.magicConstant : "",
      numbers: listed ? this.#bank.join() : "any",
      letters: this.#hasAlgebra() ? "unknowns" : "",
      notation: this.#arithmetic.notation,
      operation: this.#arithmetic.operation.id,
    };
    /** @type {{steps: import("../api.js").Step[]}} */
    const { steps } = await json(address("squares/solve", query), signal, JSON.stringify({ square }));
    const blankOf = (/** @type {import("../api.js").Step} */ step) =>
      [...step.cells, ...(this.#isLikeTerms() ? (step.expressions ?? []) : [])]
        .map((each) => this.grid.indexOf(each))
        .find((k) => !values[k]);
    const last = steps.findIndex((step) => blankOf(step) !== undefined);
    const cell = (last < 0 ? undefined : blankOf(steps[last])) ?? this.#blankOfFullestLine(values);
    this.grid.inputs[cell].value = this.#answer[cell];
    this.numbers[cell] = this.#answer[cell];
    const working = steps
      .slice(0, last + 1)
      .filter((step) => !listed || step.rule !== "total")
      .map((step) => step.text);
    const guess = `No cell follows at once, even by trying one number at a time. Try ${this.#answer[cell]} in ${this.#place(cell)}, and see where it leads.`;
    return { sentence: working.join("\n\n") || guess, lit: [cell] };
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
