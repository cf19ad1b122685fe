// The session's latest results, which a phone would otherwise have to open Stats for.

import { add, table } from "./page.js";

const MOST = 4;

const chip = ({ className, textContent }) =>
  Object.assign(document.createElement("b"), { className, textContent });

// They stand in the top left corner of `parent`.
export function showLatestIn(parent) {
  const latest = add(parent, "div", { className: "latest", ariaHidden: true });
  const show = () =>
    latest.replaceChildren(...[...table.querySelectorAll(".recent a")].slice(0, MOST).map(chip));
  table.addEventListener("shown", show);
  show();
}
