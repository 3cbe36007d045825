/** The page parses no numbers. It asks the service what a text means, by sending it small grids. */

import { address, json, request } from "./api.js";

/**
 * @typedef {object} Reading
 * @property {string | null} value the service's spelling of the text; null if it is no number or expression
 * @property {boolean} isRight whether a fair reading of it equals the answer
 */

/** One mark before three digits, as in "1,500", may set off thousands or decimals. */
const TWO_WAYS = /^\D?[1-9]\d{0,2}[.,]\d{3}$/;

/** @param {string} cell as the service spells it, such as "2x+1" */
export function hasLetter(cell) {
  return /\p{L}/u.test(cell);
}

/**
 * Reads what was typed, and compares it with its answer. The lines of [[typed, answer], [answer, answer]] agree just
 * when the two are equal, and the verdict says which values of the letters make them so.
 * @param {{typed: string, answer: string, letters?: Record<string, string>}[]} attempts with the letters they may use
 * @param {AbortSignal} signal
 * @param {string} [notation] how to spell the values, such as "over-8"; left out, as they were typed
 * @returns {Promise<Reading[]>}
 */
export async function readAttempts(attempts, signal, notation) {
  const trials = attempts.flatMap(({ typed, answer }, attempt) =>
    spellingsOf(typed).map((spelling) => ({
      attempt,
      square: [
        [spelling, answer],
        [answer, answer],
      ],
    })),
  );
  const body = JSON.stringify(trials.map((trial) => trial.square));
  const url = address("squares/verify/batch", { values: "text", notation });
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
 * Adds up each list exactly. The totals share one notation, so equal ones are equal as text.
 * @param {string[][]} lists
 * @param {AbortSignal} signal
 * @param {string} [notation] how to spell the totals; left out, as the terms are
 * @returns {Promise<string[]>}
 */
export async function addUp(lists, signal, notation) {
  const length = Math.max(lists.length, ...lists.map((terms) => terms.length));
  const square = Array.from({ length }, (_, row) => Array.from({ length }, (_, k) => lists[row]?.[k] ?? "0"));
  const url = address("squares/verify", { values: "text", notation });
  const { sums } = await json(url, signal, JSON.stringify({ square }));
  return sums.rows.slice(0, lists.length);
}

/**
 * The cells of a grid in any form, with its blanks and letters.
 * @param {Blob} body
 * @param {AbortSignal} signal
 */
export async function readCells(body, signal) {
  const csv = await (await request("squares/render?format=csv", signal, body)).text();
  signal.throwIfAborted();
  return csv
    .replace(/\n$/, "")
    .split("\n")
    .map((row) => row.split(","));
}
