// The stake belongs to this tab. Each request says which one is on screen, so that no answer
// replaces it with one that another tab has saved.

import { markSent } from "../patch.js";
import { stake, table } from "./page.js";
import { queued } from "./queue.js";

// The stake as the server last accepted it from this tab, as a query string.
const accepted = () => stake.elements.shown.value;

export function noteAccepted(values) {
  stake.elements.shown.value = new URLSearchParams(values);
}

// Reads the stake now, for a request that is sent later. A new grid's number of mines is not known
// until that change has been answered, so such a field is filled in at the moment of sending.
export function stakeAsSeen() {
  const seen = [...stake.querySelectorAll("#bet, select")].map(({ name, value }) => [name, value]);
  const unsettled = queued().flatMap(({ settles }) => settles ?? []);
  return () => {
    const settled = [...new URLSearchParams(accepted())];
    return Object.fromEntries([...seen, ...settled.filter(([name]) => unsettled.includes(name))]);
  };
}

// A field that has been changed again since these values were read stays unsent.
export function sending(form, values) {
  const [, ...later] = queued().map(({ option }) => option?.name);
  for (const [name, value] of Object.entries(values)) {
    const isLatest = form.elements[name].value === value && !later.includes(name);
    if (isLatest) markSent(form.querySelectorAll(`[name=${name}]`));
  }
  return values;
}

table.addEventListener("htmx:configRequest", ({ detail: { headers } }) => {
  headers["X-Stake"] = accepted();
});
