import { json } from "./api.js";
import { element, list } from "./dom.js";
import { Editor, LARGEST_EDITABLE } from "./editor.js";
import { explained } from "./properties.js";
import { View } from "./view.js";

/**
 * @typedef {object} Verdict
 * @property {boolean | null} magic
 * @property {string} summary
 * @property {string | null} magicConstant
 * @property {{rows: string[], columns: string[], diagonal: string, antidiagonal: string}} sums
 * @property {{kind: string, expected?: string, cells?: import("./api.js").Place[]}[]} problems
 * @property {(import("./api.js").Place & {expected: string})[] | null} repair
 * @property {string[] | null} properties
 * @property {{method: string, symmetry: string}[] | null} matches
 * @property {string[]} notes
 * @property {import("./api.js").Rows | null} square
 */

export const view = new View("check");
const result = view.part(".result");
const editor = new Editor(view, load, () => {
  view.cancel();
  unmark();
  view.remember({ grid: editor.text(), draft: 1 }, false);
});

view.form.addEventListener("submit", (event) => {
  event.preventDefault();
  view.go({ grid: editor.text() });
});

/** @param {Record<string, string>} state */
export function show(state) {
  editor.showText(state.grid ?? "__*__*__");
  unmark();
  if (state.grid !== undefined && !state.draft) {
    view.run(async (signal) =>
      judge(await json("squares/verify", signal, JSON.stringify({ square: editor.rows() })), true),
    );
  }
}

/** @param {string | File} body */
function load(body) {
  view.run(async (signal) => {
    unmark();
    /** @type {Verdict} */
    const verdict = await json("squares/verify", signal, body);
    const rows = verdict.square && verdict.square.length <= LARGEST_EDITABLE ? verdict.square : null;
    if (rows) {
      editor.show(rows);
    } else {
      view.board.replaceChildren(
        element(
          "p",
          "soft",
          `The grid is of order ${verdict.sums.rows.length}, too large to show. Press Clear to type another.`,
        ),
      );
    }
    view.remember(rows ? { grid: editor.text() } : {}, true);
    judge(verdict, rows !== null);
  });
}

function unmark() {
  result.replaceChildren();
  editor.grid.showTotals([], () => null);
  for (const name of ["off", "repeated", "lit"]) {
    editor.grid.mark(name, []);
  }
}

/**
 * @param {Verdict} verdict
 * @param {boolean} onGrid
 */
function judge(verdict, onGrid) {
  const matches = (verdict.matches ?? []).map(
    ({ method, symmetry }) => `The ${method} method makes it${symmetry === "identity" ? "" : `, after a ${symmetry}`}.`,
  );
  result.replaceChildren(
    verdict.magic
      ? element("h3", "good", "✓ Magic")
      : element("h3", "bad", verdict.magic === null ? "? The totals agree" : "✗ Not magic"),
    element("p", "verdict", verdict.summary),
    explained(verdict.properties ?? []),
    ...[...matches, ...verdict.notes].map((note) => element("p", "soft", note)),
  );
  if (onGrid) {
    markGrid(verdict);
  }
}

/** @param {Verdict} verdict */
function markGrid({ sums, problems, repair, magicConstant }) {
  const { grid } = editor;
  const totals = [...sums.rows, ...sums.columns, sums.diagonal, sums.antidiagonal];
  const expected = magicConstant ?? problems.find((problem) => problem.expected)?.expected;
  grid.showTotals(totals, (line) => totals[line] === expected);
  grid.mark(
    "off",
    grid
      .lines()
      .filter((_, line) => totals[line] !== expected)
      .flat(),
  );
  grid.mark(
    "repeated",
    problems.flatMap((problem) => problem.cells ?? []).map((cell) => grid.indexOf(cell)),
  );
  grid.mark(
    "lit",
    (repair ?? []).map((cell) => grid.indexOf(cell)),
  );
  const key = [];
  if (totals.some((total) => total !== expected)) {
    key.push("✗ marks a line with the wrong total.");
  }
  if (problems.some((problem) => problem.kind === "repeated")) {
    key.push("A wavy line marks a repeated number.");
  }
  result.append(list("ul", key, "soft"));
  if (repair?.length) {
    const button = element("button", "", "Make the repair");
    button.addEventListener("click", () => {
      for (const change of repair) {
        grid.inputs[grid.indexOf(change)].value = change.expected;
      }
      grid.inputs[grid.indexOf(repair[0])].focus();
      view.form.requestSubmit();
    });
    result.append(button);
  }
}
