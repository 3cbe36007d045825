/**
 * Changes the page's address no faster than browsers allow. Safari throws after 100 changes in 10 seconds, and Chrome
 * ignores a flood. So a burst of changes takes effect at once, and after that the latest address is written at intervals.
 */

const BURST = 30;
const INTERVAL_MS = 500;

/** @type {{url: string, isNew: boolean}[]} At most a change to the current entry, and then one new entry. */
let waiting = [];
/** How many changes may be made now. Each comes back in its turn, one to an interval. */
let allowance = BURST;
let refill = 0;

// Back and Forward leave the entry that the waiting changes were for.
addEventListener("popstate", () => {
  waiting = [];
});

/**
 * @param {string} url a query, with any fragment
 * @param {boolean} isNew whether Back should return to the address before
 */
export function setAddress(url, isNew) {
  const last = waiting.at(-1);
  if (url === (last?.url ?? location.search + location.hash)) {
    return;
  }
  if (last && (last.isNew || !isNew)) {
    last.url = url;
  } else {
    waiting.push({ url, isNew });
  }
  writeWaiting();
}

function writeWaiting() {
  for (const { url, isNew } of waiting.splice(0, allowance)) {
    history[isNew ? "pushState" : "replaceState"](null, "", url);
    allowance--;
  }
  if (allowance < BURST && !refill) {
    refill = setTimeout(() => {
      refill = 0;
      allowance++;
      writeWaiting();
    }, INTERVAL_MS);
  }
}
