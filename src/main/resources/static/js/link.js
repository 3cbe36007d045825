/** Cells as an address holds them: "8_1_6*3__7*4_9_2". A user's own "_", "*" and "%" are escaped. */

/** @param {(string | null)[]} cells */
export function packRow(cells) {
  return cells.map((cell) => (cell ?? "").replace(/[%_*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)).join("_");
}

/** @param {string} text */
export function unpackRow(text) {
  return text
    .split("_")
    .map((cell) => cell.replace(/%(25|5f|2a)/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
}

/** @param {import("./api.js").Rows} rows */
export function packGrid(rows) {
  return rows.map(packRow).join("*");
}

/** @param {string} text */
export function unpackGrid(text) {
  return text.split("*").map(unpackRow);
}
