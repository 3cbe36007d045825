import * as check from "./check.js";
import { find } from "./dom.js";
import * as make from "./make.js";
import * as puzzles from "./puzzles.js";
import * as solve from "./solve.js";

const PAGES = [make, check, solve, puzzles];

/** Shows whatever the address says. */
function route() {
  const state = Object.fromEntries(new URLSearchParams(location.search));
  const current = PAGES.find((page) => page.view.name === state.view) ?? make;
  for (const page of PAGES) {
    const link = find(document, `nav a[href$="${page.view.name}"]`, HTMLElement);
    page.view.cancel();
    page.view.root.hidden = page !== current;
    link.ariaCurrent = page === current ? "page" : null;
  }
  document.title = `${current.view.part("h2").textContent} – Magic Squares`;
  current.show(state);
}

for (const { view } of PAGES) {
  find(document, `nav a[href$="${view.name}"]`, HTMLElement).addEventListener("click", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      view.go({});
      view.part("h2").focus();
    }
  });
}
addEventListener("popstate", route);
route();
