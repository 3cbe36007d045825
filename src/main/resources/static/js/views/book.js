import { download, Refusal, request } from "../api.js";
import { bringIntoSight, field, find, onPress, onSingleClick } from "../dom.js";
import { requireValid, withoutWaysOut } from "../errors.js";
import { printChoices } from "../print.js";
import { SectionList } from "./sections.js";
import { counted } from "./words.js";

/** @typedef {import("./sections.js").Kind} Kind */

/** The fields for the whole book, by the service's names for them. */
const FIELDS = {
  title: "bookTitle",
  instructions: "bookInstructions",
  layout: "bookLayout",
  paper: "bookPaper",
  perPage: "bookPerPage",
  key: "bookKey",
};
const TYPING_PAUSE_MS = 400;

/** Sections of puzzles, gathered one at a time and downloaded together. */
export class Book {
  #sections;
  /** @type {string} It stays while there are sections, and names the files. */
  #seed;
  #view;
  #root;
  #proof = new AbortController();
  #proofTimer = 0;

  /**
   * @param {import("../view.js").View} view
   * @param {import("../form.js").LiveForm} form
   * @param {() => Kind | null} shown the kind of puzzle on show, with its seed; null if a book cannot hold it
   */
  constructor(view, form, shown) {
    const kept = view.kept("book") ?? { sections: [], seed: "" };
    this.#view = view;
    this.#root = view.part(".book");
    this.#seed = kept.seed;
    const kindOnShow = async () => ((await form.applied()) ? shown() : null);
    this.#sections = new SectionList(this.#root, kept.sections, kindOnShow, () => this.#changed());
    for (const [choice, name] of Object.entries(FIELDS)) {
      const control = field(this.#root, name);
      control.value = kept[choice] ?? control.value;
      control.addEventListener("input", () => this.#changed());
    }
    onSingleClick(
      view.part('button[name="add"]'),
      form.whenApplied(() => view.deliver(async () => this.#add(shown()))),
    );
    for (const format of ["pdf", "zip"]) {
      onPress(this.#root, format, () => view.deliver((signal) => this.#download(format, signal)));
    }
    this.#changed();
  }

  /** @param {Kind | null} kind */
  #add(kind) {
    if (!kind) {
      throw new Error("A book holds only squares.");
    }
    requireValid(this.#view.part(".print"));
    const { title, instructions, count } = printChoices(this.#view);
    if (!this.#sections.present().length) {
      this.#seed = kind.choices.seed;
    }
    this.#sections.add(kind, { title, instructions, count });
    bringIntoSight(this.#view.part(".book li:last-child"));
  }

  #choices() {
    return Object.fromEntries(
      Object.entries(FIELDS).map(([choice, name]) => [choice, field(this.#root, name).value.trim()]),
    );
  }

  #changed() {
    const { all } = this.#sections;
    const total = this.#sections.present().reduce((sum, { choices }) => sum + Number(choices.count), 0);
    this.#root.hidden = !all.length;
    this.#view.part(".book h3").textContent = `Your book: ${counted(total, "puzzle")}`;
    for (const format of ["pdf", "zip"]) {
      find(this.#root, `button[name="${format}"]`, HTMLButtonElement).disabled = !total;
    }
    this.#view.keep("book", { ...this.#choices(), sections: all, seed: this.#seed }, all.length ? "the book" : "");
    this.#proof.abort();
    this.#proof = new AbortController();
    clearTimeout(this.#proofTimer);
    this.#proofTimer = setTimeout(() => this.#showFault(this.#proof.signal), TYPING_PAUSE_MS);
  }

  /**
   * Has one puzzle of each section printed, to tell now what would be refused at the download. The section stays, since
   * the zip takes words that the PDF cannot print.
   * @param {AbortSignal} signal
   */
  async #showFault(signal) {
    const samples = this.#sections.present().map(({ choices }) => ({ ...choices, count: "1" }));
    const notice = this.#view.part(".book .fault");
    let fault = "";
    try {
      if (samples.length) {
        await (await request("puzzles/book?format=pdf", signal, this.#body(samples))).blob();
      }
    } catch (failure) {
      // Any other failure says nothing of the book.
      fault = failure instanceof Refusal ? `The PDF cannot be made. ${failure.message}` : "";
    }
    if (!signal.aborted && fault !== notice.textContent) {
      notice.textContent = fault;
    }
  }

  /** @param {import("./sections.js").Choices[]} sections */
  #body(sections) {
    const book = { ...this.#choices(), seed: this.#seed, sections };
    return JSON.stringify(book, (_, value) => (value === "" ? undefined : value));
  }

  /**
   * @param {string} format
   * @param {AbortSignal} signal
   */
  async #download(format, signal) {
    if (await this.#sections.finishEditing()) {
      const body = this.#body(this.#sections.present().map((section) => section.choices));
      const name = `magic-puzzle-book-${this.#seed}.${format}`;
      await download(`puzzles/book?format=${format}`, name, signal, body).catch(withoutWaysOut);
    }
  }
}
