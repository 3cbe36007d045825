import { address, json } from "../api.js";
import { element, field, list } from "../dom.js";
import { Editor } from "../editor.js";
import { offerPrint } from "../print.js";
import { View } from "../view.js";

/**
 * @typedef {object} Outcome
 * @property {"solved" | "impossible" | "undecided"} status
 * @property {string | null} magicConstant
 * @property {string} numbers
 * @property {boolean} exhaustive
 * @property {import("../api.js").Rows} square
 * @property {string[][][]} solutions
 * @property {import("../api.js").Step[]} steps
 * @property {string | null} cause
 * @property {{numbers: "integers" | "any", solution: string[][]} | null} relaxed
 * @property {{clues: import("../api.js").Rows, square: import("../api.js").Rows, total: string | null, letters: Record<string, string>} | null} algebra
 * @property {string[]} notes
 */

const HEADINGS = { solved: "✓ Solved", impossible: "✗ Impossible", undecided: "? Undecided" };
const RELAXED = { integers: "✓ Solved, with zero or negative numbers", any: "✓ Solved, with fractions or repeats" };

export const view = new View("solve", show);
const result = view.part(".result");
const kind = field(view.form, "numbers");
const ownList = field(view.form, "list");
const date = field(view.form, "date");
const editor = new Editor(view, load, unsolve);

view.form.addEventListener("submit", (event) => {
  event.preventDefault();
  view.remember({ grid: editor.text(), ...rules() }, true);
  solve();
});
for (const name of ["sum", "numbers", "list", "require", "letters"]) {
  field(view.form, name).addEventListener("input", unsolve);
}

offerPrint(view, () => {
  const square = editor.grid.inputs.map((input) => input.value.trim() || input.placeholder || null);
  return { path: "squares/render", query: {}, name: "square", body: JSON.stringify({ square }) };
});

// Day, month, century and year, as in Ramanujan's square for 22 December 1887.
date.addEventListener("input", () => {
  const [year, month, day] = date.value.split("-").map(Number);
  if (year >= 1000 && year <= 9999) {
    view.go({ grid: `${[day, month, Math.trunc(year / 100), year % 100].join("_")}*___*___*___` });
  }
});

function rules() {
  return {
    sum: field(view.form, "sum").value.trim(),
    numbers: kind.value === "list" ? ownList.value.trim() : kind.value,
    require: field(view.form, "require").value,
    letters: field(view.form, "letters").value,
  };
}

/** @param {Record<string, string>} state */
function show(state) {
  editor.showText(state.grid ?? "__*__*__");
  field(view.form, "sum").value = state.sum ?? "";
  field(view.form, "require").value = state.require ?? "";
  field(view.form, "letters").value = state.letters ?? "";
  kind.value = state.numbers ?? "";
  if (kind.value !== (state.numbers ?? "")) {
    kind.value = "list";
    ownList.value = state.numbers;
  }
  unmark();
  if (state.grid !== undefined && !state.draft) {
    solve();
  }
}

function unsolve() {
  view.cancel();
  unmark();
  view.remember({ grid: editor.text(), ...rules(), draft: 1 }, false);
}

/** Takes the answer away, and brings the fields into step with the grid. */
function unmark() {
  result.replaceChildren();
  reveal(null, "");
  ownList.closest("label")?.toggleAttribute("hidden", kind.value !== "list");
  const [day, month, century, year] = editor.grid.values().map((value) => (value ? value.padStart(2, "0") : ""));
  const shown = editor.grid.order === 4 ? `${century}${year}-${month}-${day}` : "";
  if (date.value !== shown) {
    // The field empties itself if this is no date.
    date.value = /^\d{4}-\d\d-\d\d$/.test(shown) ? shown : "";
  }
}

function solve() {
  view.run(async (signal) => {
    unmark();
    editor.requireOrder();
    present(await json(address("squares/solve", { ...rules(), values: "text" }), signal, editor.body()));
  });
}

/**
 * @param {string | File} body
 * @param {AbortSignal} signal
 */
async function load(body, signal) {
  /** @type {Outcome} */
  const outcome = await json(address("squares/solve", { ...rules(), values: "text" }), signal, body);
  editor.show(outcome.algebra?.clues ?? outcome.square);
  unmark();
  view.remember({ grid: editor.text(), ...rules() }, true);
  present(outcome);
}

/** @param {Outcome} outcome */
function present(outcome) {
  const { status, square, solutions, relaxed, algebra, cause, magicConstant, exhaustive, steps, notes } = outcome;
  const general = solutions.length && algebra && !algebra.square.flat().includes(null) ? algebra : null;
  const solution = (general?.square ?? solutions[0] ?? relaxed?.solution)?.flat() ?? null;
  const total = general?.total ?? magicConstant;
  const letters = Object.entries(algebra?.letters ?? {}).map(([letter, value]) => `${letter} = ${value}.`);
  const only = exhaustive ? onlySolution(outcome) : general ? "" : "There may be other solutions.";
  // A letter, or a 0, that was taken as a blank makes way for its number.
  (algebra?.clues ?? square).flat().forEach((clue, k) => {
    editor.grid.inputs[k].value = clue === null ? "" : editor.grid.inputs[k].value;
  });
  reveal(solution, total ?? "");
  result.replaceChildren(
    element("h3", solution ? "good" : "bad", relaxed ? RELAXED[relaxed.numbers] : HEADINGS[status]),
    element("p", "verdict", cause ?? [...letters, total ? `Every line adds to ${total}.` : "", only].join(" ").trim()),
    ...notes.filter((note) => !cause?.includes(note)).map((note) => element("p", "soft", note)),
    list(
      "ol",
      steps.map((step) => step.text),
    ),
  );
}

/** @param {Outcome} outcome */
function onlySolution({ numbers, square, solutions }) {
  const positive = solutions.flat(2).every((number) => Number(number) > 0);
  const rule = {
    normal: `with the numbers 1 to ${square.length ** 2}`,
    list: "with these numbers",
    distinct: positive ? "with different whole numbers above 0" : "with different whole numbers",
    integers: "with different whole numbers",
  }[numbers];
  return rule ? `This is the only solution ${rule}.` : "This is the only solution, whatever numbers are allowed.";
}

/**
 * Shows a solution behind the empty cells, so that the clues stay the only numbers typed.
 * @param {(string | null)[] | null} solution
 * @param {string} total
 */
function reveal(solution, total) {
  const { grid } = editor;
  grid.inputs.forEach((input, k) => {
    input.placeholder = solution?.[k] ?? "";
  });
  grid.fit([...(solution ?? []), ...grid.values()]);
  grid.mark(
    "given",
    grid.values().flatMap((value, k) => (solution && value ? [k] : [])),
  );
  grid.showTotals(solution ? grid.lines().map(() => total) : [], () => true);
}
