import { address, json, Refusal } from "../api.js";
import { element, field, list } from "../dom.js";
import { Editor, LARGEST_EDITABLE } from "../editor.js";
import { offerPrint } from "../print.js";
import { View } from "../view.js";
import { listed } from "./batch.js";
import { explained, matchInWords } from "./words.js";

/**
 * @typedef {object} Verdict
 * @property {boolean | null} magic
 * @property {boolean | null} distinct
 * @property {string} summary
 * @property {string | null} magicConstant
 * @property {string | null} requiredTotal
 * @property {Record<string, string> | null} letters
 * @property {{rows: string[], columns: string[], diagonal: string, antidiagonal: string}} sums
 * @property {{kind: string, expected?: string, cells?: import("../api.js").Place[]}[]} problems
 * @property {(import("../api.js").Place & {expected: string})[] | null} repair
 * @property {string[] | null} properties
 * @property {import("./words.js").Match[] | null} matches
 * @property {{found: import("../api.js").Place | null, expected: import("../api.js").Place, text: string} | null} divergence
 * @property {string[]} notes
 * @property {import("../api.js").Rows | null} square
 */

export const view = new View("check", show);
const result = view.part(".result");
const batch = view.part(".batch");
const following = field(view.form, "method");
/** The method that the grid was meant to follow, which is known before its choices have come. */
let method = "";
const editor = new Editor(view, load, () => {
  view.cancel();
  unmark();
  view.remember({ grid: editor.text(), method, draft: 1 }, false);
});

view.form.addEventListener("submit", (event) => {
  event.preventDefault();
  rememberGrid();
  check();
});
following.addEventListener("input", () => {
  method = following.value;
  if (editor.isLarge() || editor.grid.values().every(Boolean)) {
    view.form.requestSubmit();
  }
});

offerPrint(view, () => ({ path: "squares/render", query: { totals: "true" }, name: "square", body: editor.body() }));

/** @param {Record<string, string>} state */
function show(state) {
  method = state.method ?? "";
  offerMethods();
  editor.showText(state.grid ?? "__*__*__");
  unmark();
  if (state.grid !== undefined && !state.draft) {
    check();
  }
}

async function offerMethods() {
  if (following.childElementCount === 1) {
    /** @type {{id: string, name: string, hasSteps: boolean}[]} */
    const methods = await json("methods", new AbortController().signal).catch(() => []);
    const choices = methods.filter((each) => each.hasSteps && each.id !== "uniform-step");
    following.replaceChildren(
      following.children[0],
      ...choices.map((each) => new Option(each.id === "auto" ? "MATLAB's magic(n)" : each.name, each.id)),
    );
  }
  following.value = method;
}

function rememberGrid() {
  view.remember(editor.isLarge() ? { method } : { grid: editor.text(), method }, true);
}

/**
 * @param {string | File} body
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
function verify(body, signal) {
  return json(address("squares/verify", { values: "text", method }), signal, body);
}

function check() {
  view.run(async (signal) => {
    unmark();
    editor.requireOrder();
    await judge(await verify(editor.body(), signal), signal);
  });
}

/**
 * @param {string | File} body
 * @param {AbortSignal} signal
 */
async function load(body, signal) {
  unmark();
  batch.hidden = true;
  const verdict = await verify(body, signal).catch((refusal) => loadMany(body, refusal, signal));
  if (verdict) {
    put(verdict.square, body, verdict.sums.rows.length);
    rememberGrid();
    await judge(verdict, signal);
  }
}

/**
 * Lists the squares of a file that was refused as one, if it holds several. Otherwise the refusal stands.
 * @param {string | File} body
 * @param {unknown} refusal
 * @param {AbortSignal} signal
 */
async function loadMany(body, refusal, signal) {
  if (!(refusal instanceof Refusal)) {
    throw refusal;
  }
  const several = refusal.waysOut.some((way) => way.parameter === "route");
  /** @type {import("./batch.js").Batch} */
  const answer = await json("squares/verify/batch?values=text", signal, body).catch((failure) => {
    throw several ? failure : refusal;
  });
  if (!several && answer.verdicts.filter((each) => !each.error).length < 2) {
    throw refusal;
  }
  batch.hidden = false;
  batch.replaceChildren(
    ...listed(answer, (square) => {
      put(square, JSON.stringify(square), square.length);
      view.form.requestSubmit();
    }),
  );
}

/**
 * @param {import("../api.js").Rows | null} square
 * @param {string | File} body what to send again, if the square is too large to show
 * @param {number} order
 */
function put(square, body, order) {
  if (square && order <= LARGEST_EDITABLE) {
    editor.show(square);
  } else {
    editor.showLarge(body, order);
  }
}

function unmark() {
  result.replaceChildren();
  editor.grid.showTotals([], () => null);
  for (const name of ["off", "repeated", "lit", "strayed", "meant"]) {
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
    method && !verdict.letters
      ? element("p", "notice", verdict.divergence?.text ?? "It follows the method all the way.")
      : "",
    explained(verdict.distinct && !verdict.repair?.length ? (verdict.properties ?? []) : []),
    ...notes.map((note) => element("p", "soft", note)),
  );
  if (!editor.isLarge()) {
    markGrid(verdict);
  }
}

/** @param {Verdict} verdict */
function markGrid({ sums, problems, repair, magicConstant, requiredTotal, letters, divergence }) {
  const { grid } = editor;
  const totals = [...sums.rows, ...sums.columns, sums.diagonal, sums.antidiagonal];
  const changed = (repair ?? []).map((cell) => grid.indexOf(cell));
  // With a repair, the right total is that of the lines which it leaves alone, however few they are.
  const untouched = changed.length ? grid.lines().findIndex((line) => !line.some((k) => changed.includes(k))) : -1;
  const expected =
    requiredTotal ?? totals[untouched] ?? magicConstant ?? problems.find((problem) => problem.expected)?.expected;
  const agreed = requiredTotal !== null || totals.filter((total) => total === expected).length > 1;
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
  grid.mark("strayed", divergence?.found ? [grid.indexOf(divergence.found)] : []);
  grid.mark("meant", divergence ? [grid.indexOf(divergence.expected)] : []);
  const key = divergence ? ["A dashed frame marks where the method puts the number, and a solid one where it is."] : [];
  if (agreed && totals.some((total) => total !== expected)) {
    key.push(`✗ marks a line ${letters ? `that does not always add to ${expected}` : "with the wrong total"}.`);
  }
  if (problems.some((problem) => problem.kind === "repeated")) {
    key.push(`A wavy line marks a repeated ${letters ? "expression" : "number"}.`);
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
