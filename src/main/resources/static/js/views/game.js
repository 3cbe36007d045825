import { hasLetter, readAttempts, workOut } from "../reader.js";

/**
 * @typedef {{text: string, cells: number[], lines: number[]}} Step with the cells that it finds and the lines that it uses
 * @typedef {(known: (string | null)[], signal: AbortSignal) => Promise<Step[]>} Solver
 *
 * @typedef {object} Puzzle
 * @property {import("../board.js").Layout} board with the clues in it
 * @property {string[]} answer
 * @property {string} magicConstant
 * @property {Solver} solve
 * @property {boolean} [magic] for the task "Is it magic?"
 * @property {Record<string, string>} [letters]
 *
 * @typedef {object} Rules
 * @property {string[]} bank the numbers to use, if they are set
 * @property {boolean} totalShown
 * @property {string} notation how the sheet writes its numbers
 * @property {import("../operation.js").Operation} operation
 *
 * @typedef {{written: string[], linesAdded: number, xBox: HTMLInputElement}} Work what the pupil has done so far
 *
 * @typedef {object} Remark
 * @property {string} sentence
 * @property {number[]} [lit] cells
 * @property {number[]} [mistakes] cells
 * @property {number[]} [lines] those that it speaks of; left out if it names no line and no cell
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

/** One puzzle in play: its board, and what there is to say of the numbers written in it. */
export class Game {
  /** How many lines of an "Is it magic?" have been worked out for the pupil. */
  linesAdded;
  /** @type {string[]} Each cell as the service last read it; empty for a blank, and "?" for what is no number. */
  numbers = [];
  /** @type {number[]} The cells that were last read as wrong. */
  wrong = [];
  #isXRight = false;
  #puzzle;
  #bank;
  #totalShown;
  #arithmetic;
  #xBox;

