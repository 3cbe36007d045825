import { address } from "./api.js";
import { find } from "./dom.js";
import { clearError, showError } from "./errors.js";

/** @typedef {import("./api.js").Query} Query */

const BUSY_AFTER_MS = 200;
/** A longer state goes after the #, which a browser does not send, and a server cannot refuse. */
const LONGEST_QUERY = 2000;

/** One section of the page. It keeps its state while it is hidden, mirrors it in the address, and does one job at a time. */
export class View {
  /** @type {Query | undefined} */
  #state;
  #job = new AbortController();
  #done = Promise.resolve(true);
  #show;

  /**
   * @param {string} name
   * @param {(state: Record<string, string>) => void} show draws a state
   */
  constructor(name, show) {
    this.name = name;
    this.#show = show;
    this.root = find(document, `#${name}`, HTMLElement);
    this.form = find(this.root, "form", HTMLFormElement);
    this.board = this.part(".board");
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  /**
   * Shows a state from the address, unless it is on show.
   * @param {Record<string, string>} state
   */
  open(state) {
    if (!this.#state || address("", state) !== address("", this.#state)) {
      this.#state = state;
      this.cancel();
      this.#show(state);
    }
  }

  /** Comes back as it was left. */
  resume() {
    return this.#state ? this.remember(this.#state, true) : this.go({});
  }

  /**
   * Keeps a state, without drawing it.
   * @param {Query} state
   * @param {boolean} isNew whether Back should return to the state before
   */
  remember(state, isNew) {
    this.#state = state;
    const query = address("", { view: this.name, ...state });
    const url = query.length > LONGEST_QUERY ? `?view=${this.name}#${query.slice(1)}` : query;
    if (!this.root.hidden && url !== location.search + location.hash) {
      history[isNew ? "pushState" : "replaceState"](null, "", url);
    }
  }

  /**
   * Goes to a state, and draws it.
   * @param {Record<string, string>} state
   */
  go(state, isNew = true) {
    this.remember(state, isNew);
    this.cancel();
    this.#show(state);
  }

  /** Drops the job in progress, so that its answer is never shown. */
  cancel() {
    this.#job.abort();
    clearError(this.root);
    this.#showBusy(false);
  }

  /** Waits for the latest job, and says whether it ended well. */
  settled() {
    return this.#done;
  }

  /**
   * Runs a job in place of any before it, and shows its failure.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  run(work) {
    this.cancel();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.root.ariaBusy = "true";
    const timer = setTimeout(() => signal.aborted || this.#showBusy(true), BUSY_AFTER_MS);
    this.#done = work(signal)
      .then(
        () => !signal.aborted,
        (failure) => {
          if (!signal.aborted) {
            showError(this.root, failure);
          }
          return false;
        },
      )
      .finally(() => {
        clearTimeout(timer);
        if (!signal.aborted) {
          this.#showBusy(false);
        }
      });
    return this.#done;
  }

  /**
   * Runs a job that replaces all that is on show. If it fails, the old square does not stay under its error.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  redraw(work) {
    const stage = this.part(".stage");
    this.run(async (signal) => {
      try {
        await work(signal);
        stage.hidden = false;
      } catch (failure) {
        stage.hidden ||= !signal.aborted;
        throw failure;
      }
    });
  }

  /** @param {boolean} busy */
  #showBusy(busy) {
    this.root.ariaBusy = String(busy);
    this.part(".busy").textContent = busy ? "Working…" : "";
  }
}
