/** Puzzles in the shapes that the service lists as figures, such as triangles and stars. */

import { address, json } from "../api.js";
import { Drawing } from "../drawing.js";
import { SUM } from "../operation.js";
import { Game } from "./game.js";
import { OpenTask } from "./open-task.js";

/**
 * @typedef {import("../drawing.js").Figure} Figure
 * @typedef {{cells: (string | null)[], solution: string[], magicConstant: string}} FigurePuzzle
 * @typedef {{text: string, cells: {cell: string}[], lines: string[]}} FigureStep
 * @typedef {{steps: FigureStep[], solutions: string[][], reason?: string}} Outcome
 */

/** The options that a figure takes. */
const USED = ["shape", "clues", "bank"];

/** @type {Figure[] | undefined} */
let catalogue;

/** @param {AbortSignal} signal */
export async function figures(signal) {
  catalogue ??= /** @type {Figure[]} */ (await json("figures", signal));
  return catalogue;
}

/**
 * @param {string} id
 * @returns {import("./puzzles.js").Shape}
 */
export function figureShape(id) {
  const path = `${routeOf(id)}/puzzles`;
  return {
    path,
    fewestClues: 0,
    unused: (options) => Object.keys(options).filter((name) => !USED.includes(name)),
    async deal(query, _options, work, signal) {
      const figure = (await figures(signal)).find((each) => each.id === id);
      if (!figure) {
        throw new Error(`There is no shape called “${id}”. Choose one from the list.`);
      }
      const made = await json(address(path, query), signal);
      /** @type {FigurePuzzle} */
      const puzzle = made.puzzles[0];
      const bank = puzzle.solution.map((_, k) => String(k + 1));
      const rule = `${made.rule} The total is ${puzzle.magicConstant}.`;
      const mostPuzzles = puzzle.cells.some(Boolean) ? undefined : await countTotals(id, signal);
      const game = gameOf(figure, puzzle, bank, work);
      return { game, seed: made.seed, rule, bank, bankLabel: "Numbers to use", mostPuzzles };
    },
  };
}

/**
 * A sheet of open tasks has one puzzle for each total, at most.
 * @param {string} id
 * @param {AbortSignal} signal
 * @returns {Promise<number>}
 */
async function countTotals(id, signal) {
  const { totals } = await json(address(`${routeOf(id)}/solve`, { limit: 1 }), signal, new Blob());
  return totals.length;
}

/** @param {string} id */
function routeOf(id) {
  return `figures/${encodeURIComponent(id)}`;
}

/**
 * @param {Figure} figure
 * @param {FigurePuzzle} puzzle
 * @param {string[]} bank
 * @param {import("./game.js").Work} work
 */
function gameOf(figure, { cells, solution, magicConstant }, bank, work) {
  /** @type {(action: string, query: import("../api.js").Query, known: (string | null)[], signal: AbortSignal) => Promise<any>} */
  const ask = (action, query, known, signal) => {
    const body = JSON.stringify(known.map((value) => (value === null ? null : Number(value))));
    return json(address(`${routeOf(figure.id)}/${action}`, query), signal, body);
  };
  /** @type {import("./open-task.js").Referee} */
  const referee = {
    verify: (known, signal) => ask("verify", {}, known, signal),
    async finish(known, signal) {
      /** @type {Outcome} */
      const { steps, solutions, reason } = await ask("solve", { sum: magicConstant, limit: 1 }, known, signal);
      return { steps: steps.map(countedFromZero), answer: solutions[0], reason: reason ?? "" };
    },
  };
  /** @type {import("./game.js").Puzzle} */
  const puzzle = {
    board: new Drawing(figure, cells),
    answer: solution,
    magicConstant,
    solve: async (known, signal) => (await referee.finish(known, signal)).steps,
  };
  const rules = { bank, totalShown: true, notation: "decimals", operation: SUM };
  return cells.some(Boolean) ? new Game(puzzle, rules, work) : new OpenTask(puzzle, rules, work, referee);
}

/**
 * @param {FigureStep} step
 * @returns {import("./game.js").Step}
 */
function countedFromZero({ text, cells, lines }) {
  return { text, cells: cells.map(({ cell }) => Number(cell) - 1), lines: lines.map((line) => Number(line) - 1) };
}
