import { Game } from "./game.js";

/**
 * @typedef {import("./game.js").Remark} Remark
 * @typedef {(string | null)[]} Known the cells, with null for a blank
 * @typedef {{steps: import("./game.js").Step[], answer: string[] | undefined, reason: string}} Ending
 *   an answer that keeps what is known, or the reason that there is none
 * @typedef {object} Referee
 * @property {(known: Known, signal: AbortSignal) => Promise<{magic: boolean, magicConstant: string, summary: string}>} verify
 * @property {(known: Known, signal: AbortSignal) => Promise<Ending>} finish
 */

/** A puzzle with no clues: "make every line add to this total". Many answers are right, so it follows the pupil's. */
export class OpenTask extends Game {
  #bank;
  #total;
  #referee;

  /**
   * @param {import("./game.js").Puzzle} puzzle
   * @param {import("./game.js").Rules} rules
   * @param {import("./game.js").Work} work
   * @param {Referee} referee
   */
  constructor(puzzle, rules, work, referee) {
    super(puzzle, rules, work);
    this.#bank = rules.bank;
    this.#total = puzzle.magicConstant;
    this.#referee = referee;
  }

  /**
   * Taken alone, a cell is wrong only if it holds none of the numbers to use.
   * @param {AbortSignal} signal
   */
  async read(signal) {
    await super.read(signal);
    this.wrong = this.numbers.flatMap((number, k) => (number && !this.#bank.includes(number) ? [k] : []));
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Remark>}
   */
  async mark(signal) {
    if (this.wrong.length) {
      return super.mark(signal);
    }
    const fault = this.numbers.includes("") ? await this.#deadEnd(signal) : await this.#faultOfAnswer(signal);
    return fault ?? super.mark(signal);
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Remark>}
   */
  async writeNext(signal) {
    const { steps, answer, reason } = await this.#referee.finish(this.#known(), signal);
    if (!answer) {
      return cannotBeFinished(reason);
    }
    this.answer = answer;
    const choose = (/** @type {number} */ cell) =>
      `No cell follows at once. Try ${answer[cell]} in ${this.board.placeOf(cell)}.`;
    // Steps that fill no cell still narrow the choice, as by saying what the corners must add to.
    return this.follow(steps, (cell) => [...steps.map((step) => step.text), choose(cell)].join("\n\n"));
  }

  #known() {
    return this.numbers.map((number) => number || null);
  }

  /** @param {AbortSignal} signal */
  async #deadEnd(signal) {
    const { answer, reason } = await this.#referee.finish(this.#known(), signal);
    return answer ? null : cannotBeFinished(reason);
  }

  /** @param {AbortSignal} signal */
  async #faultOfAnswer(signal) {
    const { magic, magicConstant, summary } = await this.#referee.verify(this.#known(), signal);
    if (!magic) {
      const reminder = magicConstant === this.#total ? "" : ` The total must be ${this.#total}.`;
      return { sentence: `✗ ${summary}${reminder}`, lines: [] };
    }
    const otherTotal = `✗ Every line adds to ${magicConstant}, so it is magic. But the total must be ${this.#total}.`;
    return magicConstant === this.#total ? null : { sentence: otherTotal };
  }
}

/**
 * @param {string} reason
 * @returns {Remark}
 */
function cannotBeFinished(reason) {
  return { sentence: `✗ It cannot be finished from here. ${reason} Change a number, or take one out.`, lines: [] };
}
