/** Puzzles in the shape of a square. */

import { address, json } from "../api.js";
import { Grid } from "../grid.js";
import { operationOf } from "../operation.js";
import { Game } from "./game.js";

/**
 * @typedef {Record<string, string>} Options
 * @typedef {object} SquarePuzzle
 * @property {import("../api.js").Rows} square
 * @property {string[][]} solution
 * @property {string} magicConstant
 * @property {string[]} [bank] its missing numbers, if they were asked for
 * @property {boolean} [magic]
 * @property {Record<string, string>} [letters]
 */

/** @type {import("./puzzles.js").Shape} */
export const SQUARE = { path: "puzzles", fewestClues: 1, unused, deal };

/**
 * Empty for counting. Products are always of whole numbers.
 * @param {Options} options
 */
function kindOfNumbers({ operation, numbers }) {
  return operation ? "whole" : numbers;
}

/** @param {Options} options */
function unused(options) {
  const { operation, difficulty, task } = options;
  const numbers = kindOfNumbers(options);
  return [
    ...(operation ? ["numbers", "sum", "maxSum"] : []),
    ...(numbers ? ["first", "increment"] : []),
    ...(numbers && numbers !== "expressions" ? [] : ["max", "sum", "maxSum"]),
    ...(numbers === "fractions" ? [] : ["denominator", "mixed"]),
    ...(difficulty === "easy" && !task ? [] : ["clues"]),
    ...(task ? ["bank"] : []),
  ];
}

/**
 * How a sheet with these options writes its numbers, by the service's name for it.
 * @param {Options} options
 */
function notationOf(options) {
  const { denominator, mixed } = options;
  if (kindOfNumbers(options) !== "fractions") {
    return "decimals";
  }
  if (mixed) {
    return "mixed";
  }
  return denominator ? `over-${Number(denominator)}` : "fractions";
}

/** @type {import("./puzzles.js").Shape["deal"]} */
async function deal(query, options, work, signal) {
  const made = await json(address(SQUARE.path, query), signal);
  /** @type {SquarePuzzle} */
  const { square, solution, magicConstant, bank = [], magic, letters } = made.puzzles[0];
  const answer = solution.flat();
  const isCounting = !kindOfNumbers(options) && !options.task;
  const run = isCounting ? answer.map((_, k) => String(BigInt(made.first) + BigInt(k) * BigInt(made.increment))) : [];
  const operation = operationOf(options.operation);
  const rules = { bank: run, totalShown: options.total !== "hidden", notation: notationOf(options), operation };
  const board = new Grid(square, { editable: true, operation });
  const solve = solverOf(board, magicConstant, rules, kindOfNumbers(options));
  const total = rules.totalShown && !isCounting ? ` The ${operation.result} is ${magicConstant}.` : "";
  const missing = kindOfNumbers(options) === "expressions" ? "Missing expressions" : "Missing numbers";
  return {
    game: new Game({ board, answer, magicConstant, magic, letters, solve }, rules, work),
    seed: made.seed,
    rule: made.rule + total,
    bank: isCounting ? run : bank,
    bankLabel: isCounting ? "Numbers to use" : missing,
  };
}

/**
 * @param {Grid} grid
 * @param {string} total
 * @param {import("./game.js").Rules} rules
 * @param {string} kind of numbers
 * @returns {import("./game.js").Solver}
 */
function solverOf(grid, total, { bank, totalShown, notation, operation }, kind) {
  // A hidden total is to be found from the clues, so the working must not start from the list of numbers.
  const listed = totalShown && bank.length > 0;
  const isLikeTerms = kind === "expressions";
  const url = address("squares/solve", {
    sum: totalShown ? total : "",
    numbers: listed ? bank.join() : "any",
    letters: isLikeTerms || kind === "algebra" ? "unknowns" : "",
    notation,
    operation: operation.id,
  });
  return async (square, signal) => {
    /** @type {{steps: import("../api.js").Step[]}} */
    const { steps } = await json(url, signal, JSON.stringify({ square }));
    return steps
      .filter((step) => !listed || step.rule !== "total")
      .map(({ text, cells, expressions }) => ({
        text,
        cells: [...cells, ...(isLikeTerms ? (expressions ?? []) : [])].map((place) => grid.indexOf(place)),
        lines: [],
      }));
  };
}
