import { address, json, Refusal } from "../api.js";
import { bringIntoSight, element, field, list } from "../dom.js";
import { Editor, LARGEST_EDITABLE } from "../editor.js";
import { requireValid } from "../errors.js";
import { Intake } from "../intake.js";
import { SUM } from "../operation.js";
import { offerPrint } from "../print.js";
import { uploadOf } from "../tab.js";
import { View } from "../view.js";
import { MarkBook } from "./markbook.js";
import { frameMove, markGrid, unmarkGrid } from "./marking.js";
import { reasons } from "./why.js";
import { amongOrderFour, explained, matchInWords, unbroken } from "./words.js";

/** @typedef {import("../tab.js").Upload} Upload */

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
 * @property {import("./marking.js").Divergence | null} divergence
 * @property {import("./words.js").Patterns | null} patterns
 * @property {string | null} frenicleIndex
 * @property {string | null} dudeneyGroup
 * @property {string} [unfollowed] why the chosen method could not be followed
 * @property {string[]} notes
 * @property {import("../api.js").Rows | null} square
 */

/** A grid cannot be checked against these methods, whose squares depend on moves or on a total. */
const NEED_MORE_THAN_AN_ORDER = ["uniform-step", "magician"];

export const view = new View("check", show);
const result = view.part(".result");
const following = field(view.form, "method");
/** The method that the grid was meant to follow, which is known before its choices have come. */
let method = "";
/** "1" while the grid is one from the list of marks, so that it is judged against what was set. */
let listed = "";
const editor = new Editor(view, () => {
  view.cancel();
  unmark();
  listed = editor.grid.values().some(Boolean) ? listed : "";
  view.remember({ ...editor.state(), method, listed, draft: "1" });
});
const markBook = new MarkBook(
  view,
  (square, name) => {
    put(square, uploadOf(name, JSON.stringify(square)), square.length);
    listed = "1";
    view.form.requestSubmit();
  },
  () => listed && check(),
  () => editor.operation(),
);
new Intake(view, editor, load, (source, files) => markBook.open(source, files));

view.form.addEventListener("submit", (event) => {
  event.preventDefault();
  view.remember({ ...editor.state(), method, listed });
  check();
});
following.addEventListener("input", () => {
  method = following.value;
  if (editor.grid.values().every(Boolean)) {
    view.form.requestSubmit();
  } else {
    view.remember({ ...view.state, method }, false);
  }
});
field(view.form, "operation").addEventListener("input", () => {
  markBook.markAgain();
  if (editor.grid.values().every(Boolean)) {
    view.form.requestSubmit();
  }
});

offerPrint(view, () => ({
  path: "squares/render",
  query: { totals: "true", operation: editor.operation().id },
  name: "square",
  body: editor.body(),
}));

/** @param {Record<string, string>} state */
function show(state) {
  method = state.method ?? "";
  listed = state.listed ?? "";
  offerMethods();
  const before = editor.operation();
  editor.showState(state);
  unmark();
  if (editor.operation() !== before) {
    markBook.markAgain();
  }
  markBook.restore();
  view.run(async (signal) => {
    if (state.upload && !editor.large()) {
      throw new Error("That grid was too large for a link to hold. Open its file again.");
    }
    if ((state.grid ?? state.upload) !== undefined && !state.draft) {
      await judgeGrid(signal);
    }
  });
}

async function offerMethods() {
  if (following.childElementCount === 1) {
    /** @type {{id: string, name: string, hasSteps: boolean}[]} */
    const methods = await json("methods", new AbortController().signal).catch(() => []);
    const choices = methods.filter((each) => each.hasSteps && !NEED_MORE_THAN_AN_ORDER.includes(each.id));
    const options = () =>
      choices.map((each) => new Option(each.id === "auto" ? "MATLAB's magic(n)" : each.name, each.id));
    following.replaceChildren(following.children[0], ...options());
    markBook.offerMethods(options());
  }
  following.value = method;
}

/** The methods make squares of sums, so a square of products follows none. */
function followed() {
  return editor.operation() === SUM ? method : "";
}

/**
 * A method that cannot be followed on this grid does not stop the verdict.
 * @param {BodyInit} body
 * @param {AbortSignal} signal
 * @returns {Promise<Verdict>}
 */
async function verify(body, signal) {
  try {
    return await json(
      address("squares/verify", { values: "text", method: followed(), operation: editor.operation().id }),
      signal,
      body,
    );
  } catch (failure) {
    if (!followed() || !(failure instanceof Refusal) || failure.kind === "blank-cells") {
      throw failure;
    }
    return { ...(await json("squares/verify?values=text", signal, body)), unfollowed: failure.message };
  }
}

function check() {
  unmark();
  view.run(judgeGrid);
}

/** @param {AbortSignal} signal */
async function judgeGrid(signal) {
  requireValid(view.form);
  const mark = listed && markBook.isSet() ? await markBook.markOf(editor.body(), signal) : null;
  try {
    await judge(await verify(editor.body(), signal), mark, signal);
  } catch (failure) {
    if (!(failure instanceof Refusal) || failure.kind !== "blank-cells") {
      throw failure;
    }
    await judgeUnfinished(failure, mark, signal);
  }
}

