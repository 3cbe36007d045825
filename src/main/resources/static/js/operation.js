import { field } from "./dom.js";

/**
 * What is done with a line's cells, and the page's words for it.
 * @typedef {object} Operation
 * @property {string} id as a link and a request hold it; empty for sums, which are the default
 * @property {string} name as a form offers it
 * @property {string} result what every line should have
 * @property {string} comesTo as in "row 1 adds to 15"
 * @property {string} workedOut as in "every line is added up"
 * @property {string} identity the number that leaves a line's result as it is
 */

/** @type {Operation} */
export const SUM = { id: "", name: "Add", result: "total", comesTo: "adds to", workedOut: "added up", identity: "0" };
/** @type {Operation} */
export const PRODUCT = {
  id: "product",
  name: "Multiply",
  result: "product",
  comesTo: "multiplies to",
  workedOut: "multiplied out",
  identity: "1",
};

/** @param {string | undefined} id */
export function operationOf(id) {
  return id === PRODUCT.id ? PRODUCT : SUM;
}

/**
 * Fills in a form's choice of operation, and returns it.
 * @param {HTMLFormElement} form
 */
export function offerOperations(form) {
  const choice = field(form, "operation");
  choice.append(...[SUM, PRODUCT].map(({ id, name }) => new Option(name, id)));
  return choice;
}

/**
 * Hides the parts of a view that belong to the other operation, and words the labels that name a line's result.
 * @param {HTMLElement} root
 * @param {Operation} operation
 */
export function showOperation(root, operation) {
  for (const part of root.querySelectorAll("[data-operation]")) {
    part.toggleAttribute("hidden", operationOf(part.getAttribute("data-operation") ?? "") !== operation);
  }
  for (const name of root.querySelectorAll(".result-name")) {
    name.textContent = operation.result.replace(/^./, (first) => first.toUpperCase());
  }
}
