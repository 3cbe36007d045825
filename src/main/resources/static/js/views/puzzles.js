import { address, json } from "../api.js";
import { bringIntoSight, controlsOf, disclose, element, field, find, labelOf, onPress, valueInWords } from "../dom.js";
import { LiveForm } from "../form.js";
import { packRow, unpackRow } from "../link.js";
import { offerOperations, operationOf, showOperation } from "../operation.js";
import { hasSeparator } from "../paste.js";
import { offerPrint } from "../print.js";
import { View } from "../view.js";
import { Book } from "./book.js";
import { Game } from "./game.js";
import { unbroken } from "./words.js";

/** @typedef {(signal: AbortSignal) => import("./game.js").Remark | Promise<import("./game.js").Remark>} Move */

/** @type {Move} */
const silence = () => ({ sentence: "" });
/** The choices that wait behind a button. */
const MORE = { operation: "", clues: "", sum: "", maxSum: "", denominator: "", bank: "" };
/** @type {Record<string, string>} */
const DEFAULTS = {
  n: "4",
  difficulty: "easy",
  numbers: "",
  first: "1",
  increment: "1",
  max: "",
  mixed: "",
  total: "",
  task: "",
  ...MORE,
};
/** @type {Record<string, number>} */
const LARGEST_ORDER_WITH_LETTERS = { algebra: 3, expressions: 4 };
const LARGEST_ORDER_OF_PRODUCTS = 4;

export const view = new View("puzzles", show);
const form = new LiveForm(view, Object.keys(DEFAULTS), apply);
/** @type {Map<string, Record<string, string>>} The puzzle in hand for each choice of options, with what is written in it. */
const inHand = new Map(view.kept("inHand"));
const showMore = disclose(view.part(".disclosure"), view.part(".more"));
const xBox = find(view.root, '[name="x"]', HTMLInputElement);
/** @type {Game} */
let game;
/** @type {string[]} The numbers to cross off. */
let bank = [];
/** @type {Record<string, string>} */
let sheet = {};

for (const part of [view.board, xBox]) {
  part.addEventListener("input", () => {
    if (!view.board.inert) {
      keepWork();
      view.run((signal) => respond(silence, signal));
    }
  });
}
view.board.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  const start = game.grid.inputs.indexOf(/** @type {HTMLInputElement} */ (event.target));
  if (start >= 0 && hasSeparator(text)) {
    event.preventDefault();
    view.run(async (signal) => {
      game.write(await game.grid.readPaste(text, start, signal));
      await respond(silence, signal);
    });
  }
});
field(view.form, "numbers").addEventListener("input", () => {
  const largestOrder = LARGEST_ORDER_WITH_LETTERS[field(view.form, "numbers").value];
  if (largestOrder) {
    limitOrder(largestOrder);
    field(view.form, "task").value = "";
  }
});
offerOperations(view.form).addEventListener("input", () => {
  if (field(view.form, "operation").value) {
    limitOrder(LARGEST_ORDER_OF_PRODUCTS);
    field(view.form, "numbers").value = "";
  }
});
/** @type {Record<string, Move>} */
const MOVES = {
  mark: () => game.mark(),
  yes: () => game.judge(true),
  no: () => game.judge(false),
  hint: (signal) => game.hint(signal),
};
for (const [name, move] of Object.entries(MOVES)) {
  onPress(
    view.root,
    name,
    form.whenApplied(() => view.run((signal) => respond(move, signal))),
  );
}
offerPrint(view, () => ({ path: "puzzles", query: queryOf(sheet), name: `magic-puzzles-${sheet.seed}` }), form);
new Book(view, form, () => ({ choices: queryOf(sheet), words: inWords(queryOf(sheet)) }));

/** @param {number} largest */
function limitOrder(largest) {
  const order = field(view.form, "n");
  order.value = String(Math.min(Math.max(Number(order.value), 3), largest));
}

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
 * Empty for counting. Products are always of whole numbers.
 * @param {Record<string, string>} options
 */
