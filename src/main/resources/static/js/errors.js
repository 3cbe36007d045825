import { Refusal } from "./api.js";
import { find } from "./dom.js";

/**
 * Shows a failure beside the control that it is about, under that control's own label.
 * @param {HTMLElement} root
 * @param {unknown} failure
 */
export function showError(root, failure) {
  const error = find(root, ".error", HTMLElement);
  const cause = failure instanceof Error ? failure.message : String(failure);
  const ways = (failure instanceof Refusal ? failure.waysOut : []).flatMap(({ parameter, values }) => {
    const control =
      root.querySelector(`label:not([hidden]) [data-parameter="${parameter}"]`) ??
      root.querySelector(`label:not([hidden]) [name="${parameter}"]`);
    return control ? [{ control, values }] : [];
  });
  if (ways.length) {
    const [{ control, values }] = ways;
    const options = control instanceof HTMLSelectElement ? [...control.options] : [];
    const offered = values.map((value) => options.find((option) => option.value === value)?.text ?? value);
    const advice = offered.some((value) => !cause.includes(value)) ? ` Try ${offered.join(" or ")}.` : "";
    error.textContent = `${control.closest("label")?.firstChild?.textContent?.trim()}: ${cause}${advice}`;
    control.ariaInvalid = "true";
    control.closest("label")?.after(error);
  } else {
    error.textContent = cause;
    find(root, "form", HTMLElement).after(error);
  }
  error.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} root */
export function clearError(root) {
  find(root, ".error", HTMLElement).textContent = "";
  for (const control of root.querySelectorAll("label [aria-invalid]")) {
    control.ariaInvalid = null;
  }
}
