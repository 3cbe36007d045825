import { address, json } from "../api.js";
import { disclose, element, field } from "../dom.js";
import { LiveForm } from "../form.js";
import { Grid } from "../grid.js";
import { View } from "../view.js";
import { Export } from "./export.js";
import { Player } from "./player.js";
import { reasons } from "./why.js";
import { amongOrderFour, explained, MEANINGS } from "./words.js";

/** @typedef {{id: string, name: string, description: string, orders: string, hasSteps: boolean}} Method */

const LARGEST_WHOLE = 24;
const LARGEST_WINDOW = 8;
const LARGEST_HEAT_MAP = 2048;
/** Seen whole, a fine pattern blurs into one colour, so there is a close-up too. */
const CLOSE_UP = 24;
/** The width in pixels that a digit needs, to be read with ease. */
const DIGIT_WIDTH = 9;
/** The properties that some method makes. */
const ON_OFFER = [
  "associative",
  "pandiagonal",
  "ultramagic",
  "compact",
  "most-perfect",
  "franklin",
  "concentric",
  "quadrants",
  "bimagic",
  "prime",
];
/** The one method whose steps take a total. */
const MAGICIAN = "magician";
/** The solver's squares are not among the methods. */
const SEARCH = {
  name: "Found by search",
  description: "No construction gives all that you asked for, so the solver filled in an empty grid.",
};

export const view = new View("make", show);
const form = new LiveForm(view, ["n", "sum", "start", "step", "break", "row", "column"], apply);
const exporter = new Export(view, form);
const player = new Player(view, form, (at) => {
  view.root.querySelector(".working")?.replaceChildren();
  view.remember({ ...view.state, at: String(at ?? "") }, false);
});
const wishes = ON_OFFER.map((name) => Object.assign(element("input"), { type: "checkbox", value: name }));
const wishList = view.part(".wishes");
const disclosure = view.part(".disclosure");
const choice = field(view.form, "method");
/** The method that the user chose, which is kept while the order is one that it does not serve. */
let wanted = "auto";

wishList.append(
  ...wishes.map((box) =>
    element("label", "", box, element("span", "", element("strong", "", box.value), " ", MEANINGS[box.value])),
  ),
);
disclose(disclosure, wishList);
choice.addEventListener("input", () => {
  wanted = choice.value;
});

/** @param {boolean} pressed the button makes another random square; a change of window keeps it */
function apply(pressed) {
  const require = wishes.flatMap((box) => (box.checked ? [box.value] : [])).join(",");
  view.go({ ...form.values(), method: wanted, require, seed: pressed ? "" : view.state.seed });
}

/** @param {Record<string, string>} state */
function show(state) {
  const n = state.n || "5";
  wanted = state.method || "auto";
  player.pause();
  form.fill({ ...state, n });
  showWishes(state.require?.split(",").filter(Boolean) ?? []);
  view.redraw(async (signal) => {
    /** @type {Method[][]} */
    const [all, serving] = await Promise.all([json("methods", signal), json(address("methods", { n }), signal)]);
    const method = serving.find((each) => each.id === wanted)?.id ?? "auto";
    const large = Number(n) > LARGEST_WHOLE;
    const serves = (/** @type {Method} */ { id }) => !serving.length || serving.some((each) => each.id === id);
    offer(
      all.filter((each) => serves(each) || each.id === wanted),
      method,
      large,
    );
    const moves = method === "uniform-step" ? { start: state.start, step: state.step, break: state.break } : {};
    const recipe = { n, method, ...moves };
    const part = large ? windowAt(state, Number(n), windowSide(n)) : {};
    const seed = method === "random" ? state.seed : "";
    const square = await json(
      address("squares", { ...recipe, require: state.require, sum: state.sum, seed, ...part }),
      signal,
    );
    const ran = all.find((each) => each.id === square.method);
    const stepsReachTotal = !state.sum || method === MAGICIAN;
    const steps =
      ran?.hasSteps && !large && stepsReachTotal
        ? (await json(address("squares/steps", { ...recipe, method: ran.id, sum: state.sum }), signal)).steps
        : null;
    const verdict =
      square.n === "4" ? await json("squares/verify", signal, JSON.stringify({ square: square.square })) : {};
    const query = { ...recipe, require: state.require, sum: state.sum, seed: method === "random" ? square.seed : "" };
    view.remember({ ...state, n, method: wanted, seed: query.seed, at: "" }, false);

    const grid = new Grid(square.square, { caption: large ? inWords(part) : "", totals: !large });
    view.board.replaceChildren(...(large ? [heatMaps(query, state)] : []), grid.root);

    describe(square, ran ?? SEARCH, method === wanted ? undefined : all.find((each) => each.id === wanted));
    view.part(".about").append(amongOrderFour(verdict));

    exporter.offer(query, part);
    if (!large) {
      grid.showRunningTotals(square.magicConstant);
      view.board.append(reasons(view, grid, square, () => player.finish()));
    }
    if (steps) {
      player.load(grid, steps, square.magicConstant, Number(state.at || Number.NaN));
    } else {
      player.hide();
      view.part(".about").append(element("p", "hint", whyNoSteps(ran, large)));
    }
  });
}

