import { download } from "../api.js";
import { bringIntoSight, element, field, onPress } from "../dom.js";
import { requireValid, withoutWaysOut } from "../errors.js";
import { printChoices } from "../print.js";

/**
 * @typedef {Record<string, string>} Choices
 * @typedef {{choices: Choices, words: string}} Section what is asked of the service, and the same for the reader
 */

/** Sections of puzzles, gathered one at a time and downloaded together. */
export class Book {
  /** @type {Section[]} */
  #sections;
  /** @type {string} It stays while there are sections, so that the PDF and the zip hold the same puzzles. */
  #seed;
  #view;
  #root;
  #title;
  #addButton;

  /**
   * @param {import("../view.js").View} view
   * @param {import("../form.js").LiveForm} form
   * @param {() => Section} shown the kind of puzzle on show, with its seed
   */
  constructor(view, form, shown) {
    const kept = view.kept("book") ?? { sections: [], seed: "", title: "" };
    this.#view = view;
    this.#root = view.part(".book");
    this.#sections = kept.sections;
    this.#seed = kept.seed;
    this.#title = field(this.#root, "bookTitle");
    this.#title.value = kept.title;
    this.#title.addEventListener("input", () => this.#keep());
    this.#addButton = onPress(
      view.root,
      "add",
      form.whenApplied(() => view.deliver(async () => this.#add(shown()))),
    );
    for (const format of ["pdf", "zip"]) {
      onPress(this.#root, format, () => view.deliver((signal) => this.#download(format, signal)));
    }
    this.#draw();
  }

  /** @param {Section} section */
  #add({ choices: { seed, ...kind }, words }) {
    requireValid(this.#view.root);
    const { title, instructions, count } = printChoices(this.#view);
    this.#seed = this.#sections.length ? this.#seed : seed;
    this.#sections.push({ choices: { ...kind, title, instructions, count }, words });
    this.#draw();
    bringIntoSight(this.#root);
  }

  #draw() {
    const total = this.#sections.reduce((sum, { choices }) => sum + Number(choices.count), 0);
    this.#root.hidden = !this.#sections.length;
    this.#view.part(".book h3").textContent = `Your book: ${puzzles(total)}`;
    this.#view.part(".book ol").replaceChildren(...this.#sections.map((section, k) => this.#item(section, k)));
    this.#keep();
  }

  /**
   * @param {Section} section
   * @param {number} index
   */
  #item({ choices: { title, count }, words }, index) {
    const remove = element("button", "", "Remove");
    remove.ariaLabel = `Remove section ${index + 1}`;
    remove.addEventListener("click", () => {
      this.#sections.splice(index, 1);
      this.#draw();
      this.#addButton.focus();
    });
    const heading = element("strong", "", `${title ? `${title}: ` : ""}${puzzles(Number(count))}`);
    return element("li", "", element("p", "", heading, " ", element("span", "soft", words)), remove);
  }

  #keep() {
    const book = { sections: this.#sections, seed: this.#seed, title: this.#title.value };
    this.#view.keep("book", book, this.#sections.length ? "the book" : "");
  }

  /**
   * @param {string} format
   * @param {AbortSignal} signal
   */
  async #download(format, signal) {
    const { paper, key } = printChoices(this.#view);
    const sections = this.#sections.map((section) => section.choices);
    const book = { title: this.#title.value.trim(), seed: this.#seed, paper, key, sections };
    const body = JSON.stringify(book, (_, value) => (value === "" ? undefined : value));
    const name = `magic-puzzle-book-${this.#seed}.${format}`;
    await download(`puzzles/book?format=${format}`, name, signal, body).catch(withoutWaysOut);
  }
}

/** @param {number} count */
function puzzles(count) {
  return `${count} ${count === 1 ? "puzzle" : "puzzles"}`;
}
