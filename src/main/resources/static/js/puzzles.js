import { address, json, request } from "./api.js";
import { element, field, onPress } from "./dom.js";
import { Grid } from "./grid.js";
import { View } from "./view.js";

const DEFAULTS = { n: "4", difficulty: "easy", first: "1", increment: "1" };

export const view = new View("puzzles");
let grid = new Grid([]);
/** @type {string[]} */
let answer = [];
/** @type {string[]} */
let numbers = [];
let total = "";
/** @type {import("./api.js").Query} */
let sheet = {};

view.form.addEventListener("submit", (event) => {
  event.preventDefault();
  view.go(Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, field(view.form, name).value])));
});
view.form.addEventListener("change", () => view.form.requestSubmit());
view.board.addEventListener("input", () => {
  view.cancel();
  update("", []);
});
onPress(view.root, "mark", mark);
onPress(view.root, "hint", () => (mistakes().length || isFull() ? mark() : view.run(hint)));
onPress(view.root, "sheet", () => view.run(download));

/** @param {Record<string, string>} state */
export function show(state) {
  const options = Object.fromEntries(Object.entries(DEFAULTS).map(([name, usual]) => [name, state[name] ?? usual]));
  for (const [name, value] of Object.entries(options)) {
    field(view.form, name).value = value;
  }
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
  const values = grid.values();
  grid.fit([...answer, ...values]);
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
  view.remember({ ...sheet, written: written.join("_").replace(/_+$/, "") }, false);
}

function mistakes() {
  return grid.values().flatMap((value, k) => (value && value !== answer[k] ? [k] : []));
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
  const values = grid.values();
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
  const link = element("a");
  link.href = URL.createObjectURL(pdf);
  link.download = `magic-puzzles-${sheet.seed}.pdf`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
