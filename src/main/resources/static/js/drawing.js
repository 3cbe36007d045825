import { Board } from "./board.js";
import { element } from "./dom.js";
import { SUM } from "./operation.js";
import { stripOf } from "./paste.js";
import { distance, planOf } from "./plan.js";

/**
 * @typedef {import("./plan.js").Point} Point
 * @typedef {{id: string, name: string, cells: {x: string, y: string}[], lines: string[][]}} Figure as the service lists it
 */

const SVG = "http://www.w3.org/2000/svg";
const AND = new Intl.ListFormat("en-GB");
/** A cell lies in an arrow's direction if the cosine of the angle to it is above this: within about 70°. */
const LEAST_COSINE = 0.35;

/** A figure, as circles to write in that are joined by its lines. */
export class Drawing extends Board {
  #centres;
  #lines;
  #frame;
  #strokes;

  /**
   * @param {Figure} figure
   * @param {(string | null)[]} values
   */
  constructor(figure, values) {
    super(element("div", "figure"), SUM);
    this.#centres = figure.cells.map(({ x, y }) => ({ x: Number(x), y: Number(y) }));
    this.#lines = figure.lines.map((line) => line.map((number) => Number(number) - 1));
    const { radius, totals, frame } = planOf(this.#centres, this.#lines);
    this.#frame = frame;
    this.root.role = "group";
    this.root.ariaLabel = `${figure.name}, with each line's total`;
    this.root.style.setProperty("--across", String(frame.width / (2 * radius)));
    this.root.style.setProperty("--down", String(frame.height / (2 * radius)));

    this.#strokes = this.#lines.map((line, k) => {
      const { end, at } = totals[k];
      const tip = { x: (end.x + 2 * at.x) / 3, y: (end.y + 2 * at.y) / 3 };
      const path = line.map((cell) => this.#centres[cell]);
      return { line: polyline("line", path), leader: polyline("leader", [end, tip]) };
    });
    const picture = document.createElementNS(SVG, "svg");
    picture.ariaHidden = "true";
    picture.setAttribute("viewBox", `${frame.x} ${frame.y} ${frame.width} ${frame.height}`);
    picture.append(...this.#strokes.flatMap(({ line, leader }) => [leader, line]));

    for (const [k, centre] of this.#centres.entries()) {
      const circle = element("div", "cell", this.addInput(this.#labelOf(k), values[k] ?? ""));
      circle.dataset.number = String(k + 1);
      this.cells.push(this.#put(circle, centre));
    }
    this.totals = totals.map(({ at }) => this.#put(element("div", "total"), at));
    this.root.append(picture, ...this.cells, ...this.totals);
    this.fit(values);
  }

  lines() {
    return this.#lines;
  }

  /** @param {number} line */
  nameOf(line) {
    return `The line of cells ${AND.format(this.#lines[line].map((cell) => String(cell + 1)))}`;
  }

  /** @param {number} cell */
  placeOf(cell) {
    return `cell ${cell + 1}`;
  }

  /**
   * The nearest cell in a direction. One that lies straight ahead counts as nearer than one that is off to a side.
   * @param {number} cell
   * @param {number} down
   * @param {number} across
   */
  neighbour(cell, down, across) {
    const from = this.#centres[cell];
    const costs = this.#centres.map((to) => {
      const cosine = ((to.x - from.x) * across + (to.y - from.y) * down) / distance(from, to);
      return cosine > LEAST_COSINE ? distance(from, to) / cosine : Infinity;
    });
    const least = Math.min(...costs);
    return least === Infinity ? -1 : costs.indexOf(least);
  }

  /**
   * A pasted row or column fills cells in the order of their numbers.
   * @param {string} text
   * @param {number} start the index of the cell that it was pasted in
   * @param {AbortSignal} signal
   * @returns {Promise<import("./board.js").Changes>}
   */
  async readPaste(text, start, signal) {
    const strip = await stripOf(text, this.cells.length, signal);
    signal.throwIfAborted();
    const room = this.cells.length - start;
    if (!strip || strip.cells.length > room) {
      throw new Error(`Paste one row or one column of numbers. There is room for ${room} from here.`);
    }
    return strip.cells.map((value, k) => [start + k, value]);
  }

  /**
   * Lights up the lines that a sentence speaks of, and shows the cells' numbers, by which it names them.
   * @param {number[] | undefined} lines undefined while no such sentence is on show
   */
  explain(lines) {
    this.root.classList.toggle("numbered", lines !== undefined);
    const cellsOnThem = (lines ?? []).flatMap((line) => this.#lines[line]);
    this.mark("spoken-of", cellsOnThem);
    this.#strokes.forEach(({ line }, k) => {
      line.classList.toggle("spoken-of", lines?.includes(k) ?? false);
    });
  }

  /**
   * A line's leader shows only while the line has a total to lead to.
   * @param {string[]} totals
   * @param {(line: number) => boolean | null} isRight
   */
  showTotals(totals, isRight) {
    super.showTotals(totals, isRight);
    this.#strokes.forEach(({ leader }, k) => {
      leader.classList.toggle("in-use", Boolean(totals[k]));
    });
  }

  /**
   * For someone who cannot see the lines: "Cell 1, in line with 2 and 3, and with 5 and 6".
   * @param {number} cell
   */
  #labelOf(cell) {
    const partners = this.#lines
      .filter((line) => line.includes(cell))
      .map((line) => AND.format(line.filter((other) => other !== cell).map((other) => String(other + 1))));
    return `Cell ${cell + 1}, in line with ${partners.join(", and with ")}`;
  }

  /**
   * @param {HTMLElement} part
   * @param {Point} centre
   */
  #put(part, centre) {
    const { x, y, width, height } = this.#frame;
    part.style.left = `${(100 * (centre.x - x)) / width}%`;
    part.style.top = `${(100 * (centre.y - y)) / height}%`;
    return part;
  }
}

/**
 * @param {string} className
 * @param {Point[]} points
 */
function polyline(className, points) {
  const made = document.createElementNS(SVG, "polyline");
  made.classList.add(className);
  made.setAttribute("points", points.map(({ x, y }) => `${x},${y}`).join(" "));
  return made;
}
