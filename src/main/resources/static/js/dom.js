/**
 * Makes an element. Strings become text nodes, so a user's text is never read as markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${selector}`);
  }
  return found;
}

/**
 * The input or select with this name.
 * @param {ParentNode} root
 * @param {string} name
 */
export function field(root, name) {
  return root.querySelector(`select[name="${name}"]`)
    ? find(root, `[name="${name}"]`, HTMLSelectElement)
    : find(root, `[name="${name}"]`, HTMLInputElement);
}

/**
 * @param {ParentNode} root
 * @param {string} name
 * @param {() => void} action
 */
export function onPress(root, name, action) {
  const button = find(root, `button[name="${name}"]`, HTMLButtonElement);
  button.addEventListener("click", action);
  return button;
}

/**
 * For a button that changes what is under the pointer, so that the second click of a double click would do harm.
 * @param {HTMLElement} button
 * @param {() => void} action
 */
export function onSingleClick(button, action) {
  button.addEventListener("click", (event) => {
    if (event.detail <= 1) {
      action();
    }
  });
}

/**
 * Makes a button show and hide a panel.
 * @param {HTMLElement} button
 * @param {HTMLElement} panel
 * @returns {(shown: boolean) => void} does the same without a press
 */
export function disclose(button, panel) {
  const show = (/** @type {boolean} */ shown) => {
    panel.hidden = !shown;
    button.ariaExpanded = String(shown);
  };
  button.addEventListener("click", () => show(button.ariaExpanded !== "true"));
  return show;
}

/**
 * Every input and select.
 * @param {ParentNode} root
 */
export function controlsOf(root) {
  return [...root.querySelectorAll("input"), ...root.querySelectorAll("select")];
}

/**
 * Scrolls no further than it must to show an answer, which on a phone lies below the grid.
 * @param {Element} answer
 */
export function bringIntoSight(answer) {
  answer.scrollIntoView({ block: "nearest" });
}

/**
 * @param {"ul" | "ol"} tag
 * @param {string[]} items
 */
export function list(tag, items, className = "") {
  return element(tag, className, ...items.map((item) => element("li", "", item)));
}

/** @param {HTMLElement} control */
export function labelOf(control) {
  return control.dataset.label ?? control.closest("label")?.firstChild?.textContent?.trim();
}

/**
 * @param {HTMLElement} control
 * @param {string} value
 */
export function valueInWords(control, value) {
  return [...control.querySelectorAll("option")].find((option) => option.value === value)?.text ?? value;
}
