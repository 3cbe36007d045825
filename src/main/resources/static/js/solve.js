import { address, json } from "./api.js";
import { element, field, list } from "./dom.js";
import { Editor, LARGEST_EDITABLE } from "./editor.js";
import { Grid } from "./grid.js";
import { View } from "./view.js";

/**
 * @typedef {object} Outcome
 * @property {"solved" | "impossible" | "undecided"} status
 * @property {string | null} magicConstant
 * @property {boolean} exhaustive
 * @property {import("./api.js").Rows} square
 * @property {string[][][]} solutions
 * @property {import("./api.js").Step[]} steps
 * @property {string | null} reason
 * @property {string[]} notes
 */

const RULES = ["sum", "numbers", "require"];
const HEADINGS = { solved: "✓ Solved", impossible: "✗ Impossible", undecided: "? Undecided" };

export const view = new View("solve");
const result = view.part(".result");
const editor = new Editor(view, load, () => {
  view.cancel();
  result.replaceChildren();
  reveal(editor.grid, null, "");
  view.remember({ grid: editor.text(), ...rules(), draft: 1 }, false);
});

view.form.addEventListener("submit", (event) => {
  event.preventDefault();
  view.go({ grid: editor.text(), ...rules() });
});

// Day, month, century and year, as in Ramanujan's square for 22 December 1887.
field(view.form, "date").addEventListener("change", () => {
  const [year, month, day] = field(view.form, "date").value.split("-").map(Number);
  if (year >= 1000) {
    view.go({ grid: `${[day, month, Math.trunc(year / 100), year % 100].join("_")}*___*___*___` });
  }
});

function rules() {
  return Object.fromEntries(RULES.map((name) => [name, field(view.form, name).value.trim()]));
}

/** @param {Record<string, string>} state */
export function show(state) {
  editor.showText(state.grid ?? "__*__*__");
  result.replaceChildren();
  for (const name of RULES) {
    field(view.form, name).value = state[name] ?? "";
  }
  if (state.grid !== undefined && !state.draft) {
    view.run(async (signal) =>
      present(
        await json(address("squares/solve", rules()), signal, JSON.stringify({ square: editor.rows() })),
        editor.grid,
      ),
    );
  }
}

/** @param {string | File} body */
function load(body) {
  view.run(async (signal) => {
    result.replaceChildren();
    /** @type {Outcome} */
    const outcome = await json(address("squares/solve", rules()), signal, body);
    const large = outcome.square.length > LARGEST_EDITABLE ? new Grid(outcome.square, { editable: true }) : null;
    if (large) {
      large.table.inert = true;
      view.board.replaceChildren(large.table);
    } else {
      editor.show(outcome.square);
    }
    view.remember(large ? {} : { grid: editor.text(), ...rules() }, true);
    present(outcome, large ?? editor.grid);
  });
}

/**
 * @param {Outcome} outcome
 * @param {Grid} grid
 */
function present(outcome, grid) {
  const inFractions = [...grid.values(), rules().sum].some((text) => text.includes("/"));
  /** @param {string | null} number */
  const written = (number) => (inFractions ? asFraction(number ?? "") : (number ?? ""));
  const solution = outcome.solutions[0]?.flat().map(written) ?? null;
  const total = written(outcome.magicConstant);
  const only = outcome.exhaustive ? "This is the only solution." : "There may be other solutions.";
  outcome.square.flat().forEach((clue, k) => {
    grid.inputs[k].value = written(clue);
  });
  reveal(grid, solution, total);
  result.replaceChildren(
    element("h3", solution ? "good" : "bad", HEADINGS[outcome.status]),
    element("p", "verdict", outcome.reason ?? `Every line adds to ${total}. ${only}`),
    list(
      "ol",
      outcome.steps.map((step) => step.text),
    ),
    ...outcome.notes.map((note) => element("p", "soft", note)),
  );
}

/**
 * The service gives 5/8 as 0.625; this turns it back.
 * @param {string} number
 */
function asFraction(number) {
  const [whole, decimals] = number.split(".");
  if (!decimals) {
    return number;
  }
  let top = BigInt(whole + decimals);
  let bottom = 10n ** BigInt(decimals.length);
  for (const prime of [2n, 5n]) {
    while (top % prime === 0n && bottom % prime === 0n) {
      top /= prime;
      bottom /= prime;
    }
  }
  return `${top}/${bottom}`;
}

/**
 * Shows a solution behind the empty cells, so that the clues stay the only numbers typed.
 * @param {Grid} grid
 * @param {string[] | null} solution
 * @param {string} total
 */
function reveal(grid, solution, total) {
  grid.inputs.forEach((input, k) => {
    input.placeholder = solution?.[k] ?? "";
  });
  grid.fit(solution ?? grid.values());
  grid.mark(
    "given",
    grid.values().flatMap((value, k) => (solution && value ? [k] : [])),
  );
  grid.showTotals(solution ? grid.lines().map(() => total) : [], () => true);
}
