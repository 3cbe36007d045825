import { address, json } from "../api.js";
import { bringIntoSight, element, field } from "../dom.js";
import { Editor } from "../editor.js";
import { requireValid } from "../errors.js";
import { Intake } from "../intake.js";
import { PRODUCT, SUM } from "../operation.js";
import { offerPrint } from "../print.js";
import { hasLetter, LONE_LETTER, readCells } from "../reader.js";
import { View } from "../view.js";
import { unbroken } from "./words.js";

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
 * @property {{square: import("../api.js").Rows, total: string | null, letters: Record<string, string>, inFirstSolution: Record<string, string> | null} | null} algebra
 * @property {string[]} notes
 */

const HEADINGS = { solved: "✓ Solved", impossible: "✗ Impossible", undecided: "? Undecided" };
const RELAXED = { integers: "Solved only with zero or negative numbers", any: "Solved only with fractions or repeats" };
const ONE_VALUE = "A letter that repeats has one value. If it only marks the blanks, set “A letter is” to “a blank”.";

export const view = new View("solve", show);
const result = view.part(".result");
const kind = field(view.form, "numbers");
const ownList = field(view.form, "list");
const date = field(view.form, "date");
const editor = new Editor(view, () => {
  showDate();
  unsolve();
});
new Intake(view, editor, async ({ name, body }, signal) => {
  editor.show(await readCells(body, editor.operation(), signal), name);
  showDate();
  submit(body);
});

view.form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(editor.body());
});
for (const name of ["sum", "numbers", "list", "require", "letters"]) {
  field(view.form, name).addEventListener("input", unsolve);
}

offerPrint(view, () => {
  const square = editor.grid.inputs.map((input) => input.value.trim() || input.placeholder || null);
  return {
    path: "squares/render",
    query: { operation: editor.operation().id },
    name: "square",
    body: JSON.stringify({ square }),
  };
});

// Day, month, century and year, as in Ramanujan's square for 22 December 1887.
date.addEventListener("input", () => {
  const [year, month, day] = date.value.split("-").map(Number);
  if (year >= 1000 && year <= 9999) {
    view.go({ grid: `${[day, month, Math.trunc(year / 100), year % 100].join("_")}*___*___*___`, ...rules() });
  } else {
    unsolve();
  }
});

function rules() {
  return {
    sum: field(view.form, "sum").value.trim(),
    numbers: (kind.value === "list" && ownList.value.trim()) || kind.value,
    require: field(view.form, "require").value,
    letters: field(view.form, "letters").value,
  };
}

/** @param {Record<string, string>} state */
function show(state) {
  editor.showState(state);
  showDate();
  field(view.form, "sum").value = state.sum ?? "";
  field(view.form, "require").value = state.require ?? "";
  field(view.form, "letters").value = state.letters ?? "";
  kind.value = state.numbers ?? "";
  if (kind.value === "list" || kind.value !== (state.numbers ?? "")) {
    ownList.value = kind.value ? "" : state.numbers;
    kind.value = "list";
  }
  unmark();
  if (state.grid !== undefined && !state.draft) {
    solve(editor.body());
  }
}

function unsolve() {
  view.cancel();
  unmark();
  view.remember({ ...editor.state(), ...rules(), draft: "1" });
}

/** Takes the answer away. */
function unmark() {
  result.replaceChildren();
  reveal([], [], "");
  if (kind.querySelector(":checked[hidden]")) {
    kind.value = "";
  }
  ownList.closest("label")?.toggleAttribute("hidden", kind.value !== "list");
}

/** Brings the date into step with the top row. */
function showDate() {
  const [day, month, century, year] = editor.grid.values().map((value) => (value ? value.padStart(2, "0") : ""));
  const shown = editor.grid.order === 4 ? `${century}${year}-${month}-${day}` : "";
  if (date.value !== shown || date.validity.badInput) {
    // The field empties itself if this is no date.
    date.value = /^\d{4}-\d\d-\d\d$/.test(shown) ? shown : "";
  }
}

/** @param {BodyInit} body the grid on show; sent as it was pasted or opened, it gets the reader's notes too */
function submit(body) {
  view.remember({ ...editor.state(), ...rules() });
  solve(body);
}

/** @param {BodyInit} body */
function solve(body) {
  view.run(async (signal) => {
    unmark();
    requireValid(view.form);
    const operation = editor.operation();
    const query = {
      ...rules(),
      require: operation === SUM ? rules().require : "",
      letters: hasUnknowns() ? "unknowns" : "",
      operation: operation.id,
      values: "text",
    };
    present(await json(address("squares/solve", query), signal, body));
  });
}

