// The session's latest results, which a phone would otherwise have to open Stats for.

import { table } from "./page.js";

const MOST = 4;

const chip = ({ className, textContent }) =>
  Object.assign(document.createElement("b"), { className, textContent });

// They stand in the top left corner of `parent`. The game needs css/table/latest.css.
export function showLatestIn(parent) {
  const latest = Object.assign(document.createElement("i"), { className: "latest" });
  latest.ariaHidden = true;
  latest.toggleAttribute("data-ui-own", true); // so that answers leave it alone
  parent.append(latest);
  const show = () =>
    latest.replaceChildren(...[...table.querySelectorAll(".recent a")].slice(0, MOST).map(chip));
  table.addEventListener("shown", show);
  show();
}
