import { address, json } from "../api.js";
import { element, onPress } from "../dom.js";
import { LiveForm } from "../form.js";
import { Grid } from "../grid.js";
import { offerPrint } from "../print.js";
import { View } from "../view.js";
import { PATTERNS } from "./words.js";

/**
 * @typedef {object} Birthday
 * @property {string} magicConstant
 * @property {string} summary
 * @property {import("./words.js").Patterns} patterns
 * @property {string[][]} square
 */

const DEFAULTS = { date: "1887-12-22", layout: "dmy", name: "" };
const PAUSE_MS = 2500;

export const view = new View("birthday", show);
const form = new LiveForm(view, Object.keys(DEFAULTS), () => view.go(form.values()));
let grid = new Grid([]);
/** @type {{name: string, cells: number[]}[]} */
let patterns = [];
let total = "";
let current = 0;
let timer = 0;

/** @type {(name: string, action: () => void) => HTMLButtonElement} */
const button = (name, action) => onPress(view.root, name, form.whenApplied(action));
const playButton = button("play", () => play(!timer));
button("back", () => step(-1));
button("next", () => step(1));
offerPrint(
  view,
  () => {
    const { date, layout, name } = form.values();
    return { path: "squares/birthday", query: { date, layout, name }, name: `birthday-${date}` };
  },
  form,
);

/** @param {Record<string, string>} state */
function show(state) {
  const options = Object.fromEntries(Object.entries(DEFAULTS).map(([name, usual]) => [name, state[name] || usual]));
  form.fill(options);
  play(false);
  view.redraw(async (signal) => {
    /** @type {Birthday} */
    const made = await json(address("squares/birthday", { date: options.date, layout: options.layout }), signal);
    total = made.magicConstant;
    const day = new Date(options.date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
    const dedication = options.name && `A square for ${options.name}. `;
    grid = new Grid(made.square, { caption: `${dedication}The top row is the date: ${day}.` });
    grid.showRunningTotals(total);
    grid.mark("given", grid.lines()[0]);
    patterns = [
      ...grid.lines().map((cells, line) => ({ name: line ? grid.nameOf(line) : "The date", cells })),
      ...made.patterns.named.map(({ name, cells }) => ({
        name: PATTERNS[name].replace(/^./, (first) => first.toUpperCase()),
        cells: cells.map((cell) => grid.indexOf(cell)),
      })),
    ];
    view.board.replaceChildren(grid.root);
    view
      .part(".about")
      .replaceChildren(
        element("p", "verdict", `There are ${made.patterns.ways} ways to make ${total} from four cells.`),
        element("p", "soft", made.summary),
      );
    light(0);
  });
}

/** @param {number} index */
function light(index) {
  current = (index + patterns.length) % patterns.length;
  const { name, cells } = patterns[current];
  const values = grid.values();
  grid.mark("lit", cells);
  view.part(".sentence").textContent = `${name}: ${cells.map((k) => values[k]).join(" + ")} = ${total}`;
}

/** @param {number} by */
function step(by) {
  play(false);
  light(current + by);
}

/** @param {boolean} playing */
function play(playing) {
  clearInterval(timer);
  timer = playing ? setInterval(() => (view.root.hidden ? play(false) : light(current + 1)), PAUSE_MS) : 0;
  playButton.textContent = playing ? "Pause" : "Play";
}
