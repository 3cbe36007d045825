import { element } from "../dom.js";
import { workOut } from "../reader.js";
import { PATTERNS } from "./words.js";

/**
 * Cells that add up as a property says, or whose powers do.
 * @typedef {{name: string, cells: [number, number][], power?: string}} Group
 */

/** A longer sum is given without its terms. */
const MOST_TERMS = 16;

/**
 * @template T
 * @param {number} count
 * @param {(k: number) => T} item
 */
const times = (count, item) => Array.from({ length: count }, (_, k) => item(k));

/** @type {(name: string, count: number, size: number, cell: (group: number, k: number) => [number, number]) => Group[]} */
const groups = (name, count, size, cell) => times(count, (g) => ({ name, cells: times(size, (k) => cell(g, k)) }));

/** @type {(name: string, count: number, side: number, corner: (group: number) => number[]) => Group[]} */
const squares = (name, count, side, corner) =>
  groups(name, count, side * side, (g, k) => [corner(g)[0] + Math.trunc(k / side), corner(g)[1] + (k % side)]);

/** @type {(k: number, n: number) => [number, number]} */
const place = (k, n) => [Math.trunc(k / n), k % n];

/** @type {(n: number, name: string, inset?: number) => Group[]} */
const lines = (n, name, inset = 0) => {
  const side = n - 2 * inset;
  return [
    ...groups(`a row${name}`, side, side, (g, k) => [inset + g, inset + k]),
    ...groups(`a column${name}`, side, side, (g, k) => [inset + k, inset + g]),
    ...groups(`a diagonal${name}`, 2, side, (g, k) => [inset + k, g ? n - 1 - inset - k : inset + k]),
  ];
};

/**
 * The groups that show each property at an order. A place may run over the edges, and wraps round.
 * @type {Record<string, (n: number) => Group[]>}
 */
const GROUPS = {
  associative: (n) => groups("an opposite pair", Math.trunc((n * n) / 2), 2, (g, k) => place(k ? n * n - 1 - g : g, n)),
  pandiagonal: (n) => [
    ...groups("a broken diagonal", n - 1, n, (g, k) => [k, g + 1 + k]),
    ...groups("a broken diagonal", n - 1, n, (g, k) => [k, g - k]),
  ],
  ultramagic: (n) => [...GROUPS.pandiagonal(n), ...GROUPS.associative(n)],
  compact: (n) => squares("a 2×2 block", n * n, 2, (g) => place(g, n)),
  "most-perfect": (n) =>
    groups("a pair half a diagonal apart", (n * n) / 2, 2, (g, k) => [place(g, n)[0] + (k * n) / 2, g + (k * n) / 2]),
  concentric: (n) =>
    times(Math.trunc((n - 3) / 2), (ring) =>
      lines(n, ` of the inner square of order ${n - 2 * ring - 2}`, ring + 1),
    ).flat(),
  bimagic: (n) => lines(n, ", squared").map((line) => ({ ...line, power: "²" })),
  franklin: (n) => {
    const bend = (/** @type {number} */ g, /** @type {number} */ k) => g + (g < n ? 1 : -1) * Math.min(k, n - 1 - k);
    return [
      ...groups("a bent diagonal", 2 * n, n, (g, k) => [bend(g, k), k]),
      ...groups("a bent diagonal", 2 * n, n, (g, k) => [k, bend(g, k)]),
      ...groups("half a row", 2 * n, n / 2, (g, k) => place((g * n) / 2 + k, n)),
      ...groups("half a column", 2 * n, n / 2, (g, k) => [((g % 2) * n) / 2 + k, Math.trunc(g / 2)]),
    ];
  },
  quadrants: (n) => squares("a quarter", 4, n / 2, (g) => place(g, 2).map((half) => (half * n) / 2)),
};

/**
 * A button for each property, and one for the patterns, that lights up its groups one after another and adds each up.
 * @param {import("../view.js").View} view
 * @param {import("../grid.js").Grid} grid
 * @param {{square: import("../api.js").Rows, properties: string[], patterns?: import("./words.js").Patterns | null}} facts
 * @param {() => void} [finish] puts the finished square on the grid
 */
export function reasons(view, grid, { square, properties, patterns }, finish) {
  const n = grid.order;
  const numbers = square.flat().map(String);
  const isWhole = numbers.every((number) => /^-?\d+$/.test(number));
  const named = (patterns?.named ?? []).map(({ name, cells }) => ({
    name: PATTERNS[name],
    cells: cells.map((cell) => place(grid.indexOf(cell), n)),
  }));
  /** @type {{label: string, all: Group[]}[]} */
  const tours = [
    ...properties.map((name) => ({ label: `Why ${name}?`, all: GROUPS[name]?.(n) ?? [] })),
    { label: "Show the patterns", all: named },
  ].filter(({ all }) => all.length && (isWhole || !("power" in all[0])));
  const working = element("p", "working");
  working.ariaLive = "polite";
  const buttons = tours.map(({ label, all }) => {
    const button = element("button", "", label);
    let presses = 0;
    button.addEventListener("click", () => {
      const shown = presses++ % all.length;
      view.run(async (signal) => {
        const cells = all[shown].cells.map(([row, column]) => ((row + n) % n) * n + ((column + n) % n));
        const sum = await sumInWords(
          all[shown],
          cells.map((k) => numbers[k]),
          signal,
        );
        finish?.();
        grid.mark("lit", cells);
        grid.keepInSight("lit");
        working.textContent = `${shown + 1} of ${all.length}, ${sum} Press again for the next.`;
      });
    });
    return button;
  });
  return buttons.length ? element("div", "why", element("div", "buttons", ...buttons), working) : "";
}

/**
 * @param {Group} group
 * @param {string[]} numbers its cells
 * @param {AbortSignal} signal
 */
async function sumInWords({ name, power = "" }, numbers, signal) {
  const [total] = await workOut([power ? numbers.map((number) => String(BigInt(number) ** 2n)) : numbers], signal);
  const terms = numbers.map((number) => (number.startsWith("-") ? `(${number})` : number) + power).join(" + ");
  return `${name}: ${numbers.length > MOST_TERMS ? "it adds to" : `${terms} =`} ${total}.`;
}
