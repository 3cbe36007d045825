import { address, download } from "./api.js";
import { controlsOf, onPress } from "./dom.js";
import { requireValid } from "./errors.js";

/**
 * What a view prints: a route that answers with a PDF, and the file's name.
 * @typedef {{path: string, query: import("./api.js").Query, name: string, body?: BodyInit}} Printable
 */

/**
 * Makes a view's print button download a PDF, with whatever is filled in beside the button.
 * @param {import("./view.js").View} view
 * @param {() => Printable} shown
 * @param {import("./form.js").LiveForm} [form] one whose typing must take effect first
 */
export function offerPrint(view, shown, form) {
  const print = () =>
    view.deliver(async (signal) => {
      requireValid(view.root);
      const { path, query, name, body } = shown();
      await download(address(path, { ...query, ...printChoices(view), format: "pdf" }), `${name}.pdf`, signal, body);
    });
  onPress(view.part(".print"), "sheet", form?.whenApplied(print) ?? print);
}

/**
 * What is filled in beside the print button.
 * @param {import("./view.js").View} view
 */
export function printChoices(view) {
  return Object.fromEntries(controlsOf(view.part(".print")).map((control) => [control.name, control.value.trim()]));
}