/**
 * A grid with blanks has no verdict, but its first wrong move is framed all the same.
 * @param {Refusal} refusal
 * @param {import("./batch.js").Entry | null} mark against what was set, if the grid is from the list
 * @param {AbortSignal} signal
 */
async function judgeUnfinished(refusal, mark, signal) {
  if (mark) {
    const summary = element("p", "verdict", mark.error ?? "");
    result.replaceChildren(headingOf(mark), summary, list("ul", frameMove(editor.grid, mark.divergence), "soft"));
    bringIntoSight(summary);
    return;
  }
  if (followed()) {
    const { verdicts } = await json(address("squares/verify/batch", { method }), signal, editor.body());
    result.replaceChildren(list("ul", frameMove(editor.grid, verdicts[0].divergence), "soft"));
  }
  throw refusal;
}

/** @param {import("./batch.js").Entry} mark */
function headingOf({ passes }) {
  return passes ? element("h3", "good", "✓ Passes") : element("h3", "bad", "✗ Does not pass");
}

/** @param {boolean | null} magic null if the sums agree, and it is not known whether numbers repeat */
function headingOfMagic(magic) {
  if (magic === null) {
    return element("h3", "bad", `? The ${editor.operation().result}s agree`);
  }
  return magic ? element("h3", "good", "✓ Magic") : element("h3", "bad", "✗ Not magic");
}

/**
 * @param {Upload} upload
 * @param {AbortSignal} signal
 */
async function load(upload, signal) {
  // A paste is a square to try, and leaves the list of marks where it is.
  if (!upload.isPasted) {
    markBook.close();
  }
  const verdict = await verify(upload.body, signal).catch((refusal) => loadMany(upload, refusal, signal));
  if (verdict) {
    put(verdict.square, upload, verdict.sums.rows.length);
    view.remember({ ...editor.state(), method });
    await judge(verdict, null, signal);
  }
}

/**
 * Lists the squares of a file that was refused as one, if it holds several. Otherwise the refusal stands.
 * @param {Upload} upload
 * @param {unknown} refusal
 * @param {AbortSignal} signal
 */
async function loadMany(upload, refusal, signal) {
  if (!(refusal instanceof Refusal)) {
    throw refusal;
  }
  const several = refusal.waysOut.some((way) => way.parameter === "route");
  if (!several && !(await holdsMany(upload, signal))) {
    throw refusal;
  }
  await markBook.open(upload.name, [upload]);
}

/**
 * Whether an upload has two squares among its faults, or is a zip by another name.
 * @param {Upload} upload
 * @param {AbortSignal} signal
 */
async function holdsMany(upload, signal) {
  const url = address("squares/verify/batch", { operation: editor.operation().id });
  /** @type {Pick<import("./batch.js").Batch, "verdicts">} */
  const { verdicts } = await json(url, signal, upload.body).catch(() => ({ verdicts: [] }));
  return verdicts.filter((each) => each.square).length > 1 || verdicts.some((each) => each.file);
}

/**
 * @param {import("../api.js").Rows | null} square
 * @param {Upload} upload what to send again, if the square is too large to show
 * @param {number} order
 */
function put(square, upload, order) {
  if (square && order <= LARGEST_EDITABLE) {
    editor.show(square, upload.name);
  } else {
    editor.showLarge(upload, order);
  }
}

function unmark() {
  view.board.querySelector(".why")?.remove();
  result.replaceChildren();
  unmarkGrid(editor.grid);
}

/**
 * @param {Verdict} verdict
 * @param {import("./batch.js").Entry | null} mark against what was set, if the grid is from the list
 * @param {AbortSignal} signal
 */
async function judge(verdict, mark, signal) {
  const methods = verdict.matches?.length ? await json("methods", signal) : [];
  const notes = [...(verdict.matches ?? []).map((match) => matchInWords(match, methods)), ...verdict.notes];
  const properties = verdict.distinct && !verdict.repair?.length ? (verdict.properties ?? []) : [];
  const patterns = verdict.magic ? verdict.patterns : null;
  const summary = element("p", "verdict", ...unbroken(mark?.summary ?? mark?.error ?? verdict.summary));
  result.replaceChildren(
    mark ? headingOf(mark) : headingOfMagic(verdict.magic),
    summary,
    followed() && !verdict.letters && !mark
      ? element("p", "notice", verdict.unfollowed ?? verdict.divergence?.text ?? "It follows the method all the way.")
      : "",
    explained(properties),
    patterns
      ? element("p", "", `There are ${patterns.ways} ways to make ${verdict.magicConstant} from four cells.`)
      : "",
    amongOrderFour(verdict),
    ...notes.map((note) => element("p", "soft", note)),
  );
  if (verdict.square && !editor.large()) {
    const divergence = mark ? mark.divergence : verdict.divergence;
    result.append(...markGrid(editor, { ...verdict, divergence }, () => view.form.requestSubmit()));
    view.board.append(reasons(view, editor.grid, { square: verdict.square, properties, patterns }));
  }
  bringIntoSight(summary);
}