  /**
   * @param {Puzzle} puzzle
   * @param {Rules} rules
   * @param {Work} work
   */
  constructor(puzzle, { bank, totalShown, notation, operation }, { written, linesAdded, xBox }) {
    this.#puzzle = puzzle;
    this.answer = puzzle.answer;
    this.#bank = bank;
    this.#totalShown = totalShown;
    this.#arithmetic = { notation, operation };
    this.#xBox = xBox;
    this.linesAdded = linesAdded;
    this.board = puzzle.board;
    const keys = this.#hasAlgebra() || this.answer.some((number) => /[-/]/.test(number)) ? "text" : "decimal";
    this.board.inputs.forEach((input, k) => {
      input.readOnly = input.value !== "";
      input.value ||= written[k] ?? "";
      input.inputMode = bank.length && keys === "decimal" ? "numeric" : keys;
      this.board.cells[k].classList.add(input.readOnly ? "given" : "guess");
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
    return this.board.values().map((value, k) => (this.board.inputs[k].readOnly ? "" : value));
  }

  /**
   * Fills several cells, or none if that would change a clue. A clue may be repeated, in any spelling, or left blank.
   * @param {import("../board.js").Changes} changes
   * @param {AbortSignal} signal
   */
  async write(changes, signal) {
    const { inputs } = this.board;
    const overClues = changes.filter(([k, value]) => inputs[k].readOnly && value && value !== inputs[k].value);
    const attempts = overClues.map(([k, typed]) => ({ typed, answer: inputs[k].value }));
    const readings = await readAttempts(attempts, signal, this.#arithmetic);
    signal.throwIfAborted();
    const clash = overClues.find((_, k) => !readings[k].isRight);
    if (clash) {
      const [k, value] = clash;
      throw new Error(`That would put ${value} in ${this.board.placeOf(k)}, where the clue is ${inputs[k].value}.`);
    }
    for (const [k, value] of changes.filter(([k]) => !inputs[k].readOnly)) {
      inputs[k].value = value;
    }
  }

  /**
   * Has the service read the board. The other methods speak of this reading.
   * @param {AbortSignal} signal
   */
  async read(signal) {
    const { letters } = this.#puzzle;
    const [values, written] = [this.board.values(), this.written()];
    const [x, ...cells] = await readAttempts(
      [
        { typed: letters ? asAlgebra(this.#xBox.value) : "", answer: letters?.x ?? "" },
        ...written.map((typed, k) => ({
          typed: this.#hasAlgebra() ? asAlgebra(typed) : typed,
          answer: this.answer[k],
          letters,
        })),
      ],
      signal,
      this.#arithmetic,
    );
    this.#isXRight = x.isRight;
    this.wrong = written.flatMap((typed, k) => (typed && !cells[k].isRight ? [k] : []));
    this.numbers = values.map((value, k) => {
      const read = written[k] ? (cells[k].value ?? "?") : value;
      // An expression's value would give x away.
      const isKnown = this.asksForX() && hasLetter(read) ? x.isRight && !this.wrong.includes(k) : cells[k].isRight;
      return isKnown ? this.answer[k] : read;
    });
  }

  /**
   * @param {Remark} remark
   * @param {AbortSignal} signal
   */
  async show({ lit = [], mistakes = [], lines: spokenOf }, signal) {
    const { board, numbers } = this;
    board.fit([...this.answer, ...board.values()]);
    board.mark("lit", lit);
    board.explain?.(spokenOf);
    board.mark("mistake", mistakes);
    const repeats = numbers.flatMap((value, k) =>
      value && numbers.indexOf(value) !== numbers.lastIndexOf(value) ? [k] : [],
    );
    board.mark("repeated", this.#bank.length ? repeats : []);
    // Working out the lines is the whole of the task in a check, so only the lines that a hint or the answer gave are shown.
    // Lines with letters are left to the pupil too.
    const lines = board
      .lines()
      .slice(0, this.isCheck() ? this.linesAdded : Infinity)
      .map((line) => line.map((k) => numbers[k]).filter(Boolean))
      .map((terms) => (terms.some((term) => term === "?" || hasLetter(term)) ? [] : terms));
    const total = this.#isLikeTerms() ? [] : [this.#puzzle.magicConstant];
    const [target, ...totals] = await workOut([total, ...lines], signal, this.#arithmetic);
    board.showTotals(
      totals.map((total, line) => (lines[line].length ? total : "")),
      (line) =>
        this.#totalShown && lines[line].length === board.lines()[line].length ? totals[line] === target : null,
    );
  }

  /**
   * @param {AbortSignal} _signal for a subclass that must ask the service
   * @returns {Promise<Remark>}
   */
  async mark(_signal) {
    const mistakes = this.wrong;
    const left = this.board.values().filter((value) => !value).length;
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
    return { sentence: `✓ Solved! Every line ${this.board.operation.comesTo} ${this.#puzzle.magicConstant}${x}.` };
  }

  /**
   * @param {boolean} saidMagic
   * @returns {Remark}
   */
  judge(saidMagic) {
    const { magic, magicConstant } = this.#puzzle;
    const slips = this.board.values().flatMap((value, k) => (value === this.answer[k] ? [] : [k]));
    this.linesAdded = this.board.lines().length;
    const truth = magic
      ? `It is magic: every line ${this.board.operation.comesTo} ${magicConstant}.`
      : `It is not magic. To put it right, write ${slips.map((k) => `${this.answer[k]} in ${this.board.placeOf(k)}`).join(" and ")}.`;
    return { sentence: `${saidMagic === magic ? "✓ Right." : "✗ No."} ${truth}`, lit: slips };
  }

  /**
   * Writes one more number, unless there is a mistake to put right first. In a check it works out one more line.
   * @param {AbortSignal} signal
   * @returns {Promise<Remark>}
   */
  async hint(signal) {
    if (this.isCheck()) {
      const lit = this.board.lines()[this.linesAdded++] ?? [];
      const { workedOut } = this.board.operation;
      return { sentence: lit.length ? `One more line is ${workedOut} for you.` : `Every line is ${workedOut}.`, lit };
    }
    const isFull = !this.board.values().includes("");
    return this.wrong.length || isFull ? this.mark(signal) : this.writeNext(signal);
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Remark>}
   */
  async writeNext(signal) {
    const written = this.written();
    const known = this.board.values().map((value, k) => (written[k] ? this.answer[k] : value || null));
    return this.follow(
      await this.#puzzle.solve(known, signal),
      (cell) =>
        `No cell follows at once. Try ${this.answer[cell]} in ${this.board.placeOf(cell)}, and see where it leads.`,
    );
  }

  /**
   * Writes the first number that the steps find, with a paragraph for each step that leads to it. If they find none, it
   * gives one away.
   * @param {Step[]} steps
   * @param {(cell: number) => string} giveAway the sentence for that
   * @returns {Remark}
   */
  follow(steps, giveAway) {
    const values = this.board.values();
    const blankOf = (/** @type {Step} */ step) => step.cells.find((k) => !values[k]);
    const working = steps.slice(0, steps.findIndex((step) => blankOf(step) !== undefined) + 1);
    const last = working.at(-1);
    const cell = (last && blankOf(last)) ?? this.#blankOfFullestLine(values);
    this.board.inputs[cell].value = this.answer[cell];
    this.numbers[cell] = this.answer[cell];
    const sentence = working.map((step) => step.text).join("\n\n") || giveAway(cell);
    return { sentence, lit: [cell], lines: last?.lines ?? [] };
  }

  /** @param {string[]} values */
  #blankOfFullestLine(values) {
    const blanks = this.board.lines().map((line) => line.filter((k) => !values[k]));
    return blanks.filter((line) => line.length).sort((a, b) => a.length - b.length)[0][0];
  }
}
