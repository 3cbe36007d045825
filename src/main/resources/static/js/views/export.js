import { address, download, request, stream } from "../api.js";
import { field, find, onPress } from "../dom.js";

/**
 * The most rows that each format takes; a larger square is given as its window.
 * @type {Record<string, number>}
 */
const LONGEST_SIDE = { pdf: 40, tex: 100, svg: 200, png: 4096 };
const LONGEST_DOWNLOAD = 10000;
/** The most rows that the page holds in memory, to copy or to save. */
const LONGEST_HELD = 500;
/** A download of this many cells comes with a warning. */
const MANY_CELLS = 1_000_000;

/**
 * What to know before pressing Download, if anything.
 * @param {number} order
 * @param {boolean} whole whether the format takes all of the square
 */
function warningFor(order, whole) {
  if (!whole) {
    return "The square is too large for this format, so you get the window on show.";
  }
  const cells = order * order;
  return cells < MANY_CELLS
    ? ""
    : `Download fetches the whole square, not just the window on show. That is ${cells.toLocaleString("en")} cells, so the file is large.`;
}

/** Copies or downloads the square on show, in any format. */
export class Export {
  /** @type {import("../api.js").Query} */
  #square = {};
  /** @type {import("../api.js").Query} */
  #window = {};
  #root;

  /**
   * @param {import("../view.js").View} view
   * @param {import("../form.js").LiveForm} form
   */
  constructor(view, form) {
    this.#root = view.part(".export");
    field(this.#root, "format").addEventListener("change", () => this.#update());
    onPress(this.#root, "copy", () => view.deliver((signal) => this.#copy(form.applied(), signal)));
    const save = form.whenApplied(() => view.deliver((signal) => this.#download(signal)));
    find(this.#root, "a", HTMLAnchorElement).addEventListener("click", (event) => {
      event.preventDefault();
      save();
    });
  }

  /**
   * @param {import("../api.js").Query} square
   * @param {import("../api.js").Query} shown the rows and columns on show, if they are not all
   */
  offer(square, shown) {
    this.#square = square;
    this.#window = shown;
    this.#update();
  }

  /** @param {number} longest */
  #target(longest) {
    const choice = field(this.#root, "format").value;
    const format = choice === "path" ? "svg" : choice;
    const whole = Number(this.#square.n) <= Math.min(longest, LONGEST_SIDE[format] ?? longest);
    return {
      format,
      whole,
      url: address("squares", {
        ...this.#square,
        ...(whole ? {} : this.#window),
        format,
        path: choice === "path" ? "true" : "",
      }),
    };
  }

  #update() {
    const { format, whole, url } = this.#target(LONGEST_DOWNLOAD);
    find(this.#root, "a", HTMLAnchorElement).href = url;
    find(this.#root, '[name="copy"]', HTMLButtonElement).disabled = format === "npy" || format === "pdf";
    const warning = find(this.#root, ".notice", HTMLElement);
    warning.textContent = warningFor(Number(this.#square.n), whole);
    warning.hidden = !warning.textContent;
    this.#say("");
  }

  /**
   * A small file is fetched by the page, which can then wait for a busy service and report any failure.
   * @param {AbortSignal} signal
   */
  #download(signal) {
    this.#say("");
    const { whole, url } = this.#target(LONGEST_DOWNLOAD);
    return whole && Number(this.#square.n) > LONGEST_HELD ? stream(url, signal) : download(url, "", signal);
  }

  /**
   * Safari lets a page write to the clipboard only during the click. So nothing is awaited before the write, which is
   * given a promise of its content.
   * @param {Promise<boolean>} applied whether there is a square on show, once what was typed has taken effect
   * @param {AbortSignal} signal
   */
  async #copy(applied, signal) {
    this.#say("");
    if (!navigator.clipboard) {
      throw new Error("This browser lets a page copy only over HTTPS. Use Download instead.");
    }
    const type = this.#target(LONGEST_HELD).format === "png" ? "image/png" : "text/plain";
    const content = applied.then(async (isOnShow) => {
      if (!isOnShow) {
        throw new Error("There is no square to copy.");
      }
      const response = await request(this.#target(LONGEST_HELD).url, signal);
      return new Blob([await response.blob()], { type });
    });
    const writing = navigator.clipboard.write([new ClipboardItem({ [type]: content })]);
    const [fetched, written] = await Promise.allSettled([content, writing]);
    if (!(await applied)) {
      return; // The view's own error says why.
    }
    if (fetched.status === "rejected") {
      throw fetched.reason;
    }
    if (written.status === "rejected") {
      throw new Error("The browser did not let the page copy. Use Download instead.");
    }
    this.#say(this.#target(LONGEST_HELD).whole ? "Copied." : "Copied the window on show.");
  }

  /** @param {string} text */
  #say(text) {
    find(this.#root, ".hint", HTMLElement).textContent = text;
  }
}
