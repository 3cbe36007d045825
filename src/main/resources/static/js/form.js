import { field } from "./dom.js";
import { requireValid } from "./errors.js";

const TYPING_PAUSE_MS = 500;
/** A field that is empty, or ends in a sign, may be halfway to a number. */
const UNFINISHED_PAUSE_MS = 2000;

/**
 * A form that takes effect as it is filled in: a choice at once, and typing after a pause. Nothing happens when a field
 * loses the focus, since redrawing then would swallow the click that took the focus away. A field that is not valid
 * stops everything, and says why.
 */
export class LiveForm {
  #view;
  #names;
  #apply;
  #timer = 0;

  /**
   * @param {import("./view.js").View} view
   * @param {string[]} names its fields
   * @param {(pressed: boolean) => void} apply is told whether the form's own button was pressed
   */
  constructor(view, names, apply) {
    this.#view = view;
    this.#names = names;
    this.#apply = apply;
    view.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#flush(true);
    });
    view.form.addEventListener("keydown", (event) => {
      // The browser would press the form's button, which may mean "another one".
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
        event.preventDefault();
        this.#flush(false);
      }
    });
    view.form.addEventListener("input", ({ target }) => {
      clearTimeout(this.#timer);
      if (target instanceof HTMLSelectElement || isTickBox(target)) {
        this.#flush(false);
      } else {
        const unfinished = target instanceof HTMLInputElement && (!target.validity.valid || /[-,]$/.test(target.value));
        this.#timer = setTimeout(() => this.#flush(false), unfinished ? UNFINISHED_PAUSE_MS : TYPING_PAUSE_MS);
      }
    });
  }

  values() {
    return Object.fromEntries(this.#names.map((name) => [name, textOf(field(this.#view.form, name))]));
  }

  /** @param {Record<string, string>} state */
  fill(state) {
    this.#stopWaiting();
    for (const name of this.#names) {
      const control = field(this.#view.form, name);
      if (isTickBox(control)) {
        control.checked = state[name] === control.value;
      } else if (control.value.trim() !== (state[name] ?? "") || control.validity.badInput) {
        control.value = state[name] ?? "";
      }
    }
  }

  /**
   * An action that first waits for whatever has been typed to take effect.
   * @param {() => void} action
   */
  whenApplied(action) {
    return async () => {
      if (await this.applied()) {
        action();
      }
    };
  }

  /** Waits for whatever has been typed to take effect, and tells whether there is then anything on show. */
  async applied() {
    if (this.#timer) {
      this.#flush(false);
    }
    await this.#view.settled();
    return !this.#view.part(".stage").hidden;
  }

  /** @param {boolean} pressed */
  #flush(pressed) {
    this.#stopWaiting();
    try {
      requireValid(this.#view.form);
    } catch (failure) {
      this.#view.redraw(() => Promise.reject(failure));
      return;
    }
    this.#apply(pressed);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}

/**
 * @param {unknown} control
 * @returns {control is HTMLInputElement & {type: "checkbox"}}
 */
function isTickBox(control) {
  return control instanceof HTMLInputElement && control.type === "checkbox";
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
function textOf(control) {
  return isTickBox(control) && !control.checked ? "" : control.value.trim();
}
