import { find } from "./dom.js";
import * as birthday from "./views/birthday.js";
import * as check from "./views/check.js";
import * as make from "./views/make.js";
import * as puzzles from "./views/puzzles.js";
import * as solve from "./views/solve.js";

const VIEWS = [make.view, check.view, solve.view, puzzles.view, birthday.view];

/** @param {import("./view.js").View} view */
const linkTo = (view) => find(document, `nav a[href$="${view.name}"]`, HTMLElement);

/** @param {import("./view.js").View} current */
function bringForward(current) {
  for (const view of VIEWS) {
    view.root.hidden = view !== current;
    linkTo(view).ariaCurrent = view === current ? "page" : null;
  }
  document.title = `${current.part("h2").textContent} – Magic Squares`;
}

/** Shows whatever the address says. */
function route() {
  const { view: name, ...state } = Object.fromEntries(
    new URLSearchParams(`${location.search}&${location.hash.slice(1)}`),
  );
  const current = VIEWS.find((view) => view.name === name) ?? make.view;
  bringForward(current);
  current.open(state);
}

for (const view of VIEWS) {
  linkTo(view).addEventListener("click", (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      bringForward(view);
      view.resume();
      view.part("h2").focus();
    }
  });
}
addEventListener("popstate", route);
route();
