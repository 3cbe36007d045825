/** The page parses no numbers. It asks the service what a text means, by sending it small grids. */

import { address, json, request } from "./api.js";
import { SUM } from "./operation.js";

/**
 * @typedef {object} Reading
 * @property {string | null} value the service's spelling of the text; null if it is no number or expression
 * @property {boolean} isRight whether a fair reading of it equals the answer
 */

/**
 * @typedef {object} Arithmetic
 * @property {string} [notation] how to spell numbers, such as "over-8"; left out, as they were typed
 * @property {import("./operation.js").Operation} [operation] left out, the sum
 */

/** One mark before three digits, as in "1,500", may set off thousands or decimals. */
const TWO_WAYS = /^\D?[1-9]\d{0,2}[.,]\d{3}$/;
export const LONE_LETTER = /^\p{L}$/u;

/** @param {string} cell as the service spells it, such as "2x+1" */
export function hasLetter(cell) {
  return /\p{L}/u.test(cell);
}

/**
 * Reads what was typed, and compares it with its answer. The lines of [[typed, answer], [answer, answer]] agree just
 * when the two are equal, and the verdict says which values of the letters make them so.
 * @param {{typed: string, answer: string, letters?: Record<string, string>}[]} attempts with the letters they may use
 * @param {AbortSignal} signal
 * @param {Arithmetic} arithmetic
 * @returns {Promise<Reading[]>}
 */
export async function readAttempts(attempts, signal, { notation, operation = SUM } = {}) {
  const trials = attempts.flatMap(({ typed, answer }, attempt) =>
    spellingsOf(typed).map((spelling) => ({
      attempt,
      square: [
        [spelling, asTerm(answer)],
        [asTerm(answer), asTerm(answer)],
      ],
    })),
  );
  const body = JSON.stringify(trials.map((trial) => trial.square));
  const url = address("squares/verify/batch", { values: "text", notation, operation: operation.id });
  /** @type {{error?: string, equalSums?: boolean, letters?: Record<string, string>, square: string[][]}[]} */
  const verdicts = trials.length ? (await json(url, signal, body)).verdicts : [];
  return attempts.map(({ letters }, attempt) => {
    const own = verdicts.filter((verdict, k) => trials[k].attempt === attempt && !verdict.error);
    const isRight = own.some((verdict) => {
      const needed = Object.entries(verdict.letters ?? {});
      return verdict.equalSums || (needed.length > 0 && needed.every(([name, value]) => letters?.[name] === value));
    });
    return { value: own[0]?.square[0][0] ?? null, isRight };
  });
}

/**
 * "1a" for "a", since the service takes a lone letter for a blank unless the grid has an expression.
 * @param {string} answer
 */
function asTerm(answer) {
  return LONE_LETTER.test(answer) ? `1${answer}` : answer;
}

/**
 * A spelling with no doubt in it, for each fair reading: "1500" and "1,5000" for "1,500".
 * @param {string} typed
 */
function spellingsOf(typed) {
  if (!TWO_WAYS.test(typed)) {
    return typed ? [typed] : [];
  }
  const [thousands, decimals] = [typed.replace(/[.,]/, ""), `${typed}0`];
  return typed.includes(",") ? [thousands, decimals] : [typed, thousands];
}

/**
 * Adds up or multiplies out each list exactly. The results share one notation, so equal ones are equal as text.
 * @param {string[][]} lists
 * @param {AbortSignal} signal
 * @param {Arithmetic} arithmetic
 * @returns {Promise<string[]>}
 */
export async function workOut(lists, signal, { notation, operation = SUM } = {}) {
  const length = Math.max(lists.length, ...lists.map((terms) => terms.length));
  const square = Array.from({ length }, (_, row) =>
    Array.from({ length }, (_, k) => lists[row]?.[k] ?? operation.identity),
  );
  const url = address("squares/verify", { values: "text", notation, operation: operation.id });
  const { sums } = await json(url, signal, JSON.stringify({ square }));
  return sums.rows.slice(0, lists.length);
}

/**
 * The cells of a grid in any form, with its blanks and letters.
 * @param {Blob} body
 * @param {import("./operation.js").Operation} operation
 * @param {AbortSignal} signal
 */
export async function readCells(body, operation, signal) {
  const render = (/** @type {string} */ id) =>
    request(address("squares/render", { format: "csv", operation: id }), signal, body);
  const response = await render(operation.id).catch((failure) => {
    if (operation === SUM) {
      throw failure;
    }
    // A grid of products is refused if it has a 0, though that may only mark a blank. Its cells can still be shown.
    return render(SUM.id).catch(() => Promise.reject(failure));
  });
  const csv = await response.text();
  signal.throwIfAborted();
  return csv
    .replace(/\n$/, "")
    .split("\n")
    .map((row) => row.split(","));
}
