import { address, json, request } from "./api.js";
import { element, field, onPress, save } from "./dom.js";
import { LiveForm } from "./form.js";
import { Grid } from "./grid.js";
import { View } from "./view.js";

const DEFAULTS = { n: "4", difficulty: "easy", first: "1", increment: "1" };

export const view = new View("puzzles", show);
const form = new LiveForm(view, Object.keys(DEFAULTS), apply);
/** @type {Map<string, Record<string, string>>} The puzzle in hand for each choice of options, with what is written in it. */
const inHand = new Map();
let grid = new Grid([]);
/** @type {string[]} */
let answer = [];
/** @type {string[]} */
let numbers = [];
let total = "";
/** @type {Record<string, string>} */
let sheet = {};

view.board.addEventListener("input", () => {
  view.cancel();
  update("", []);
});
onPress(view.root, "mark", form.whenApplied(mark));
onPress(
  view.root,
  "hint",
  form.whenApplied(() => (mistakes().length || isFull() ? mark() : view.run(hint))),
);
onPress(
  view.root,
  "sheet",
  form.whenApplied(() => view.run(download)),
);

/** @param {boolean} pressed the button makes a new puzzle; going back to earlier options goes back to their puzzle */
function apply(pressed) {
  const options = form.values();
  view.go((pressed ? undefined : inHand.get(keyOf(options))) ?? options);
}

/** @param {Record<string, string>} state */
function keyOf(state) {
  return Object.keys(DEFAULTS)
    .map((name) => state[name])
    .join();
}

/** @param {Record<string, string>} state */
function show(state) {
  const options = Object.fromEntries(Object.entries(DEFAULTS).map(([name, usual]) => [name, state[name] || usual]));
  form.fill(options);
  view.redraw(async (signal) => {
    const made = await json(address("puzzles", { ...options, seed: state.seed }), signal);
    const [{ square, solution }] = made.puzzles;
    const written = state.written?.split("_") ?? [];
    sheet = { ...options, seed: made.seed };
    total = made.magicConstant;
    answer = solution.flat();
    numbers = answer.map((_, k) => String(BigInt(made.first) + BigInt(k) * BigInt(made.increment)));
    grid = new Grid(square, { editable: true });
    grid.inputs.forEach((input, k) => {
      input.readOnly = input.value !== "";
      input.value ||= written[k] ?? "";
      input.inputMode = numbers.some((number) => number.startsWith("-")) ? "text" : "numeric";
      grid.cells[k].classList.add(input.readOnly ? "given" : "guess");
    });
    view.board.replaceChildren(grid.table);
    view.part(".rule").textContent = made.rule;
    update("", []);
  });
}

/**
 * @param {string} sentence
 * @param {number[]} lit
 */
function update(sentence, lit) {
  const values = grid.integers();
  grid.fit([...answer, ...grid.values()]);
  grid.showRunningTotals(total);
  grid.mark("lit", lit);
  grid.mark("mistake", []);
  grid.mark(
    "repeated",
    values.flatMap((value, k) => (value && values.indexOf(value) !== values.lastIndexOf(value) ? [k] : [])),
  );
  view
    .part(".bank")
    .replaceChildren(
      ...numbers.map((number) =>
        values.includes(number)
          ? element("li", "used", number, element("span", "unseen", " used"))
          : element("li", "", number),
      ),
    );
  view.part(".sentence").textContent = sentence;
  const written = values.map((value, k) => (grid.inputs[k].readOnly ? "" : value.replaceAll("_", "")));
  const state = { ...sheet, written: written.join("_").replace(/_+$/, "") };
  inHand.set(keyOf(sheet), state);
  view.remember(state, false);
}

function mistakes() {
  return grid.integers().flatMap((value, k) => (value && value !== answer[k] ? [k] : []));
}

function isFull() {
  return !grid.values().includes("");
}

function mark() {
  const wrong = mistakes();
  const left = grid.values().filter((value) => !value).length;
  const fault =
    wrong.length === 1
      ? "✗ One number is wrong. It is crossed out."
      : `✗ ${wrong.length} numbers are wrong. They are crossed out.`;
  update(
    wrong.length ? fault : left ? `Right so far, with ${left} to go.` : `✓ Solved! Every line adds to ${total}.`,
    [],
  );
  grid.mark("mistake", wrong);
}

/**
 * Writes the next number that can be deduced or, if none can, gives one away.
 * @param {AbortSignal} signal
 */
async function hint(signal) {
  const values = grid.integers();
  const body = JSON.stringify({ square: values.map((value) => value || null) });
  /** @type {{steps: import("./api.js").Step[]}} */
  const { steps } = await json(address("squares/solve", { sum: total, numbers: numbers.join() }), signal, body);
  const step = steps.find((each) => each.cells.length);
  const fewest = grid
    .lines()
    .map((line) => line.filter((k) => !values[k]))
    .filter((line) => line.length)
    .sort((a, b) => a.length - b.length);
  const cell = step ? grid.indexOf(step.cells[0]) : fewest[0][0];
  const place = `row ${Math.trunc(cell / grid.order) + 1}, column ${(cell % grid.order) + 1}`;
  grid.inputs[cell].value = answer[cell];
  update(
    step?.text ??
      `No cell follows at once, so a number must be tried. Try ${answer[cell]} in ${place}, and see where it leads.`,
    [cell],
  );
}

/** @param {AbortSignal} signal */
async function download(signal) {
  const query = {
    ...sheet,
    count: field(view.root, "count").value,
    paper: field(view.root, "paper").value,
    format: "pdf",
  };
  const pdf = await (await request(address("puzzles", query), signal)).blob();
  const url = URL.createObjectURL(pdf);
  save(url, `magic-puzzles-${sheet.seed}.pdf`);
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
