import { address } from "./api.js";
import { find } from "./dom.js";

const BUSY_AFTER_MS = 200;

/** One section of the page. Its state lives in the address, and it does one job at a time. */
export class View {
  #job = new AbortController();

  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.root = find(document, `#${name}`, HTMLElement);
    this.form = find(this.root, "form", HTMLFormElement);
    this.board = this.part(".board");
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector, HTMLElement);
  }

  /**
   * Puts a state in the address, without showing it.
   * @param {import("./api.js").Query} state
   * @param {boolean} isNew whether Back should return to the state before
   */
  remember(state, isNew) {
    const url = address("", { view: this.name, ...state });
    history[isNew && url !== location.search ? "pushState" : "replaceState"](null, "", url);
  }

  /**
   * Goes to a state, and shows it.
   * @param {import("./api.js").Query} state
   */
  go(state) {
    this.remember(state, true);
    dispatchEvent(new PopStateEvent("popstate"));
  }

  /** Drops the job in progress, so that its answer is never shown. */
  cancel() {
    this.#job.abort();
    this.part(".error").textContent = "";
    this.#showBusy(false);
  }

  /**
   * Runs a job in place of any before it, and shows its failure.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async run(work) {
    this.cancel();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.root.ariaBusy = "true";
    const timer = setTimeout(() => signal.aborted || this.#showBusy(true), BUSY_AFTER_MS);
    try {
      await work(signal);
    } catch (failure) {
      if (!signal.aborted) {
        this.part(".error").textContent = failure instanceof Error ? failure.message : String(failure);
      }
    } finally {
      clearTimeout(timer);
      if (!signal.aborted) {
        this.#showBusy(false);
      }
    }
  }

  /**
   * Runs a job that replaces all that is on show. If it fails, the old square does not stay under its error.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  redraw(work) {
    const stage = this.part(".stage");
    stage.inert = true;
    this.run(async (signal) => {
      try {
        await work(signal);
        stage.hidden = false;
        stage.inert = false;
      } catch (failure) {
        stage.hidden ||= !signal.aborted;
        throw failure;
      }
    });
  }

  /** @param {boolean} busy */
  #showBusy(busy) {
    this.root.ariaBusy = String(busy);
    find(document, "#busy", HTMLElement).textContent = busy ? "Working…" : "";
  }
}
