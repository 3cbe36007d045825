/**
 * The service's answers, as the page sees them: every number is kept as its text, since totals and seeds can be longer
 * than JavaScript's numbers.
 * @typedef {(string | null)[][]} Rows
 * @typedef {{row: string, column: string}} Place
 * @typedef {(Place & {value: string})[]} Cells
 * @typedef {Place & {rows: string, columns: string, label: string}} Mark
 * @typedef {{name: string, rows: string, columns: string, cells: Cells}} Helper
 * @typedef {{rule: string, text: string, cells: Cells, expressions?: Cells, marks?: Mark[], helpers?: Helper[]}} Step
 * @typedef {Record<string, string | number | undefined>} Query
 */

const MOST_RETRIES = 5;
/** Work that "could not be finished in time", or "ran out of time", would only do so again. */
const TIMED_OUT = /(in|out of) time/;
const FILE_LIFETIME_MS = 60_000;

/** A refusal, with its cause in plain words and the parameters that could be changed. */
export class Refusal extends Error {
  /** @param {{type: string, detail: string, cause?: string, waysOut?: {parameter: string, values: string[]}[]}} problem */
  constructor(problem) {
    super(problem.cause ?? problem.detail);
    this.kind = problem.type.split(":").pop();
    this.waysOut = problem.waysOut ?? [];
  }
}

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
 * Fetches, trying again a few times while the service is too busy to start.
 * @param {string} url
 * @param {AbortSignal} signal
 * @param {BodyInit} [body]
 */
export async function request(url, signal, body) {
  for (let retries = 0; ; retries++) {
    const response = await fetch(url, { signal, body, method: body === undefined ? "GET" : "POST" }).catch(() => {
      throw new Error("The service cannot be reached. Check the connection, and try again.");
    });
    if (response.ok) {
      return response;
    }
    const isProblem = response.headers.get("Content-Type")?.includes("problem+json");
    const failure = isProblem ? new Refusal(await response.json()) : new Error("Something went wrong. Try again.");
    if (response.status !== 503 || TIMED_OUT.test(failure.message)) {
      throw failure;
    }
    if (retries === MOST_RETRIES) {
      throw new Error("The service is very busy. Try again in a minute.");
    }
    // At random, so that a whole class does not come back at one moment.
    const seconds = (Number(response.headers.get("Retry-After")) || 1) * (1 + Math.random() * retries);
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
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

/**
 * Saves an answer as a file, once all of it has come.
 * @param {string} url
 * @param {string} name empty for the one that the service gives it
 * @param {AbortSignal} signal
 * @param {BodyInit} [body]
 */
export async function download(url, name, signal, body) {
  const response = await request(url, signal, body);
  const given = response.headers.get("Content-Disposition")?.split('"')[1];
  const file = await response.blob().catch(() => {
    throw new Error("The download was cut short. Try again.");
  });
  const href = URL.createObjectURL(file);
  save(href, name || given);
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFETIME_MS);
}

/**
 * Leaves a large answer to the browser, which writes it to disk as it comes. HEAD first tells whether it would be
 * refused; but HEAD has no body, so the reason takes a GET.
 * @param {string} url
 * @param {AbortSignal} signal
 */
export async function stream(url, signal) {
  const head = await fetch(url, { signal, method: "HEAD" }).catch(() => null);
  if (!head?.ok) {
    await (await request(url, signal)).body?.cancel();
  }
  save(url);
}

/**
 * @param {string} href
 * @param {string} [name] empty for the one that the service gives it
 */
function save(href, name = "") {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
