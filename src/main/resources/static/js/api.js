/**
 * The service's answers, as the page sees them: every number is kept as its text, since totals and seeds can be longer
 * than JavaScript's numbers.
 * @typedef {(string | null)[][]} Rows
 * @typedef {{row: string, column: string}} Place
 * @typedef {{rule: string, text: string, cells: (Place & {value: string})[]}} Step
 * @typedef {Record<string, string | number | undefined>} Query
 */

/**
 * A relative address, without the parameters that are empty.
 * @param {string} path
 * @param {Query} query
 */
export function address(path, query) {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

/**
 * Fetches, and throws the service's own sentence if it refuses.
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {BodyInit} [body]
 */
export async function request(url, signal, body) {
  const response = await fetch(url, { signal, body, method: body === undefined ? "GET" : "POST" }).catch(() => {
    throw new Error("The service cannot be reached. Check the connection, and try again.");
  });
  if (!response.ok) {
    const isProblem = response.headers.get("Content-Type")?.includes("problem+json");
    throw new Error(isProblem ? (await response.json()).detail : `The service answered ${response.status}. Try again.`);
  }
  return response;
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {BodyInit} [body]
 * @returns {Promise<any>}
 */
export async function json(url, signal, body) {
  const text = await (await request(url, signal, body)).text();
  signal.throwIfAborted();
  return JSON.parse(
    text.replace(/"(?:[^"\\]|\\.)*"|(-?\d[\d.]*)/g, (token, number) => (number ? `"${number}"` : token)),
  );
}
