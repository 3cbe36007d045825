/** Tells a pasted cell, row or column from a whole grid, and cuts it into cells. */

import { readAttempts } from "./reader.js";

/** @typedef {{cells: string[], isColumn: boolean}} Strip one row or one column; a lone cell is a row of one */

/** A semicolon or a bracket, as in "8 1 6; 3 5 7; 4 9 2". */
const ROWS_IN_A_LINE = /[;[]/;
/** Four cells in a line are a row or a column, and not a square of order 2. */
const SHORTEST_FLAT_SQUARE = 9;
/** "108 101 106". A group that starts with 0, as in "1 000", is no number of its own. */
const WHOLE_NUMBERS_WITH_SPACES = /^-?[1-9]\d*( [1-9]\d*)+$/;
/** "108,101,106". With one comma, as in "1,500" or "2,5", it is one number. */
const WHOLE_NUMBERS_WITH_COMMAS = /^-?[1-9]\d*(,[1-9]\d*){2,}$/;
/** A comma or a space that is likelier to lie inside a number than between two: "1,000" or "1 1/2". */
const INSIDE_A_NUMBER = /\d[, ](0\d\d|\d+\/)/;
const ANY_SEPARATOR = /,?\s+|,/;

/**
 * Whether a text may be more than one cell. A tab counts even at an end, where it sets off an empty cell, and so does
 * a line end.
 * @param {string} text
 */
export function hasSeparator(text) {
  const isFilled = text.trim() !== "";
  return isFilled && (text.includes("\t") || linesOf(text).length > 1 || /[\s,;]/.test(text.trim()));
}

/**
 * A spreadsheet ends its last row with a line end. Any other empty line in a column is an empty cell.
 * @param {string} text
 */
function linesOf(text) {
  return text.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/);
}

/**
 * @param {string} text
 * @param {number} order that of the grid on show
 * @param {AbortSignal} signal
 * @returns {Promise<Strip | null>} null if it is to be read as a whole grid
 */
export async function stripOf(text, order, signal) {
  const lines = linesOf(text);
  const filled = lines.filter((line) => line.trim());
  if (ROWS_IN_A_LINE.test(text)) {
    return null;
  }
  if (filled.length === 1) {
    const cells = await cellsOf(filled[0], order, signal);
    if (cells.length === 1 && lines.length > 1) {
      return columnOf(lines);
    }
    const isFlatSquare = isLongEnoughForASquare(cells, order) && Number.isInteger(Math.sqrt(cells.length));
    return isFlatSquare ? null : { cells, isColumn: false };
  }
  // So "1,2" over "3,4" is a square, and not two decimals.
  const isSquare =
    !INSIDE_A_NUMBER.test(text) && filled.every((line) => line.trim().split(ANY_SEPARATOR).length === filled.length);
  if (isSquare || isLongEnoughForASquare(filled, order)) {
    return null;
  }
  for (const line of filled) {
    if ((await cellsOf(line, order, signal)).length > 1) {
      return null;
    }
  }
  return columnOf(lines);
}

/**
 * @param {string[]} lines
 * @returns {Strip}
 */
function columnOf(lines) {
  return { cells: lines.map((line) => line.trim()), isColumn: true };
}

/**
 * @param {string[]} cells
 * @param {number} order
 */
function isLongEnoughForASquare(cells, order) {
  return cells.length >= SHORTEST_FLAT_SQUARE && cells.length > order;
}

/**
 * Splits a line at tabs, else at commas, else at spaces. A cell keeps a comma or a space of its own, as in "1,000" or
 * "1 1/2", if the service reads it as one number.
 * @param {string} line
 * @param {number} order
 * @param {AbortSignal} signal
 */
async function cellsOf(line, order, signal) {
  if (line.includes("\t")) {
    return line.split("\t").map((cell) => cell.trim());
  }
  const text = line.trim();
  const pieces = text.split(ANY_SEPARATOR);
  const isRowOfCsv = WHOLE_NUMBERS_WITH_COMMAS.test(text) && pieces.length === order;
  if (pieces.length === 1 || isRowOfCsv || WHOLE_NUMBERS_WITH_SPACES.test(text)) {
    return pieces;
  }
  const ways = [[text], text.split(/,\s+/), text.split(/\s*,\s*/), text.split(/\s+/)];
  for (const cells of ways) {
    if (await areCells(cells, signal)) {
      return cells;
    }
  }
  return pieces;
}

/**
 * Whether each text that could be split further is one number or expression.
 * @param {string[]} texts
 * @param {AbortSignal} signal
 */
async function areCells(texts, signal) {
  const attempts = texts.filter((text) => ANY_SEPARATOR.test(text)).map((typed) => ({ typed, answer: "0" }));
  return (await readAttempts(attempts, signal)).every(({ value }) => value !== null);
}
