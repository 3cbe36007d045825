import { json } from "../api.js";
import { element, list } from "../dom.js";
import { Editor, LARGEST_EDITABLE } from "../editor.js";
import { offerPrint } from "../print.js";
import { View } from "../view.js";
import { explained, matchInWords } from "./words.js";

/**
 * @typedef {object} Verdict
 * @property {boolean | null} magic
 * @property {boolean | null} distinct
 * @property {string} summary
 * @property {string | null} magicConstant
 * @property {{rows: string[], columns: string[], diagonal: string, antidiagonal: string}} sums
 * @property {{kind: string, expected?: string, cells?: import("../api.js").Place[]}[]} problems
 * @property {(import("../api.js").Place & {expected: string})[] | null} repair
 * @property {string[] | null} properties
 * @property {import("./words.js").Match[] | null} matches
 * @property {string[]} notes
 * @property {import("../api.js").Rows | null} square
 */

const VERIFY = "squares/verify?values=text";

export const view = new View("check", show);
const result = view.part(".result");
const editor = new Editor(view, load, () => {
  view.cancel();
  unmark();
  view.remember({ grid: editor.text(), draft: 1 }, false);
});

view.form.addEventListener("submit", (event) => {
  event.preventDefault();
  view.remember(editor.isLarge() ? {} : { grid: editor.text() }, true);
  check();
});

offerPrint(view, () => ({ path: "squares/render", query: { totals: "true" }, name: "square", body: editor.body() }));

/** @param {Record<string, string>} state */
function show(state) {
  editor.showText(state.grid ?? "__*__*__");
  unmark();
  if (state.grid !== undefined && !state.draft) {
    check();
  }
}

function check() {
  view.run(async (signal) => {
    unmark();
    editor.requireOrder();
    await judge(await json(VERIFY, signal, editor.body()), signal);
  });
}

/**
 * @param {string | File} body
 * @param {AbortSignal} signal
 */
async function load(body, signal) {
  unmark();
  /** @type {Verdict} */
  const verdict = await json(VERIFY, signal, body);
  if (verdict.square && verdict.square.length <= LARGEST_EDITABLE) {
    editor.show(verdict.square);
  } else {
    editor.showLarge(body, verdict.sums.rows.length);
  }
  view.remember(editor.isLarge() ? {} : { grid: editor.text() }, true);
  await judge(verdict, signal);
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
 * @param {AbortSignal} signal
 */
async function judge(verdict, signal) {
  const methods = verdict.matches?.length ? await json("methods", signal) : [];
  const notes = [...(verdict.matches ?? []).map((match) => matchInWords(match, methods)), ...verdict.notes];
  result.replaceChildren(
    verdict.magic
      ? element("h3", "good", "✓ Magic")
      : element("h3", "bad", verdict.magic === null ? "? The totals agree" : "✗ Not magic"),
    element("p", "verdict", verdict.summary),
    explained(verdict.distinct && !verdict.repair?.length ? (verdict.properties ?? []) : []),
    ...notes.map((note) => element("p", "soft", note)),
  );
  if (!editor.isLarge()) {
    markGrid(verdict);
  }
}

/** @param {Verdict} verdict */
function markGrid({ sums, problems, repair, magicConstant }) {
  const { grid } = editor;
  const totals = [...sums.rows, ...sums.columns, sums.diagonal, sums.antidiagonal];
  const changed = (repair ?? []).map((cell) => grid.indexOf(cell));
  // With a repair, the right total is that of the lines which it leaves alone, however few they are.
  const untouched = changed.length ? grid.lines().findIndex((line) => !line.some((k) => changed.includes(k))) : -1;
  const expected = totals[untouched] ?? magicConstant ?? problems.find((problem) => problem.expected)?.expected;
  const agreed = totals.filter((total) => total === expected).length > 1;
  grid.showTotals(totals, (line) => (agreed ? totals[line] === expected : null));
  grid.mark(
    "off",
    grid.lines().flatMap((cells, line) => (agreed && totals[line] !== expected ? cells : [])),
  );
  grid.mark(
    "repeated",
    problems.flatMap((problem) => problem.cells ?? []).map((cell) => grid.indexOf(cell)),
  );
  grid.mark("lit", changed);
  const key = [];
  if (agreed && totals.some((total) => total !== expected)) {
    key.push("✗ marks a line with the wrong total.");
  }
  if (problems.some((problem) => problem.kind === "repeated")) {
    key.push("A wavy line marks a repeated number.");
  }
  result.append(list("ul", key, "soft"));
  if (repair?.length) {
    const button = element("button", "", "Make the repair");
    button.addEventListener("click", () => {
      const rows = editor.rows();
      for (const { row, column, expected } of repair) {
        rows[Number(row) - 1][Number(column) - 1] = expected;
      }
      editor.show(rows);
      editor.grid.inputs[changed[0]].focus();
      view.form.requestSubmit();
    });
    result.append(button);
  }
}
