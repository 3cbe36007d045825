import { element, list } from "../dom.js";

/** @typedef {{found: import("../api.js").Place | null, expected: import("../api.js").Place, text: string}} Divergence */

/**
 * Frames the first wrong move.
 * @param {import("../grid.js").Grid} grid
 * @param {Divergence | null} divergence
 * @returns {string[]} the key to the frames
 */
export function frameMove(grid, divergence) {
  grid.mark("strayed", divergence?.found ? [grid.indexOf(divergence.found)] : []);
  grid.mark("meant", divergence ? [grid.indexOf(divergence.expected)] : []);
  return divergence ? ["A dashed frame marks where the method puts the number, and a solid one where it is."] : [];
}

/**
 * Draws a verdict on the grid.
 * @param {import("../editor.js").Editor} editor
 * @param {import("./check.js").Verdict} verdict
 * @param {() => void} onRepair
 * @returns {HTMLElement[]} the key to the marks, and a button for any repair
 */
export function markGrid(editor, verdict, onRepair) {
  const { sums, problems, repair, magicConstant, requiredTotal, letters, divergence } = verdict;
  const { grid } = editor;
  const totals = [...sums.rows, ...sums.columns, sums.diagonal, sums.antidiagonal];
  const changed = (repair ?? []).map((cell) => grid.indexOf(cell));
  // With a repair, the right total is that of the lines which it leaves alone, however few they are.
  const untouched = changed.length ? grid.lines().findIndex((line) => !line.some((k) => changed.includes(k))) : -1;
  const expected =
    requiredTotal ?? totals[untouched] ?? magicConstant ?? problems.find((problem) => problem.expected)?.expected;
  const agreed = requiredTotal !== null || totals.filter((total) => total === expected).length > 1;
  grid.showTotals(totals, (line) => (agreed ? totals[line] === expected : null));
  grid.mark(
    "off",
    grid.lines().flatMap((cells, line) => (agreed && totals[line] !== expected ? cells : [])),
  );
  grid.mark(
    "repeated",
    problems.flatMap((problem) => problem.cells ?? []).map((cell) => grid.indexOf(cell)),
  );
  grid.mark("lit", changed);
  const key = frameMove(grid, divergence);
  if (agreed && totals.some((total) => total !== expected)) {
    key.push(
      `✗ marks a line ${letters ? `that does not always add to ${expected}` : `with the wrong ${grid.operation.result}`}.`,
    );
  }
  if (problems.some((problem) => problem.kind === "repeated")) {
    key.push(`A wavy line marks a repeated ${letters ? "expression" : "number"}.`);
  }
  const button = element("button", "", "Make the repair");
  button.addEventListener("click", () => {
    editor.write((repair ?? []).map((cell) => [grid.indexOf(cell), cell.expected]));
    editor.grid.inputs[changed[0]].focus();
    onRepair();
  });
  return [list("ul", key, "soft"), ...(changed.length ? [button] : [])];
}

/** @param {import("../grid.js").Grid} grid */
export function unmarkGrid(grid) {
  grid.showTotals([], () => null);
  for (const name of ["off", "repeated", "lit", "strayed", "meant"]) {
    grid.mark(name, []);
  }
}
