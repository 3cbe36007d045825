import { address, download, json } from "../api.js";
import { controlsOf, element, field, onPress } from "../dom.js";
import { requireValid, withoutWaysOut } from "../errors.js";
import { packUploads, unpackUpload } from "../tab.js";
import { listed } from "./batch.js";

/** @typedef {import("../tab.js").Upload} Upload */

/** Marks many squares against what was set, lists them, and downloads the marks. */
export class MarkBook {
  /** @type {Upload[]} */
  #files = [];
  /** What to call the files, taken together. */
  #source = "";
  /** @type {Record<string, string>} What was set, by the name of each field. */
  #set;
  #marking = new AbortController();
  #view;
  #root;
  #onChoose;

  /**
   * @param {import("../view.js").View} view
   * @param {(square: import("../api.js").Rows, name: string) => void} onChoose is given a square from the list
   */
  constructor(view, onChoose) {
    this.#view = view;
    this.#root = view.part(".batch");
    this.#onChoose = onChoose;
    this.#set = view.kept("set") ?? {};
    this.#root.addEventListener("input", ({ target }) => {
      if ((target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && target.validity.valid) {
        this.#set[target.name] = target.value;
        view.keep("set", this.#set);
      }
      this.#mark();
    });
    onPress(this.#root, "marks", () =>
      view.deliver((signal) =>
        download(this.#address({ format: "csv" }), "marks.csv", signal, this.#body()).catch(withoutWaysOut),
      ),
    );
  }

  /** @param {HTMLOptionElement[]} options */
  offerMethods(options) {
    const choice = field(this.#root, "setMethod");
    choice.replaceChildren(choice.children[0], ...options);
    choice.value = this.#set.setMethod ?? "";
  }

  /**
   * @param {string} source
   * @param {Upload[]} files
   */
  async open(source, files) {
    this.#source = source;
    this.#files = files;
    this.#root.hidden = false;
    this.#fillFields();
    this.#mark();
    const packed = await packUploads(files);
    if (files === this.#files) {
      this.#view.keep("files", packed && { source, packed }, "the list of squares");
    }
  }

  /** Brings back the list that the tab kept over a reload. */
  restore() {
    const kept = this.#root.hidden && this.#view.kept("files");
    if (kept) {
      this.open(kept.source, kept.packed.map(unpackUpload));
    }
  }

  close() {
    this.#marking.abort();
    this.#files = [];
    this.#root.hidden = true;
    this.#view.keep("files", null);
    this.#fillFields();
  }

  #fillFields() {
    for (const control of controlsOf(this.#root)) {
      control.value = this.#set[control.name] ?? "";
    }
  }

  /** It runs beside the view's job, so that typing in the grid does not leave the list unmarked. */
  #mark() {
    this.#marking.abort();
    this.#marking = new AbortController();
    const { signal } = this.#marking;
    const marks = this.#view.part(".marks");
    const from = element("p", "soft", `From ${this.#source}.`);
    marks.replaceChildren(from);
    this.#view.deliver(async () => {
      try {
        const batch = await json(this.#address({ values: "text" }), signal, this.#body());
        const isSet = Object.values(this.#set).some(Boolean);
        marks.append(...listed(batch, isSet, (square, name) => this.#onChoose(square, `${name} of ${this.#source}`)));
      } catch (failure) {
        if (!signal.aborted) {
          withoutWaysOut(failure);
        }
      }
    });
  }

  /** @param {import("../api.js").Query} query */
  #address(query) {
    requireValid(this.#root);
    const { setOrder: n, setMethod: method, setProperty: require, setNumbers: numbers } = this.#set;
    return address("squares/verify/batch", { n, method, require, numbers, ...query });
  }

  /** One file goes by itself, so that its name is not repeated beside each of its squares. */
  #body() {
    if (this.#files.length === 1) {
      return this.#files[0].body;
    }
    const parts = new FormData();
    for (const { name, body } of this.#files) {
      parts.append("file", body, name);
    }
    return parts;
  }
}
