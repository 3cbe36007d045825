import { element } from "../dom.js";
import { failingFirst, opener, ticked } from "./paged.js";

/**
 * @typedef {import("./batch.js").Entry} Entry
 * @typedef {import("./batch.js").Open} Open
 * @typedef {{name: string, passes: boolean, summary: string, squares: string[], marked: string[], notes: string[]}} Submission
 */

const AT_A_TIME = 200;
/** A program may print its grid after each of a thousand moves. */
const MOST_OTHERS = 50;

/**
 * A class: one mark for each pupil, with the squares that it rests on.
 * @param {Submission[]} submissions
 * @param {Entry[]} verdicts all of them, in the order of their indexes
 * @param {Open} open
 */
export function pupils(submissions, verdicts, open) {
  const passing = submissions.filter((each) => each.passes).length;
  const all = `${submissions.length} ${submissions.length === 1 ? "pupil" : "pupils"}`;
  return [
    element(
      "h3",
      passing === submissions.length ? "good" : "bad",
      `${passing} of ${all} ${passing === 1 ? "passes" : "pass"}`,
    ),
    element("div", "pupils", ...failingFirst(submissions, AT_A_TIME, (each) => pupil(each, verdicts, open))),
  ];
}

/**
 * @param {Submission} submission
 * @param {Entry[]} verdicts
 * @param {Open} open
 */
function pupil({ name, passes, summary, squares, marked, notes }, verdicts, open) {
  const entries = squares.map((index) => verdicts[Number(index) - 1]).filter((entry) => entry.square);
  const others = entries.filter((entry) => !marked.includes(entry.index));
  /** @type {(label: (entry: Entry) => string) => (entry: Entry) => HTMLElement} */
  const button = (label) => (entry) => opener([label(entry)], () => open(entry.square ?? [], `“${entry.file}”`));
  const ofMarked = entries
    .filter((entry) => marked.includes(entry.index))
    .map(button((entry) => `Open order ${entry.square?.length}`));
  const ofOthers = others.slice(-MOST_OTHERS).map(button((entry) => `${entry.file?.split("/").pop()}, ${entry.place}`));
  const othersInWords = others.length > MOST_OTHERS ? `The last ${MOST_OTHERS} other squares` : "Other squares";
  return element(
    "li",
    "",
    ticked(passes, name),
    element(
      "div",
      "",
      element("p", "", summary),
      ...notes.map((note) => element("p", "soft", note)),
      others.length
        ? element("details", "soft", element("summary", "", othersInWords), element("div", "buttons", ...ofOthers))
        : "",
    ),
    element("div", "buttons", ...ofMarked),
  );
}