/**
 * @param {Method | undefined} ran
 * @param {boolean} large
 */
function whyNoSteps(ran, large) {
  if (view.state.sum && !large) {
    return "The steps are shown only for the usual total. Empty Total to watch a square being built, or choose the magician's square at order 4.";
  }
  return ran?.hasSteps ? `The steps are shown up to order ${LARGEST_WHOLE}.` : "This method has no steps to watch.";
}

/** @param {string[]} required */
function showWishes(required) {
  for (const box of wishes) {
    box.checked = required.includes(box.value);
  }
  disclosure.textContent = required.length ? `Must be ${required.join(", ")}` : "Properties";
}

/**
 * @param {{n: string, magicConstant: string, seed?: string, properties: string[]}} square
 * @param {{name: string, description: string}} ran
 * @param {Method | undefined} unserved the chosen method, if it makes no square of this order
 */
function describe(square, ran, unserved) {
  view
    .part(".about")
    .replaceChildren(
      element("h3", "", `${ran.name}, order ${Number(square.n).toLocaleString("en")}`),
      unserved
        ? element("p", "notice", `“${unserved.name}” makes only ${unserved.orders}, so this one stands in.`)
        : "",
      element("p", "verdict", "Every line adds to ", element("strong", "", square.magicConstant), "."),
      element("p", "soft", `${ran.description}${square.seed ? ` This is seed ${square.seed}.` : ""}`),
      explained(square.properties),
    );
}

/**
 * Offers some methods, with the chosen one selected, and the fields that apply to the one that is used.
 * @param {Method[]} methods
 * @param {string} used
 * @param {boolean} large
 */
function offer(methods, used, large) {
  choice.replaceChildren(...methods.map((each) => new Option(each.name, each.id, false, each.id === wanted)));
  for (const part of view.form.querySelectorAll("[data-for]")) {
    const kind = part.getAttribute("data-for");
    part.toggleAttribute("hidden", kind === "large" ? !large : kind !== used);
  }
}

/**
 * As many columns as the screen has room for.
 * @param {string} n
 */
function windowSide(n) {
  const room = view.root.clientWidth * (innerWidth > 900 ? 0.6 : 1);
  const cell = (String(Number(n) ** 2).length + 1) * DIGIT_WIDTH;
  return Math.max(3, Math.min(LARGEST_WINDOW, Math.floor(room / cell)));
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

/** @param {{rows?: string, columns?: string}} part */
function inWords({ rows, columns }) {
  return `Rows ${rows}, columns ${columns}`.replaceAll("-", " to ");
}

/**
 * @param {import("../api.js").Query} query
 * @param {Record<string, string>} state
 */
function heatMaps(query, state) {
  const closeUp = windowAt(state, Number(query.n), CLOSE_UP);
  const maps = (Number(query.n) > LARGEST_HEAT_MAP ? [closeUp] : [{}, closeUp]).map((part) => {
    const image = element("img");
    image.src = address("squares", { ...query, ...part, format: "png" });
    image.alt = "Heat map";
    return element(
      "figure",
      "",
      image,
      element("figcaption", "", part === closeUp ? inWords(closeUp) : "The whole square"),
    );
  });
  return element("div", "heat", ...maps, element("p", "", "The larger the number, the lighter its cell."));
}