/** Whether each letter is to have one value. Left to the page, it has if any letter repeats. Products take no unknowns. */
function hasUnknowns() {
  if (editor.operation() === PRODUCT) {
    return false;
  }
  const letters = editor.grid.values().filter((value) => LONE_LETTER.test(value));
  const { letters: choice } = rules();
  return choice ? choice === "unknowns" : new Set(letters).size < letters.length;
}

/** @param {Outcome} outcome */
function present(outcome) {
  const { status, square, solutions, relaxed, algebra, cause, magicConstant, exhaustive, steps, notes } = outcome;
  const solution = (solutions[0] ?? relaxed?.solution ?? []).flat();
  const general = solution.length && algebra?.square.flat().some((cell) => cell && hasLetter(cell)) ? algebra : null;
  const total = general ? general.total : magicConstant;
  const behind = general?.square.flat() ?? solution;
  const [typed, clues] = [editor.grid.values(), square.flat()];
  const cameTo = solution.map((number, k) => ((typed[k] ? clues[k] === null : behind[k] !== number) ? number : ""));
  reveal(behind, cameTo, solution.length ? (total ?? "") : "");
  const only = exhaustive && !relaxed ? onlySolution(outcome) : "";
  const answer = [
    ...lettersInWords(outcome, cameTo),
    total ? `Every line ${editor.operation().comesTo} ${total}.` : "",
    only,
  ];
  const verdict = element("p", "verdict", ...unbroken(solution.length ? answer.join(" ").trim() : (cause ?? "")));
  const advice = status === "impossible" && !rules().letters && hasUnknowns() ? ONE_VALUE : "";
  const remarks = [(relaxed && cause) || "", advice, ...notes.filter((note) => !cause?.includes(note))].filter(Boolean);
  result.replaceChildren(
    heading(outcome),
    verdict,
    ...remarks.map((remark) => element("p", "soft", remark)),
    element("ol", "", ...steps.map((step) => element("li", "", ...unbroken(step.text)))),
  );
  bringIntoSight(verdict);
}

/**
 * Only a square whose numbers all differ is magic, and gets the tick.
 * @param {Outcome} outcome
 */
function heading({ status, solutions, relaxed }) {
  if (relaxed) return element("h3", "", RELAXED[relaxed.numbers]);
  const numbers = solutions[0]?.flat() ?? [];
  if (new Set(numbers).size < numbers.length) return element("h3", "", "Solved, but a number repeats");
  return element("h3", status === "solved" ? "good" : "bad", HEADINGS[status]);
}

/**
 * What each letter came to: first those that are fixed, then those that are only this solution's.
 * @param {Outcome} outcome
 * @param {string[]} cameTo the number in each cell that shows something else
 */
function lettersInWords({ algebra, exhaustive }, cameTo) {
  const asBlanks = editor.grid
    .values()
    .flatMap((value, k, all) =>
      LONE_LETTER.test(value) && cameTo[k] && all.indexOf(value) === all.lastIndexOf(value) ? [[value, cameTo[k]]] : [],
    );
  const found = algebra ? Object.entries({ ...algebra.inFirstSolution, ...algebra.letters }) : asBlanks;
  const isFixed = (/** @type {string[]} */ [letter]) => exhaustive || algebra?.letters[letter] !== undefined;
  const inWords = (/** @type {string[][]} */ pairs) => pairs.map((pair) => pair.join(" = ")).join(", ");
  const [fixed, free] = [inWords(found.filter(isFixed)), inWords(found.filter((pair) => !isFixed(pair)))];
  return [fixed && `${fixed}.`, free && `The small numbers are one solution, with ${free}.`].filter(Boolean);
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
  const any = editor.operation() === PRODUCT ? "positive numbers" : "numbers";
  return rule ? `This is the only solution ${rule}.` : `This is the only solution, whatever ${any} are allowed.`;
}

/**
 * Shows a solution without touching what was typed.
 * @param {(string | null)[]} behind what stands behind each empty cell
 * @param {string[]} cameTo the small number in the corner of each cell that shows letters
 * @param {string} total
 */
function reveal(behind, cameTo, total) {
  const { grid } = editor;
  grid.inputs.forEach((input, k) => {
    input.placeholder = behind[k] ?? "";
    grid.cells[k].dataset.cameTo = cameTo[k] ?? "";
  });
  grid.fit([...behind, ...grid.values()]);
  grid.mark(
    "given",
    grid.values().flatMap((value, k) => (behind.length && value ? [k] : [])),
  );
  grid.showTotals(
    grid.lines().map(() => total),
    () => true,
  );
}
