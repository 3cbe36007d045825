import { element } from "../dom.js";

/**
 * A long list of marks, with the failing ones first, that shows some at a time.
 * @template {{passes: boolean}} T
 * @param {T[]} marks
 * @param {number} atATime
 * @param {(mark: T) => HTMLLIElement} draw
 * @returns {HTMLElement[]} the list, and its button for more
 */
export function failingFirst(marks, atATime, draw) {
  const waiting = [...marks.filter((each) => !each.passes), ...marks.filter((each) => each.passes)];
  const list = element("ul");
  const more = element("button", "", "Show more");
  const addSome = () => {
    list.append(...waiting.splice(0, atATime).map(draw));
    more.hidden = !waiting.length;
  };
  more.addEventListener("click", addSome);
  addSome();
  return [list, more];
}

/**
 * A button that opens a square, and is then shown as the one that is open.
 * @param {(Node | string)[]} label
 * @param {() => void} open
 */
export function opener(label, open) {
  const button = element("button", "", ...label);
  button.addEventListener("click", () => {
    button.closest(".marks")?.querySelector("[aria-current]")?.removeAttribute("aria-current");
    button.ariaCurrent = "true";
    open();
  });
  return button;
}

/**
 * @param {boolean} passes
 * @param {string} name
 */
export function ticked(passes, name) {
  return element("strong", passes ? "good" : "bad", `${passes ? "✓" : "✗"} ${name}`);
}
