import { Refusal } from "./api.js";
import { find, onPress } from "./dom.js";
import { entriesWithAFolder, filesChosen, filesIn } from "./folder.js";
import { hasSeparator, stripOf } from "./paste.js";
import { readCells } from "./reader.js";
import { uploadOf } from "./tab.js";

/** @typedef {import("./tab.js").Upload} Upload */

/** Brings what is pasted, dropped or opened into an editor: a cell, a row, a column, or a whole grid. */
export class Intake {
  #view;
  #editor;
  #onLoad;
  #onMany;
  #mend;

  /**
   * @param {import("./view.js").View} view
   * @param {import("./editor.js").Editor} editor
   * @param {(upload: Upload, signal: AbortSignal) => Promise<void>} onLoad takes a whole grid
   * @param {(source: string, files: Upload[]) => void} [onMany] takes several files, or a zip
   */
  constructor(view, editor, onLoad, onMany) {
    const { root } = view;
    this.#view = view;
    this.#editor = editor;
    this.#onLoad = onLoad;
    this.#onMany = onMany;
    this.#mend = find(root, "textarea", HTMLTextAreaElement);
    this.#offerToMend(view.kept("mend") ?? "");
    this.#mend.addEventListener("input", () => view.keep("mend", this.#mend.value));
    onPress(root, "reread", () => this.#load(this.#mend.value));
    const file = find(root, '[name="file"]', HTMLInputElement);
    file.addEventListener("change", () => {
      if (file.files?.length) {
        this.#takeFiles([...file.files]);
        file.value = "";
      }
    });
    const folder = root.querySelector('[name="folder"]');
    if (folder instanceof HTMLInputElement) {
      folder.addEventListener("change", () => {
        const files = filesChosen([...(folder.files ?? [])]);
        folder.value = "";
        this.#takeFolder(Promise.resolve(files));
      });
    }
    root.addEventListener("dragover", (event) => {
      event.preventDefault();
      root.classList.add("dropping");
    });
    root.addEventListener("dragleave", () => root.classList.remove("dropping"));
    root.addEventListener("drop", (event) => {
      root.classList.remove("dropping");
      const dropped = [...(event.dataTransfer?.files ?? [])];
      if (dropped.length || !(event.target instanceof Element && event.target.matches("input, textarea"))) {
        event.preventDefault();
      }
      const entries = entriesWithAFolder(event.dataTransfer);
      if (entries.length) {
        this.#takeFolder(filesIn(entries));
      } else if (dropped.length) {
        this.#takeFiles(dropped);
      } else {
        this.#takeText(event, event.dataTransfer?.getData("text") ?? "", event.target);
      }
    });
    document.addEventListener("paste", (event) => {
      if (!root.hidden) {
        this.#takeText(event, event.clipboardData?.getData("text") ?? "", document.activeElement);
      }
    });
  }

  /** @param {Promise<Upload[]>} listing the files in one folder or several, named by their paths */
  #takeFolder(listing) {
    this.#view.run(async (signal) => {
      const files = await listing;
      signal.throwIfAborted();
      if (!this.#onMany) {
        throw new Error("That is a folder. Drop one file here, or mark the whole folder in Check.");
      }
      if (!files.length) {
        throw new Error("That folder holds no files.");
      }
      const tops = [...new Set(files.map(({ name }) => name.split("/")[0]))];
      this.#editor.clear();
      this.#offerToMend("");
      this.#onMany(tops.length === 1 ? `the folder “${tops[0]}”` : `${files.length} files`, files);
    });
  }

  /** @param {File[]} files */
  #takeFiles(files) {
    const [first] = files;
    if (!this.#onMany || (files.length === 1 && !/\.zip$/i.test(first.name))) {
      return this.#load(first);
    }
    this.#editor.clear();
    this.#offerToMend("");
    this.#onMany(
      files.length === 1 ? `“${first.name}”` : `${files.length} files`,
      files.map((file) => uploadOf(file.name, file)),
    );
  }

  /**
   * Text for a field, and text with nothing in it to split at, are left to the browser.
   * @param {Event} event
   * @param {string} text
   * @param {EventTarget | null} target
   */
  #takeText(event, text, target) {
    const isForField = target instanceof Element && target.matches('textarea, label input:not([type="file"])');
    if (isForField || !hasSeparator(text)) {
      return;
    }
    event.preventDefault();
    const start = this.#editor.grid.inputs.indexOf(/** @type {HTMLInputElement} */ (target));
    this.#view.run(async (signal) => {
      const strip = await stripOf(text, this.#editor.grid.order, signal);
      signal.throwIfAborted();
      // With no cell to start from, a column can only be a small square with one cell on each line.
      if (!strip || (strip.isColumn && start < 0)) {
        this.#load(text);
      } else {
        this.#fill(strip, start);
      }
    });
  }

  /**
   * @param {import("./paste.js").Strip} strip
   * @param {number} start the index of the cell that it was pasted in; -1 for none
   */
  #fill(strip, start) {
    if (start < 0) {
      throw new Error("That is not a whole square. Click the cell where it goes, and paste it again.");
    }
    this.#editor.write(this.#editor.grid.place(strip, start));
  }

  /**
   * A whole grid replaces the one before even if it is refused, so that the old one is never taken for it. Then a grid
   * with gaps is shown, and other text is offered to be mended.
   * @param {string | File} body
   */
  #load(body) {
    const isText = typeof body === "string";
    const upload = { ...uploadOf(isText ? "what you pasted" : `“${body.name}”`, body), isPasted: isText };
    this.#editor.clear();
    this.#view.run(async (signal) => {
      this.#offerToMend("");
      try {
        await this.#onLoad(upload, signal);
      } catch (failure) {
        const rows =
          failure instanceof Refusal
            ? await readCells(upload.body, this.#editor.operation(), signal).catch(() => null)
            : null;
        signal.throwIfAborted();
        if (rows) {
          this.#editor.show(rows, upload.name);
          this.#view.form.requestSubmit();
          return;
        }
        this.#offerToMend(isText ? body : "");
        const cause = failure instanceof Error ? failure.message : failure;
        throw new Error(`Could not read ${upload.name}. ${cause}`);
      }
    });
  }

  /** @param {string} text */
  #offerToMend(text) {
    this.#mend.value = text;
    this.#view.part(".mend").hidden = !text;
    this.#view.keep("mend", text);
  }
}
