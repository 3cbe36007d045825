import { address } from "./api.js";
import { controlsOf, find } from "./dom.js";
import { clearError, showError } from "./errors.js";
import { setAddress } from "./history.js";
import { store, stored } from "./tab.js";

/** @typedef {Record<string, string>} State */

const BUSY_AFTER_MS = 200;
/** A longer state goes after the #, which a browser does not send, and a server cannot refuse. */
const LONGEST_QUERY = 2000;

/**
 * One section of the page. Its state is in the address while it is on show, and in the tab always. It does one job at
 * a time, and any downloads beside that.
 */
export class View {
  /** @type {State} */
  state;
  #isDrawn = false;
  #job = new AbortController();
  #done = Promise.resolve();
  /** @type {Set<AbortSignal>} The jobs and downloads in progress. */
  #working = new Set();
  /** @type {Map<string, {name: string, isKept: boolean}>} What a link does not hold, and whether the tab does. */
  #unlinked = new Map();
  #show;

  /**
   * @param {string} name
   * @param {(state: State) => void} show draws a state
   */
  constructor(name, show) {
    this.name = name;
    this.#show = show;
    this.root = find(document, `#${name}`, HTMLElement);
    this.form = find(this.root, "form", HTMLFormElement);
    this.board = this.part(".board");
    this.state = this.kept("state") ?? {};
    this.#keepExportFields();
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  /**
   * Shows a state from the address, unless it is on show.
   * @param {State} state
   */
  open(state) {
    if (!this.#isDrawn || address("", state) !== address("", this.state)) {
      this.go(state, false);
    }
  }

  /** Comes back as it was left. */
  resume() {
    return this.#isDrawn ? this.remember(this.state, true) : this.go(this.state);
  }

  /**
   * Keeps a state, without drawing it.
   * @param {State} state
   * @param {boolean} isNew whether Back should return to the state before; by default, unless that was a draft
   */
  remember(state, isNew = !this.state.draft) {
    this.state = state;
    this.keep("state", state);
    const query = address("", { view: this.name, ...state });
    const url = query.length > LONGEST_QUERY ? `?view=${this.name}#${query.slice(1)}` : query;
    if (!this.root.hidden) {
      setAddress(url, isNew);
    }
  }

  /**
   * Goes to a state, and draws it.
   * @param {State} state
   */
  go(state, isNew = true) {
    this.#isDrawn = true;
    this.remember(state, isNew);
    this.cancel();
    this.#show(state);
  }

  /**
   * Keeps something in the tab, over a reload.
   * @param {string} key
   * @param {unknown} value
   * @param {string} [name] what to call it, to tell the user that a link does not hold it
   */
  keep(key, value, name = "") {
    const isKept = store(`${this.name}.${key}`, value) && value !== null;
    this.#unlinked.set(key, { name, isKept });
    const things = [...this.#unlinked.values()].filter((thing) => thing.name);
    const kept = things.filter((thing) => thing.isKept).map((thing) => thing.name);
    const lost = things.filter((thing) => !thing.isKept).map((thing) => thing.name);
    this.part(".unlinked").textContent = [
      unlinkedNote(kept, "This tab keeps it.", "This tab keeps them."),
      unlinkedNote(lost, "It is too large to keep over a reload.", "They are too large to keep over a reload."),
    ]
      .join(" ")
      .trim();
  }

  /** @param {string} key */
  kept(key) {
    return stored(`${this.name}.${key}`);
  }

  /** Drops the job in progress, so that its answer is never shown. */
  cancel() {
    this.#job.abort();
    this.#end(this.#job.signal);
    this.board.inert = false;
    clearError(this.root);
  }

  /** Waits until no job is in progress. */
  async settled() {
    while (this.#working.has(this.#job.signal)) {
      await this.#done;
    }
  }

  /**
   * Runs a job in place of any before it, and shows its failure.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  run(work) {
    this.cancel();
    this.#job = new AbortController();
    this.#done = this.#attempt(work, this.#job.signal);
  }

  /**
   * Runs a job that replaces all that is on show. Meanwhile the old square takes no typing, and it does not stay under
   * an error.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  redraw(work) {
    const stage = this.part(".stage");
    this.run(async (signal) => {
      this.board.inert = true;
      try {
        await work(signal);
        stage.hidden = false;
      } catch (failure) {
        stage.hidden ||= !signal.aborted;
        throw failure;
      } finally {
        this.board.inert &&= signal.aborted;
      }
    });
  }

  /**
   * Runs a download or a copy, which cancels nothing and which nothing cancels.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  deliver(work) {
    clearError(this.root);
    this.#attempt(work, new AbortController().signal);
  }

  /**
   * @param {(signal: AbortSignal) => Promise<void>} work
   * @param {AbortSignal} signal
   */
  async #attempt(work, signal) {
    this.#working.add(signal);
    this.root.ariaBusy = "true";
    const timer = setTimeout(() => signal.aborted || this.part(".busy").replaceChildren("Working…"), BUSY_AFTER_MS);
    try {
      await work(signal);
    } catch (failure) {
      if (!signal.aborted) {
        showError(this, failure);
      }
    } finally {
      clearTimeout(timer);
      this.#end(signal);
    }
  }

  /** @param {AbortSignal} signal */
  #end(signal) {
    this.#working.delete(signal);
    if (!this.#working.size) {
      this.root.ariaBusy = "false";
      this.part(".busy").replaceChildren();
    }
  }

  #keepExportFields() {
    const panel = this.part(".export");
    const controls = controlsOf(panel);
    const keep = () => {
      const hasWords = controls.some((control) => control.type === "text" && control.value);
      const values = Object.fromEntries(controls.map((control) => [control.name, control.value]));
      this.keep("export", values, hasWords ? "what you typed for printing" : "");
    };
    const kept = this.kept("export");
    for (const control of controls) {
      control.value = kept?.[control.name] ?? control.value;
    }
    keep();
    panel.addEventListener("input", keep);
  }
}

/**
 * @param {string[]} names what a link does not hold
 * @param {string} fateOfOne
 * @param {string} fateOfSeveral
 */
function unlinkedNote(names, fateOfOne, fateOfSeveral) {
  const fate = names.length === 1 ? fateOfOne : fateOfSeveral;
  return names.length ? `A link to this page does not hold ${names.join(" or ")}. ${fate}` : "";
}
