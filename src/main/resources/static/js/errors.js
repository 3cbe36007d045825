import { Refusal } from "./api.js";
import { element, find, labelOf, valueInWords } from "./dom.js";

/** @typedef {{parameter: string, values: string[], control: HTMLElement}} Way a way out, and the control for it */

/** These work only when they are changed together. */
const MOVES = ["start", "step", "break"];

/** What is wrong with one field. */
class InvalidField extends Error {
  /** @param {HTMLInputElement} control */
  constructor(control) {
    super(faultOf(control));
    this.control = control;
  }
}

/**
 * Stops an action if a field on show is not valid.
 * @param {HTMLElement} root
 */
export function requireValid(root) {
  const invalid = root.querySelector("label:not([hidden]) input:invalid");
  if (invalid instanceof HTMLInputElement) {
    throw new InvalidField(invalid);
  }
}

/** @param {HTMLInputElement} control */
function faultOf({ type, min, max, dataset }) {
  const [least, most] = [min, max].map((bound) => Number(bound).toLocaleString("en"));
  const range = max ? ` from ${least} to ${most}` : min ? `, ${least} or more` : "";
  return type === "date"
    ? "It must be a day of the calendar, with a year of four digits."
    : (dataset.fault ?? `It must be a whole number${range}.`);
}

/**
 * Shows a failure, flags the controls that it is about, and offers each way out as one button.
 * @param {import("./view.js").View} view
 * @param {unknown} failure
 */
export function showError(view, failure) {
  clearError(view.root);
  const groups = failure instanceof Refusal ? waysOut(view.root, failure) : [];
  const flagged = failure instanceof InvalidField ? [failure.control] : (groups[0] ?? []).map((way) => way.control);
  for (const control of flagged) {
    control.ariaInvalid = "true";
  }
  const cause = failure instanceof Error ? failure.message : String(failure);
  const buttons = groups.flatMap((group) => buttonsFor(view, group));
  view
    .part(".error")
    .append(
      element("p", "", flagged.length ? `${flagged.map(labelOf).join(", ")}: ${cause}` : cause),
      ...(buttons.length ? [element("div", "buttons", ...buttons)] : []),
    );
}

/**
 * Fails with only the words of a refusal, for a request that the view's form cannot mend.
 * @param {unknown} failure
 * @returns {never}
 */
export function withoutWaysOut(failure) {
  throw failure instanceof Refusal ? new Error(failure.message) : failure;
}

/** @param {HTMLElement} root */
export function clearError(root) {
  find(root, ".error", HTMLElement).replaceChildren();
  for (const control of root.querySelectorAll("[aria-invalid]:not(.cell *)")) {
    control.ariaInvalid = null;
  }
}

/**
 * The ways out that this view has controls for. Those that change together are one group.
 * @param {HTMLElement} root
 * @param {Refusal} refusal
 * @returns {Way[][]}
 */
function waysOut(root, refusal) {
  const ways = refusal.waysOut.flatMap((way) => {
    const control =
      root.querySelector(`[data-parameter="${way.parameter}"]:not(label[hidden] *)`) ??
      root.querySelector(`label:not([hidden]) [name="${way.parameter}"]`);
    return control instanceof HTMLElement ? [{ ...way, control }] : [];
  });
  const moves = ways.filter((way) => MOVES.includes(way.parameter));
  return [moves, ...ways.filter((way) => !moves.includes(way)).map((way) => [way])].filter((group) => group.length);
}

/**
 * A button for each value that is known to work or, with none, one that clears what is optional.
 * @param {import("./view.js").View} view
 * @param {Way[]} group
 */
function buttonsFor(view, group) {
  /** @type {(text: string, choice: number) => HTMLButtonElement} */
  const button = (text, choice) => {
    const made = element("button", "", text);
    const changes = Object.fromEntries(group.map((way) => [way.parameter, way.values[choice] ?? ""]));
    made.addEventListener("click", () => {
      const [{ control, parameter }] = group;
      if (control instanceof HTMLInputElement && control.closest(".print")) {
        // What is filled in for printing is no part of the view's state.
        control.value = changes[parameter];
        control.dispatchEvent(new Event("input", { bubbles: true }));
        clearError(view.root);
      } else {
        view.go({ ...view.state, ...changes });
      }
      control.focus();
    });
    return made;
  };
  if (group[0].values.length) {
    return group[0].values.map((_, choice) => {
      const settings = group.map(
        ({ control, values }) => `${labelOf(control)} to ${valueInWords(control, values[choice])}`,
      );
      return button(`Set ${settings.join(" and ")}`, choice);
    });
  }
  const filled = group.filter((way) => view.state[way.parameter] && !way.control.matches("select, [required]"));
  return filled.length ? [button(`Clear ${filled.map((way) => labelOf(way.control)).join(" and ")}`, 0)] : [];
}
