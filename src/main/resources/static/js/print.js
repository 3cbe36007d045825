import { address, request } from "./api.js";
import { field, onPress, save } from "./dom.js";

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
  const panel = view.part(".print");
  const print = () =>
    view.run(async (signal) => {
      const { path, query, name, body } = shown();
      const names = [...panel.querySelectorAll("input, select")].map((control) => control.getAttribute("name") ?? "");
      const choices = Object.fromEntries(names.map((each) => [each, field(panel, each).value.trim()]));
      const pdf = await (await request(address(path, { ...query, ...choices, format: "pdf" }), signal, body)).blob();
      const url = URL.createObjectURL(pdf);
      save(url, `${name}.pdf`);
      setTimeout(() => URL.revokeObjectURL(url), 60_000);
    });
  onPress(panel, "sheet", form?.whenApplied(print) ?? print);
}
