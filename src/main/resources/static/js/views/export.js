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
    onPress(
      this.#root,
      "copy",
      form.whenApplied(() => view.deliver((signal) => this.#copy(signal))),
    );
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
    this.#say(whole ? "" : "The square is too large for this format, so you get the window on show.");
  }

  /**
   * A small file is fetched by the page, which can then wait for a busy service and report any failure.
   * @param {AbortSignal} signal
   */
  #download(signal) {
    const { whole, url } = this.#target(LONGEST_DOWNLOAD);
    return whole && Number(this.#square.n) > LONGEST_HELD ? stream(url, signal) : download(url, "", signal);
  }

  /** @param {AbortSignal} signal */
  async #copy(signal) {
    if (!navigator.clipboard) {
      throw new Error("This browser lets a page copy only over HTTPS. Use Download instead.");
    }
    const { format, whole, url } = this.#target(LONGEST_HELD);
    const type = format === "png" ? "image/png" : "text/plain";
    const content = await (await request(url, signal)).blob();
    await navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([content], { type }) })]);
    this.#say(whole ? "Copied." : "Copied the window on show.");
  }

  /** @param {string} text */
  #say(text) {
    find(this.#root, ".hint", HTMLElement).textContent = text;
  }
}
