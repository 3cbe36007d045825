import { element } from "../dom.js";

/** @type {Record<string, string>} */
export const MEANINGS = {
  associative: "Any two cells opposite each other through the centre have the same sum.",
  pandiagonal: "The broken diagonals, which wrap round the edges, add up too.",
  ultramagic: "It is both associative and pandiagonal.",
  compact: "Every 2×2 block has the same sum.",
  "most-perfect": "It is compact, and cells half a diagonal apart have the same sum.",
  concentric: "Peel off its border, again and again, and what is left still adds up.",
  bimagic: "Square every number, and the lines still agree.",
  trimagic: "Square or cube every number, and the lines still agree.",
  franklin: "Half lines, bent diagonals and 2×2 blocks all add up, as in Benjamin Franklin's squares.",
  quadrants: "Its four quarters have the same sum.",
  multiplicative: "Every line has the same product.",
  prime: "Every number is a prime.",
  antimagic: "The lines' totals all differ, and run on one from another.",
};

/** @typedef {{ways: string, named: {name: string, cells: import("../api.js").Place[]}[]}} Patterns */

/** @type {Record<string, string>} */
export const PATTERNS = {
  corners: "the corners",
  centre: "the centre",
  quadrant: "a quarter",
  "opposite-sides": "opposite sides",
  block: "a 2×2 block",
  "broken-diagonal": "a broken diagonal",
  "corners-of-3x3": "the corners of a 3×3",
};

/** @typedef {{method: string, symmetry: string, first: string, increment: string}} Match */

/** @type {Record<string, string>} */
const TURNS = {
  "rotate-90": "turned a quarter clockwise",
  "rotate-180": "turned upside down",
  "rotate-270": "turned a quarter anticlockwise",
  "flip-left-right": "mirrored left to right",
  "flip-up-down": "mirrored top to bottom",
  transpose: "mirrored in the diagonal from the top left",
  antitranspose: "mirrored in the diagonal from the top right",
};

/**
 * @param {Match} match
 * @param {{id: string, name: string}[]} methods
 */
export function matchInWords({ method, symmetry, first, increment }, methods) {
  const counting = `counting from ${first}${increment === "1" ? "" : ` in steps of ${increment}`}`;
  const parts = [
    `The method “${methods.find((each) => each.id === method)?.name}” makes it`,
    first === "1" && increment === "1" ? "" : counting,
    TURNS[symmetry],
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

/** @typedef {{frenicleIndex?: string | null, dudeneyGroup?: string | null}} Classified */

/**
 * Where a square stands among those of order 4; nothing for any other square.
 * @param {Classified} verdict
 */
export function amongOrderFour({ frenicleIndex, dudeneyGroup }) {
  if (!frenicleIndex) {
    return "";
  }
  return element(
    "p",
    "soft",
    `Of the 880 squares of order 4, it has Frénicle index ${frenicleIndex}, and is in Dudeney group ${dudeneyGroup}.`,
  );
}

/**
 * Each property, with what it means.
 * @param {string[]} properties
 */
export function explained(properties) {
  return element(
    "dl",
    "",
    ...properties.flatMap((name) => [element("dt", "", name), element("dd", "", MEANINGS[name] ?? "")]),
  );
}

/**
 * "1 puzzle", "2 puzzles".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "4 3/4", with any sign or stop that touches it. */
const MIXED_NUMBER = /\S*\d \d+\/\d\S*/;
/** "6a-3b" or "-5". */
const WITH_A_MINUS = /\S*[-−]\S+/;
const UNBREAKABLE = new RegExp(`(${MIXED_NUMBER.source}|${WITH_A_MINUS.source})`);

/**
 * A sentence in pieces, so that no line ends inside a number or an expression.
 * @param {string} sentence
 */
export function unbroken(sentence) {
  // Splitting at a group puts what it matched at the odd places.
  return sentence.split(UNBREAKABLE).map((piece, k) => (k % 2 ? element("span", "unbroken", piece) : piece));
}
