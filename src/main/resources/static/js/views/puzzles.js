import { address, json } from "../api.js";
import { element, field, onPress } from "../dom.js";
import { LiveForm } from "../form.js";
import { offerPrint } from "../print.js";
import { View } from "../view.js";
import { Game } from "./game.js";

const DEFAULTS = { n: "4", difficulty: "easy", numbers: "", first: "1", increment: "1", max: "", total: "", task: "" };

export const view = new View("puzzles", show);
const form = new LiveForm(view, Object.keys(DEFAULTS), apply);
/** @type {Map<string, Record<string, string>>} The puzzle in hand for each choice of options, with what is written in it. */
const inHand = new Map();
let game = new Game({ square: [], solution: [], magicConstant: "" }, { bank: [], totalShown: true, written: [] });
/** @type {string[]} */
let bank = [];
/** @type {Record<string, string>} */
let sheet = {};

view.board.addEventListener("input", () => {
  view.cancel();
  say({ sentence: "" });
});
field(view.form, "numbers").addEventListener("input", () => {
  if (field(view.form, "numbers").value === "algebra") {
    field(view.form, "n").value = "3";
    field(view.form, "task").value = "";
  }
});
const ACTIONS = {
  mark: () => say(game.mark()),
  yes: () => say(game.judge(true)),
  no: () => say(game.judge(false)),
  hint: () => view.run(async (signal) => say(await game.hint(signal))),
};
for (const [name, action] of Object.entries(ACTIONS)) {
  onPress(view.root, name, form.whenApplied(action));
}
offerPrint(view, () => ({ path: "puzzles", query: queryOf(sheet), name: `magic-puzzles-${sheet.seed}` }), form);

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

/**
 * The options without those of the other kind of numbers.
 * @param {Record<string, string>} options
 */
function queryOf(options) {
  return options.numbers ? { ...options, first: "", increment: "" } : { ...options, max: "" };
}

/**
 * @param {string} kind
 * @param {boolean} shown
 */
function reveal(kind, shown) {
  for (const part of view.root.querySelectorAll(`[data-for="${kind}"]`)) {
    part.toggleAttribute("hidden", !shown);
  }
}

/** @param {Record<string, string>} state */
function show(state) {
  const options = Object.fromEntries(Object.entries(DEFAULTS).map(([name, usual]) => [name, state[name] || usual]));
  form.fill(options);
  reveal("consecutive", !options.numbers);
  reveal("school", Boolean(options.numbers));
  view.redraw(async (signal) => {
    const made = await json(address("puzzles", queryOf({ ...options, seed: state.seed })), signal);
    /** @type {import("./game.js").Puzzle} */
    const puzzle = made.puzzles[0];
    const totalShown = options.total !== "hidden";
    sheet = { ...options, seed: made.seed };
    bank =
      options.numbers || options.task
        ? []
        : puzzle.solution.flat().map((_, k) => String(BigInt(made.first) + BigInt(k) * BigInt(made.increment)));
    game = new Game(puzzle, { bank, totalShown, written: state.written?.split("_") ?? [] });
    view.board.replaceChildren(game.grid.table);
    view.part(".rule").textContent =
      options.numbers && totalShown ? `${made.rule} The total is ${puzzle.magicConstant}.` : made.rule;
    reveal("fill", !game.isCheck());
    reveal("check", game.isCheck());
    say({ sentence: "" });
  });
}

/** @param {import("./game.js").Remark} remark */
function say(remark) {
  game.show(remark);
  const values = game.grid.numbers();
  view
    .part(".bank")
    .replaceChildren(
      ...bank.map((number) =>
        values.includes(number)
          ? element("li", "used", number, element("span", "unseen", " used"))
          : element("li", "", number),
      ),
    );
  view.part(".sentence").textContent = remark.sentence;
  const written = game.written().map((value) => value.replaceAll("_", ""));
  const state = { ...sheet, written: written.join("_").replace(/_+$/, "") };
  inHand.set(keyOf(sheet), state);
  view.remember(state, false);
}
