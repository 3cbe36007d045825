import { address, download, json } from "../api.js";
import { controlsOf, element, field, onPress } from "../dom.js";
import { requireValid, withoutWaysOut } from "../errors.js";
import { SUM } from "../operation.js";
import { packUploads, unpackUpload } from "../tab.js";
import { listed } from "./batch.js";
import { pupils } from "./pupils.js";

/**
 * @typedef {import("../tab.js").Upload} Upload
 * @typedef {object} Pile some files, and what was set for them
 * @property {string} source what to call the files, taken together
 * @property {Upload[]} files
 * @property {Record<string, string>} set by the name of each field
 */

/** Marks many squares against what was set, lists them, and downloads the marks. */
export class MarkBook {
  /** @type {Pile | null} */
  #pile = null;
  /** @type {Pile | null} The one that was on show before, to go back to. */
  #earlier = null;
  #isAClass = false;
  #marking = new AbortController();
  #view;
  #root;
  #back;
  #onChoose;
  #operation;

  /**
   * @param {import("../view.js").View} view
   * @param {import("./batch.js").Open} onChoose is given a square from the list
   * @param {() => void} onSet is told when what was set changes
   * @param {() => import("../operation.js").Operation} operation
   */
  constructor(view, onChoose, onSet, operation) {
    this.#operation = operation;
    this.#view = view;
    this.#root = view.part(".batch");
    this.#onChoose = onChoose;
    this.#root.addEventListener("input", ({ target }) => {
      const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
      if (this.#pile && isField && target.validity.valid) {
        this.#pile.set[target.name] = target.value.trim();
        view.keep("set", this.#pile.set);
      }
      onSet();
      this.#mark();
    });
    onPress(this.#root, "marks", () =>
      view.deliver((signal) => {
        const query = { format: "csv", per: this.#isAClass ? "submission" : "square" };
        return download(this.#address(query), "marks.csv", signal, this.#body()).catch(withoutWaysOut);
      }),
    );
    this.#back = onPress(view.root, "back", () => this.#show(this.#earlier));
  }

  /** @param {HTMLOptionElement[]} options */
  offerMethods(options) {
    const choice = field(this.#root, "setMethod");
    choice.replaceChildren(choice.children[0], ...options);
    choice.value = this.#pile?.set.setMethod ?? "";
  }

  /**
   * New files start with nothing set, so that the last lesson's task is never applied to them.
   * @param {string} source
   * @param {Upload[]} files
   */
  open(source, files) {
    return this.#show({ source, files, set: {} });
  }

  /** Brings back the list that the tab kept over a reload. */
  restore() {
    const kept = !this.#pile && this.#view.kept("files");
    if (kept) {
      this.#show({ source: kept.source, files: kept.packed.map(unpackUpload), set: this.#view.kept("set") ?? {} });
    }
  }

  /** For when the operation has changed. */
  markAgain() {
    if (this.#pile) {
      this.#mark();
    }
  }

  close() {
    if (this.#pile) {
      this.#show(null);
    }
  }

  /** Whether a list is on show, and more was set for it than that its squares be magic. */
  isSet() {
    return Object.values(this.#set()).some(Boolean);
  }

  /**
   * What was set. Methods, properties and runs of numbers apply only to sums.
   * @returns {Record<string, string | undefined>}
   */
  #set() {
    const set = this.#pile?.set ?? {};
    return this.#operation() === SUM ? set : { setOrder: set.setOrder, setFiles: set.setFiles };
  }

  /**
   * The mark of one grid against what was set.
   * @param {BodyInit} grid
   * @param {AbortSignal} signal
   * @returns {Promise<import("./batch.js").Entry>}
   */
  async markOf(grid, signal) {
    return (await json(this.#address({ values: "text" }), signal, grid).catch(withoutWaysOut)).verdicts[0];
  }

  /** @param {Pile | null} pile */
  async #show(pile) {
    this.#marking.abort();
    this.#earlier = this.#pile ?? (pile === this.#earlier ? null : this.#earlier);
    this.#back.hidden = !this.#earlier;
    this.#back.textContent = `Back to the marks from ${this.#earlier?.source}`;
    this.#pile = pile;
    this.#root.hidden = !pile;
    for (const control of controlsOf(this.#root)) {
      control.value = pile?.set[control.name] ?? "";
    }
    this.#view.keep("set", pile?.set ?? null);
    if (!pile) {
      this.#view.keep("files", null);
      return;
    }
    this.#mark();
    const packed = await packUploads(pile.files);
    if (pile === this.#pile) {
      this.#view.keep("files", packed && { source: pile.source, packed }, "the list of squares");
    }
  }

  /** It runs beside the view's job, so that typing in the grid does not leave the list unmarked. */
  #mark() {
    this.#marking.abort();
    this.#marking = new AbortController();
    const { signal } = this.#marking;
    const source = this.#pile?.source;
    const marks = this.#view.part(".marks");
    marks.replaceChildren(element("p", "soft", `From ${source}.`));
    /** @type {import("./batch.js").Open} */
    const open = (square, name) => this.#onChoose(square, `${name} of ${source}`);
    this.#view.deliver(async () => {
      try {
        /** @type {import("./batch.js").Batch} */
        const batch = await json(this.#address({ values: "text" }), signal, this.#body());
        const { submissions, verdicts } = batch;
        this.#isAClass = Boolean(submissions);
        marks.append(...(submissions ? pupils(submissions, verdicts, open) : listed(batch, this.isSet(), open)));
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
    const { setOrder, setMethod, setStart, setExact, setProperty, setNumbers, setFiles } = this.#set();
    return address("squares/verify/batch", {
      orders: setOrder?.match(/\d+/g)?.join(),
      // A Siamese walk from another cell is a walk with moves of one's own.
      method: setStart && setMethod === "siamese" ? "" : setMethod,
      start: setStart?.match(/\d+/g)?.join(),
      exact: setMethod || setStart ? setExact : "",
      require: setProperty,
      numbers: setNumbers,
      include: setFiles,
      operation: this.#operation().id,
      ...query,
    });
  }

  /** One loose file goes by itself, so that its squares are listed. A zip then gives the names of its own files. */
  #body() {
    const files = this.#pile?.files ?? [];
    if (files.length === 1 && !files[0].name.includes("/")) {
      return files[0].body;
    }
    const parts = new FormData();
    for (const { name, body } of files) {
      parts.append("file", body, name);
    }
    return parts;
  }
}
