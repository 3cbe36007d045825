import { element } from "../dom.js";
import { failingFirst, opener, ticked } from "./paged.js";

/**
 * @typedef {object} Entry
 * @property {string} index
 * @property {string | null} file
 * @property {string} place
 * @property {string | null} title
 * @property {boolean} passes
 * @property {string} [error]
 * @property {string} [summary]
 * @property {import("./marking.js").Divergence | null} divergence
 * @property {import("../api.js").Rows} [square]
 */

/**
 * @typedef {object} Batch
 * @property {string} count
 * @property {string} magic
 * @property {string} passed
 * @property {string} different
 * @property {string} differentUpToSymmetry
 * @property {string[]} notes
 * @property {import("./pupils.js").Submission[]} [submissions]
 * @property {Entry[]} verdicts
 */

/**
 * @typedef {(square: import("../api.js").Rows, name: string) => void} Open puts a square from a list in the grid
 */

const AT_A_TIME = 50;

/**
 * The counts of many squares, and a list of their verdicts with the failing ones first.
 * @param {Batch} batch
 * @param {boolean} isSet whether more was set than that they be magic
 * @param {Open} open
 */
export function listed({ count, magic, passed, different, differentUpToSymmetry, notes, verdicts }, isSet, open) {
  const [all, good, distinct, turned] = [count, passed, different, differentUpToSymmetry].map((number) =>
    Number(number).toLocaleString("en"),
  );
  const [one, many] = isSet ? ["passes", "pass"] : ["is magic", "are magic"];
  return [
    element("h3", passed === count ? "good" : "bad", `${good} of ${all} squares ${passed === "1" ? one : many}`),
    Number(magic) > 1
      ? element(
          "p",
          "",
          `Different ones among ${isSet ? "the magic squares" : "those"}: ${distinct}, or ${turned} if rotations and reflections count as the same.`,
        )
      : "",
    element("div", "verdicts", ...failingFirst(verdicts, AT_A_TIME, (entry) => item(entry, open))),
    notes.length
      ? element(
          "details",
          "soft",
          element("summary", "", "What was skipped or assumed"),
          ...notes.map((note) => element("p", "", note)),
        )
      : "",
  ];
}

/**
 * @param {Entry} entry
 * @param {Open} open
 */
function item({ index, place, title, error, passes, summary, square }, open) {
  const where = [`Square ${index}`, title && `“${title}”`, place];
  const words = [ticked(passes, where.filter(Boolean).join(", ")), " ", error ?? summary ?? ""];
  return element("li", "", square ? opener(words, () => open(square, `square ${index}`)) : element("p", "", ...words));
}
