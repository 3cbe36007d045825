import { element } from "../dom.js";

/**
 * @typedef {{index: string, file: string | null, place: string, title: string | null, error?: string, passes: boolean, summary?: string, square?: import("../api.js").Rows}} Entry
 * @typedef {{count: string, magic: string, passed: string, different: string, differentUpToSymmetry: string, notes: string[], verdicts: Entry[]}} Batch
 */

const AT_A_TIME = 50;

/**
 * The counts of many squares, and a list of their verdicts with the failing ones first.
 * @param {Batch} batch
 * @param {boolean} isSet whether more was set than that they be magic
 * @param {(square: import("../api.js").Rows, name: string) => void} open
 */
export function listed({ count, magic, passed, different, differentUpToSymmetry, notes, verdicts }, isSet, open) {
  const waiting = [...verdicts.filter((each) => !each.passes), ...verdicts.filter((each) => each.passes)];
  const list = element("ul");
  const more = element("button", "", "Show more");
  const addSome = () => {
    list.append(...waiting.splice(0, AT_A_TIME).map((entry) => item(entry, list, open)));
    more.hidden = !waiting.length;
  };
  more.addEventListener("click", addSome);
  addSome();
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
    element("div", "verdicts", list, more),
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
 * @param {HTMLElement} list
 * @param {(square: import("../api.js").Rows, name: string) => void} open
 */
function item({ index, file, place, title, error, passes, summary, square }, list, open) {
  // The place of a fault in a whole file is only that file's number.
  const where = [file ?? `Square ${index}`, title && `“${title}”`, place.startsWith("file") ? "" : place];
  const words = [
    element("strong", passes ? "good" : "bad", `${passes ? "✓" : "✗"} ${where.filter(Boolean).join(", ")}`),
    " ",
    error ?? summary ?? "",
  ];
  if (!square) {
    return element("li", "", element("p", "", ...words));
  }
  const button = element("button", "", ...words);
  button.addEventListener("click", () => {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.ariaCurrent = "true";
    open(square, file ? `“${file}”` : `square ${index}`);
  });
  return element("li", "", button);
}
