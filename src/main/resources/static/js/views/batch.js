import { element } from "../dom.js";

/**
 * @typedef {{index: string, place: string, title: string | null, error?: string, magic?: boolean, summary?: string, square?: import("../api.js").Rows}} Entry
 * @typedef {{count: string, magic: string, different: string, differentUpToSymmetry: string, notes: string[], verdicts: Entry[]}} Batch
 */

const AT_A_TIME = 50;

/**
 * The counts of a file of many squares, and a list of their verdicts with the failing ones first.
 * @param {Batch} batch
 * @param {(square: import("../api.js").Rows, name: string) => void} open
 */
export function listed({ count, magic, different, differentUpToSymmetry, notes, verdicts }, open) {
  const waiting = [...verdicts.filter((each) => !each.magic), ...verdicts.filter((each) => each.magic)];
  const list = element("ul");
  const more = element("button", "", "Show more");
  const addSome = () => {
    list.append(...waiting.splice(0, AT_A_TIME).map((entry) => item(entry, list, open)));
    more.hidden = !waiting.length;
  };
  more.addEventListener("click", addSome);
  addSome();
  const [all, good, distinct, turned] = [count, magic, different, differentUpToSymmetry].map((number) =>
    Number(number).toLocaleString("en"),
  );
  return [
    element("h3", magic === count ? "good" : "bad", `${good} of ${all} squares ${magic === "1" ? "is" : "are"} magic`),
    Number(magic) > 1
      ? element(
          "p",
          "",
          `Different ones among those: ${distinct}, or ${turned} if rotations and reflections count as the same.`,
        )
      : "",
    element("div", "verdicts", list, more),
    notes.length
      ? element(
          "details",
          "soft",
          element("summary", "", "How the file was read"),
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
function item({ index, place, title, error, magic, summary, square }, list, open) {
  const words = [
    element(
      "strong",
      magic ? "good" : "bad",
      `${magic ? "✓" : "✗"} Square ${index}, ${title ? `“${title}”, ` : ""}${place}`,
    ),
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
    open(square, `square ${index}`);
  });
  return element("li", "", button);
}