function kindOfNumbers({ operation, numbers }) {
  return operation ? "whole" : numbers;
}

/**
 * The options that the others leave no use for.
 * @param {Record<string, string>} options
 */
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

/** @param {Record<string, string>} options */
function queryOf(options) {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !unused(options).includes(name)));
}

/**
 * How a sheet with these options writes its numbers, by the service's name for it.
 * @param {Record<string, string>} options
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

/**
 * The order, the difficulty and whatever else is not as usual, in the form's own words.
 * @param {Record<string, string>} query
 */
function inWords(query) {
  const changed = controlsOf(view.form).filter(({ name }) => query[name] && query[name] !== DEFAULTS[name]);
  const others = changed.filter(({ name }) => name !== "n" && name !== "difficulty");
  const settings = others.map((control) =>
    control.type === "checkbox"
      ? labelOf(control)
      : `${labelOf(control)}: ${valueInWords(control, query[control.name])}`,
  );
  return [`${query.n}×${query.n}, ${query.difficulty}`, ...settings].join(". ");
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
  const operation = operationOf(options.operation);
  options.operation = operation.id;
  form.fill(options);
  showOperation(view.root, operation);
  for (const control of controlsOf(view.form)) {
    control.closest("label")?.toggleAttribute("hidden", unused(options).includes(control.name));
  }
  if (Object.keys(MORE).some((name) => queryOf(options)[name])) {
    showMore(true);
  }
  view.redraw(async (signal) => {
    const made = await json(address("puzzles", queryOf({ ...options, seed: state.seed })), signal);
    /** @type {import("./game.js").Puzzle} */
    const puzzle = made.puzzles[0];
    const totalShown = options.total !== "hidden";
    sheet = { ...options, seed: made.seed };
    const run =
      kindOfNumbers(options) || options.task
        ? []
        : puzzle.solution.flat().map((_, k) => String(BigInt(made.first) + BigInt(k) * BigInt(made.increment)));
    bank = run.length ? run : (puzzle.bank ?? []);
    const missing = kindOfNumbers(options) === "expressions" ? "Missing expressions" : "Missing numbers";
    view.part("#bank-label").textContent = run.length ? "Numbers to use" : missing;
    reveal("bank", bank.length > 0);
    xBox.value = state.x ?? "";
    const work = { written: unpackRow(state.written ?? ""), linesAdded: Number(state.added) || 0, xBox };
    game = new Game(puzzle, { bank: run, totalShown, notation: notationOf(options), operation }, work);
    const total = totalShown && !run.length ? ` The ${operation.result} is ${puzzle.magicConstant}.` : "";
    view.part(".rule").replaceChildren(...unbroken(made.rule + total));
    reveal("fill", !game.isCheck());
    reveal("check", game.isCheck());
    for (const grade of ["tricky", "hard"]) {
      reveal(grade, options.difficulty === grade && !game.isCheck());
    }
    reveal("x", game.asksForX());
    await respond(silence, signal);
    view.board.replaceChildren(game.grid.table);
  });
}

/**
 * Reads the grid, makes a move, and shows what comes of it.
 * @param {Move} move
 * @param {AbortSignal} signal
 */
async function respond(move, signal) {
  await game.read(signal);
  signal.throwIfAborted();
  const remark = await move(signal);
  keepWork();
  view
    .part(".bank")
    .replaceChildren(
      ...bank.map((number) =>
        game.numbers.includes(number)
          ? element("li", "used", number, element("span", "unseen", " used"))
          : element("li", "", number),
      ),
    );
  view.part(".sentence").replaceChildren(...unbroken(remark.sentence));
  if (remark.sentence) {
    bringIntoSight(view.part(".sentence"));
  }
  await game.show(remark, signal);
}

function keepWork() {
  const written = packRow(game.written()).replace(/_+$/, "");
  const state = { ...sheet, written, x: xBox.value.trim(), added: String(game.linesAdded || "") };
  inHand.set(keyOf(sheet), state);
  view.keep("inHand", [...inHand]);
  view.remember(state, false);
}
