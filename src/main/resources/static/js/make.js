import { address, json } from "./api.js";
import { element, field } from "./dom.js";
import { Export } from "./export.js";
import { Grid } from "./grid.js";
import { Player } from "./player.js";
import { explained } from "./properties.js";
import { View } from "./view.js";

/** @typedef {{id: string, name: string, description: string, hasSteps: boolean}} Method */

const LARGEST_WHOLE = 24;
const WINDOW = 8;
const HEAT_MAP = 2048;
const FIELDS = ["n", "method", "sum", "start", "step", "break", "row", "column"];

export const view = new View("make");
const exporter = new Export(view);
const player = new Player(view.part(".player"), (at) => view.remember({ ...shown, at }, false));
/** @type {import("./api.js").Query} */
let shown = {};

view.form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(false);
});
view.form.addEventListener("change", () => submit(true));

/** @param {boolean} keepSeed a change of window keeps a random square; the button makes another */
function submit(keepSeed) {
  const visible = FIELDS.filter((name) => !field(view.form, name).closest("label")?.hidden);
  view.go({
    ...Object.fromEntries(visible.map((name) => [name, field(view.form, name).value.trim()])),
    seed: keepSeed ? shown.seed : "",
  });
}

/** @param {Record<string, string>} state */
export function show(state) {
  const n = state.n ?? "5";
  player.pause();
  for (const name of FIELDS.filter((each) => each !== "method")) {
    field(view.form, name).value = name === "n" ? n : (state[name] ?? "");
  }
  view.redraw(async (signal) => {
    /** @type {Method[]} */
    const methods = await json(address("methods", { n }), signal);
    const method = methods.find((each) => each.id === state.method)?.id ?? "auto";
    const large = Number(n) > LARGEST_WHOLE;
    offer(methods, method, large);
    const moves = method === "uniform-step" ? { start: state.start, step: state.step, break: state.break } : {};
    const recipe = { n, method, ...moves };
    const part = large ? windowAt(state, Number(n), WINDOW) : {};
    const square = await json(
      address("squares", { ...recipe, sum: state.sum, seed: method === "random" ? state.seed : "", ...part }),
      signal,
    );
    const ran = methods.find((each) => each.id === square.method);
    const steps =
      ran?.hasSteps && !large && !state.sum ? (await json(address("squares/steps", recipe), signal)).steps : null;
    const query = { ...recipe, sum: state.sum, seed: method === "random" ? square.seed : "" };
    shown = { ...query, ...(large ? { row: state.row, column: state.column } : {}) };
    view.remember(shown, false);

    const grid = new Grid(square.square, {
      caption: large ? `Rows ${part.rows}, columns ${part.columns}`.replaceAll("-", " to ") : "",
    });
    view.board.replaceChildren(...(large ? [heatMap(query, state)] : []), grid.table);
    view
      .part(".about")
      .replaceChildren(
        element("h3", "", `${ran?.name}, order ${Number(n).toLocaleString("en")}`),
        element("p", "verdict", "Every line adds to ", element("strong", "", square.magicConstant), "."),
        element("p", "soft", `${ran?.description}${square.seed ? ` This is seed ${square.seed}.` : ""}`),
        explained(square.properties),
      );
    exporter.offer(query, part);
    if (!large) {
      grid.showRunningTotals(square.magicConstant);
    }
    if (steps) {
      player.load(grid, steps, square.magicConstant, Number(state.at));
    } else {
      player.hide();
    }
  });
}

/**
 * Offers the methods that serve the order, and the fields that apply.
 * @param {Method[]} methods
 * @param {string} chosen
 * @param {boolean} large
 */
function offer(methods, chosen, large) {
  field(view.form, "method").replaceChildren(
    ...methods.map((each) => new Option(each.name, each.id, false, each.id === chosen)),
  );
  for (const label of view.form.querySelectorAll("label")) {
    label.hidden =
      label.dataset.for === "large" ? !large : label.dataset.for !== undefined && label.dataset.for !== chosen;
  }
}

/**
 * A window that starts at the chosen row and column, or as near to them as fits.
 * @param {Record<string, string>} state
 * @param {number} order
 * @param {number} size
 * @returns {{rows?: string, columns?: string}}
 */
function windowAt(state, order, size) {
  /** @param {string | undefined} start */
  const span = (start) => {
    const first = Math.max(1, Math.min(order - size + 1, Math.trunc(Number(start)) || 1));
    return `${first}-${first + size - 1}`;
  };
  return { rows: span(state.row), columns: span(state.column) };
}

/**
 * @param {import("./api.js").Query} query
 * @param {Record<string, string>} state
 */
function heatMap(query, state) {
  const part = Number(query.n) > HEAT_MAP ? windowAt(state, Number(query.n), HEAT_MAP) : {};
  const image = element("img");
  image.src = address("squares", { ...query, ...part, format: "png" });
  image.alt = `Heat map of the square of order ${query.n}`;
  const where = part.rows ? ` Rows ${part.rows}, columns ${part.columns}.`.replaceAll("-", " to ") : "";
  return element(
    "figure",
    "heat",
    image,
    element("figcaption", "", `The larger the number, the lighter its cell.${where}`),
  );
}
