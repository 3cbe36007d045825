import { Board } from "./board.js";
import { element } from "./dom.js";
import { SUM } from "./operation.js";
import { stripOf } from "./paste.js";
import { readCells } from "./reader.js";

/** A table of cells with each line's total or product in the margin. Lines are numbered: rows, columns, then the two diagonals. */
export class Grid extends Board {
  /**
   * @param {import("./api.js").Rows} rows
   * @param {{editable?: boolean, caption?: string, totals?: boolean, operation?: import("./operation.js").Operation}} options
   */
  constructor(rows, { editable = false, caption = "", totals = true, operation = SUM } = {}) {
    const table = element("table", totals ? "grid" : "grid bare");
    super(table, operation);
    const n = rows.length;
    this.order = n;
    table.ariaLabel = caption || `Square of order ${n}, with each line's ${operation.result}`;
    table.style.setProperty("--n", String(n));
    this.totals = Array.from({ length: 2 * n + 2 }, () => element("td", "total"));
    rows.forEach((row, r) => {
      const cells = row.map((value, c) =>
        element("td", "cell", editable ? this.addInput(`Row ${r + 1}, column ${c + 1}`, value ?? "") : (value ?? "")),
      );
      this.cells.push(...cells);
      table.append(element("tr", "", element("td", "total"), ...cells, this.totals[r]));
    });
    table.append(element("tr", "", this.totals[2 * n + 1], ...this.totals.slice(n, 2 * n + 1)));
    if (caption) {
      table.createCaption().append(caption);
    }
    this.fit(rows.flat());
  }

  /** @param {import("./api.js").Place} place */
  indexOf({ row, column }) {
    return (Number(row) - 1) * this.order + Number(column) - 1;
  }

  /**
   * Where pasted cells go: rightwards or downwards, as in a spreadsheet.
   * @param {import("./paste.js").Strip} strip
   * @param {number} start the index of the cell that it was pasted in
   * @returns {import("./board.js").Changes}
   */
  place({ cells, isColumn }, start) {
    const room = this.order - (isColumn ? Math.trunc(start / this.order) : start % this.order);
    if (cells.length > room) {
      const kind = isColumn ? "column" : "row";
      throw new Error(`That ${kind} has ${cells.length} cells, but there is room for ${room} from here.`);
    }
    const stride = isColumn ? this.order : 1;
    return cells.map((value, k) => [start + k * stride, value]);
  }

  /**
   * Where a pasted row or column goes, or a whole square of this order.
   * @param {string} text
   * @param {number} start the index of the cell that it was pasted in
   * @param {AbortSignal} signal
   * @returns {Promise<import("./board.js").Changes>}
   */
  async readPaste(text, start, signal) {
    const strip = await stripOf(text, this.order, signal);
    signal.throwIfAborted();
    if (strip) {
      return this.place(strip, start);
    }
    const rows = await readCells(new Blob([text]), this.operation, signal);
    if (rows.length !== this.order) {
      throw new Error(`That square is of order ${rows.length}, but this one is of order ${this.order}.`);
    }
    return [...rows.flat().entries()];
  }

  /** The indexes of each line's cells. */
  lines() {
    const n = this.order;
    const along = Array.from({ length: n }, (_, k) => k);
    return [
      ...along.map((row) => along.map((k) => row * n + k)),
      ...along.map((column) => along.map((k) => k * n + column)),
      along.map((k) => k * n + k),
      along.map((k) => k * n + n - 1 - k),
    ];
  }

  /** @param {number} line */
  nameOf(line) {
    const n = this.order;
    if (line < 2 * n) {
      return line < n ? `Row ${line + 1}` : `Column ${line - n + 1}`;
    }
    return line === 2 * n ? "Diagonal" : "Other diagonal";
  }

  /** @param {number} cell */
  placeOf(cell) {
    return `row ${Math.trunc(cell / this.order) + 1}, column ${(cell % this.order) + 1}`;
  }

  /**
   * @param {number} cell
   * @param {number} down
   * @param {number} across
   */
  neighbour(cell, down, across) {
    return cell + down * this.order + across;
  }

  /**
   * Adds up the integers that the service put in the grid. A line is judged once it is full.
   * @param {string} target
   * @param {boolean} crosses whether a line with another total is marked wrong
   */
  showRunningTotals(target, crosses = true) {
    const values = this.values();
    const filled = this.lines().map((line) => line.map((k) => values[k]).filter(Boolean));
    const totals = filled.map((terms) =>
      terms.length ? String(terms.reduce((sum, term) => sum + BigInt(term), 0n)) : "",
    );
    this.showTotals(totals, (line) => {
      const isRight = totals[line] === target;
      return filled[line].length === this.order && (isRight || crosses) ? isRight : null;
    });
  }

  /**
   * Outlines and labels some rectangles of cells, and shades those with no label.
   * @param {import("./api.js").Mark[]} marks
   */
  drawMarks(marks) {
    /** @type {number[]} */
    const shaded = [];
    for (const mark of marks) {
      const [corner, rows, columns] = [this.indexOf(mark), Number(mark.rows), Number(mark.columns)];
      if (mark.label) {
        const outline = element("span", "outline");
        outline.dataset.label = mark.label;
        outline.style.setProperty("--rows", mark.rows);
        outline.style.setProperty("--columns", mark.columns);
        this.cells[corner].append(outline);
      } else {
        shaded.push(
          ...Array.from(
            { length: rows * columns },
            (_, k) => corner + Math.trunc(k / columns) * this.order + (k % columns),
          ),
        );
      }
    }
    this.mark("shaded", shaded);
  }

  /**
   * Where the grid is wider than the screen, scrolls it sideways to the first cell with this class.
   * @param {string} name
   */
  keepInSight(name) {
    const cell = this.cells.find((each) => each.classList.contains(name));
    const board = this.root.parentElement;
    if (cell && board) {
      board.scrollLeft = cell.offsetLeft - board.clientWidth / 2;
    }
  }
}
