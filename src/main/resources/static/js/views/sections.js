import { controlsOf, element, field, find, onPress, onSingleClick } from "../dom.js";
import { counted } from "./words.js";

/**
 * @typedef {Record<string, string>} Choices
 * @typedef {{choices: Choices, words: string}} Kind what is asked of the service, and the same for the reader
 * @typedef {Kind & {removed?: boolean}} Section a kind with a title, instructions, a count and a seed
 */

/** The fields of a section's editor, by the choices that they hold. */
const EDITED = { title: "sectionTitle", instructions: "sectionInstructions", count: "sectionCount" };

/**
 * A book's sections, as a list in which they are edited, moved and removed. A removed section leaves a row with an Undo
 * button, until another section is added.
 */
export class SectionList {
  /** @type {Section[]} */
  all;
  /** @type {{section: Section, form: HTMLFormElement} | null} The editor that is open. It outlives a redrawing. */
  #editing = null;
  #list;
  #template;
  #kindOnShow;
  #changed;

  /**
   * @param {HTMLElement} root
   * @param {Section[]} sections
   * @param {() => Promise<Kind | null>} kindOnShow null while no square is on show
   * @param {() => void} changed
   */
  constructor(root, sections, kindOnShow, changed) {
    this.all = sections;
    this.#list = find(root, "ol", HTMLOListElement);
    this.#template = find(root, "template", HTMLTemplateElement);
    this.#kindOnShow = kindOnShow;
    this.#changed = changed;
    this.#draw();
  }

  /** Those that are in the book. */
  present() {
    return this.all.filter((section) => !section.removed);
  }

  /**
   * The section gets a seed of its own, so that it keeps its puzzles wherever it stands.
   * @param {Kind} kind
   * @param {Choices} edited its title, instructions and count
   */
  add({ choices, words }, edited) {
    const seed = String(Math.floor(Math.random() * 2 ** 31));
    this.all = [...this.present(), { choices: { ...choices, ...edited, seed }, words }];
    this.#draw();
    this.#changed();
  }

  /** Saves what has been typed in an open editor. It tells whether it could, and if not the editor says why. */
  async finishEditing() {
    if (!this.#editing) {
      return true;
    }
    const { section, form } = this.#editing;
    const takesKind = find(form, '[name="sectionKind"]', HTMLInputElement).checked;
    const kind = takesKind ? await this.#kindOnShow() : section;
    find(form, ".bad", HTMLElement).textContent = kind ? "" : "No square is on show. Change the choices above first.";
    if (!kind || !form.reportValidity()) {
      return false;
    }
    const edited = Object.entries(EDITED).map(([choice, name]) => [choice, field(form, name).value.trim()]);
    section.choices = { ...kind.choices, ...Object.fromEntries(edited), seed: section.choices.seed };
    section.words = kind.words;
    this.#editing = null;
    this.#update(section, "edit");
    return true;
  }

  #draw() {
    this.#list.replaceChildren(...this.all.map((section) => element("li", "", ...this.#row(section))));
  }

  /**
   * Redraws after a change to a section, and gives the focus to the first of these buttons of it that can take it.
   * @param {Section} section
   * @param {...string} buttons
   */
  #update(section, ...buttons) {
    this.#draw();
    const row = this.#list.children[this.all.indexOf(section)];
    buttons
      .map((name) => find(row, `button[name="${name}"]`, HTMLButtonElement))
      .find((each) => !each.disabled)
      ?.focus();
    this.#changed();
  }

  /** @param {Section} section */
  #row(section) {
    const { title, count } = section.choices;
    const name = `${title ? `${title}: ` : ""}${counted(Number(count), "puzzle")}`;
    if (section.removed) {
      const undo = button("undo", "Undo", `Undo removing ${name}`, () => this.#setRemoved(section, false));
      return [element("p", "soft", `Removed ${name}`), element("div", "buttons", undo)];
    }
    const index = this.present().indexOf(section);
    const number = `${index + 1}. `;
    const summary = element("p", "", number, element("strong", "", name), " ", element("span", "soft", section.words));
    return [summary, this.#editing?.section === section ? this.#editing.form : this.#buttons(section, index)];
  }

  /**
   * @param {Section} section
   * @param {number} index its place in the book
   */
  #buttons(section, index) {
    const which = `section ${index + 1}`;
    const up = button("up", "Up", `Move ${which} up`, () => this.#move(section, -1));
    const down = button("down", "Down", `Move ${which} down`, () => this.#move(section, 1));
    up.disabled = index === 0;
    down.disabled = index === this.present().length - 1;
    const edit = button("edit", "Edit", `Edit ${which}`, () => this.#edit(section));
    const remove = button("remove", "Remove", `Remove ${which}`, () => this.#setRemoved(section, true));
    return element("div", "buttons", edit, up, down, remove);
  }

  /**
   * @param {Section} section
   * @param {boolean} removed
   */
  #setRemoved(section, removed) {
    section.removed = removed;
    this.#update(section, removed ? "undo" : "remove");
  }

  /**
   * @param {Section} section
   * @param {-1 | 1} step
   */
  #move(section, step) {
    const present = this.present();
    const neighbour = present[present.indexOf(section) + step];
    const [from, to] = [this.all.indexOf(section), this.all.indexOf(neighbour)];
    this.all[from] = neighbour;
    this.all[to] = section;
    this.#update(section, step < 0 ? "up" : "down", "edit");
  }

  /** @param {Section} section */
  async #edit(section) {
    if (!(await this.finishEditing())) {
      return;
    }
    const form = find(document.importNode(this.#template.content, true), "form", HTMLFormElement);
    for (const [choice, name] of Object.entries(EDITED)) {
      field(form, name).value = section.choices[choice];
    }
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.finishEditing();
    });
    onPress(form, "cancel", () => {
      this.#editing = null;
      this.#update(section, "edit");
    });
    // The second click of a double click would otherwise land on whatever has moved under the pointer.
    form.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
    this.#editing = { section, form };
    this.#draw();
    controlsOf(form)[0].focus();
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} label for a screen reader, which does not see the row
 * @param {() => void} action
 */
function button(name, text, label, action) {
  const made = element("button", "", text);
  made.name = name;
  made.ariaLabel = label;
  onSingleClick(made, action);
  return made;
}
