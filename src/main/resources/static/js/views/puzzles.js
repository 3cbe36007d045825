import { bringIntoSight, controlsOf, disclose, element, field, find, labelOf, onPress, valueInWords } from "../dom.js";
import { LiveForm } from "../form.js";
import { packRow, unpackRow } from "../link.js";
import { offerOperations, operationOf, showOperation } from "../operation.js";
import { hasSeparator } from "../paste.js";
import { offerPrint } from "../print.js";
import { View } from "../view.js";
import { Book } from "./book.js";
import { figureShape, figures } from "./figure-puzzles.js";
import { SQUARE } from "./square-puzzles.js";
import { unbroken } from "./words.js";

/**
 * @typedef {Record<string, string>} Options
 * @typedef {import("./game.js").Game} Game
 * @typedef {(signal: AbortSignal) => import("./game.js").Remark | Promise<import("./game.js").Remark>} Move
 * @typedef {{game: Game, seed: string, rule: string, bank: string[], bankLabel: string, mostPuzzles?: number}} Deal
 *   the bank is to cross off
 *
 * @typedef {object} Shape
 * @property {string} path the route that makes its puzzles
 * @property {number} fewestClues
 * @property {(options: Options) => string[]} unused the options that it, or the others, leave no use for
 * @property {(query: Options, options: Options, work: import("./game.js").Work, signal: AbortSignal) => Promise<Deal>} deal
 */

/** @type {Move} */
const silence = () => ({ sentence: "" });
/** The choices that wait behind a button. */
const MORE = { operation: "", clues: "", sum: "", maxSum: "", denominator: "", bank: "" };
/** @type {Record<string, string>} */
const DEFAULTS = {
  shape: "",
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
const shapeChoice = find(view.form, '[name="shape"]', HTMLSelectElement);
const clues = find(view.form, '[name="clues"]', HTMLInputElement);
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
  const start = game.board.inputs.indexOf(/** @type {HTMLInputElement} */ (event.target));
  if (start >= 0 && hasSeparator(text)) {
    event.preventDefault();
    view.run(async (signal) => {
      await game.write(await game.board.readPaste(text, start, signal), signal);
      await respond(silence, signal);
    });
  }
});
// A number of clues that suits one shape seldom suits another.
shapeChoice.addEventListener("input", () => {
  clues.value = "";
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
  mark: (signal) => game.mark(signal),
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
offerPrint(
  view,
  () => ({ path: shapeOf(sheet).path, query: queryOf(sheet), name: `magic-puzzles-${sheet.seed}` }),
  form,
);
new Book(view, form, () => (sheet.shape ? null : { choices: queryOf(sheet), words: inWords(queryOf(sheet)) }));

/** @param {number} largest */
function limitOrder(largest) {
  const order = field(view.form, "n");
  order.value = String(Math.min(Math.max(Number(order.value), 3), largest));
}

/** @param {number} [most] how many different puzzles of the kind there are, if they are few */
function limitCount(most = Number.POSITIVE_INFINITY) {
  const count = find(view.root, '.print [name="count"]', HTMLInputElement);
  if (count.valueAsNumber > most) {
    count.valueAsNumber = most;
  }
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

/** @param {Options} options */
function shapeOf({ shape }) {
  return shape ? figureShape(shape) : SQUARE;
}

/**
 * What the shape's route is asked.
 * @param {Options} options with any seed
 * @returns {Options}
 */
function queryOf({ seed, ...options }) {
  const left = ["shape", ...shapeOf(options).unused(options)];
  return { ...Object.fromEntries(Object.entries(options).filter(([name]) => !left.includes(name))), seed };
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
  const asked = Object.fromEntries(Object.entries(DEFAULTS).map(([name, usual]) => [name, state[name] || usual]));
  const options = { ...asked, operation: operationOf(asked.operation).id };
  showOptions(options);
  view.redraw(async (signal) => {
    const work = { written: unpackRow(state.written ?? ""), linesAdded: Number(state.added) || 0, xBox };
    const [deal] = await Promise.all([
      shapeOf(options).deal(queryOf({ ...options, seed: state.seed }), options, work, signal),
      offerShapes(asked.shape, signal),
    ]);
    ({ game, bank } = deal);
    sheet = { ...options, seed: deal.seed };
    xBox.value = state.x ?? "";
    view.part(".rule").replaceChildren(...unbroken(deal.rule));
    view.part("#bank-label").textContent = deal.bankLabel;
    limitCount(deal.mostPuzzles);
    reveal("bank", bank.length > 0);
    reveal("fill", !game.isCheck());
    reveal("check", game.isCheck());
    for (const grade of ["tricky", "hard"]) {
      reveal(grade, queryOf(sheet).difficulty === grade && !game.isCheck());
    }
    reveal("x", game.asksForX());
    await respond(silence, signal);
    view.board.replaceChildren(game.board.root);
  });
}

/**
 * Fills in the form, and hides the controls that do not apply.
 * @param {Options} options
 */
function showOptions(options) {
  const shape = shapeOf(options);
  form.fill(options);
  showOperation(view.root, operationOf(options.operation));
  for (const control of controlsOf(view.form)) {
    control.closest("label")?.toggleAttribute("hidden", shape.unused(options).includes(control.name));
  }
  clues.min = String(shape.fewestClues);
  reveal("square", shape === SQUARE);
  reveal("figure", shape !== SQUARE);
  if (Object.keys(MORE).some((name) => queryOf(options)[name])) {
    showMore(true);
  }
}

/**
 * Adds the service's figures to the choice of shapes, the first time.
 * @param {string} chosen
 * @param {AbortSignal} signal
 */
async function offerShapes(chosen, signal) {
  const all = await figures(signal);
  if (shapeChoice.length === 1) {
    shapeChoice.append(...all.map(({ id, name }) => new Option(name, id)));
    shapeChoice.value = chosen;
  }
}

/**
 * Reads the board, makes a move, and shows what comes of it.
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
