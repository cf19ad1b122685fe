// Sends the table's requests one at a time, in the order in which they were made.
//
// A request is { path, values, ... }. `values` is a function, called at the moment of sending.
// A request without it is a GET. Optional:
//   round    dropped unsent unless that round is still being played
//   wanted   dropped unsent unless this returns true
//   pressed  an element that looks pressed until the answer comes
//   spares   a function of an element's id and its new form: true to leave it as it is
//   recovers asks where things stand; after a failure nothing else is sent until one is answered
//
// The table hears "answered" or "failed" after each, and "dropped" for one that a failure kept
// from being sent. No move is ever sent twice.

import { reasonGiven } from "../site.js";
import { byId, grid, phase, report, table } from "./page.js";

const waiting = [];
let current = null;
let isLost = false;

export function send(request) {
  if (isLost && !request.recovers) return report("dropped", { request });
  request.pressed?.toggleAttribute("data-ui-pressed", true);
  waiting.push(request);
  if (!current) sendNext();
}

export const queued = () => [current, ...waiting].filter((request) => request && !request.isDone);
export const isQueued = (path) => queued().some((request) => request.path === path);

const release = (request) => request.pressed?.removeAttribute("data-ui-pressed");

function isStale({ round, wanted }) {
  if (round && (round !== grid.dataset.round || phase() !== "playing")) return true;
  return wanted ? !wanted() : false;
}

function sendNext() {
  while (waiting.length && isStale(waiting[0])) release(waiting.shift());
  current = waiting.shift();
  if (!current) return;
  const { path, values, round } = current;
  htmx
    .ajax(values ? "POST" : "GET", table.dataset.url + path, {
      source: table,
      swap: "none",
      values: values && {
        ...values(),
        round: round ?? grid.dataset.round,
        csrfmiddlewaretoken: byId("moves").elements.csrfmiddlewaretoken.value,
      },
    })
    .catch(() => {}); // reported below
}

table.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, successful } }) => {
  if (elt !== table) return;
  const request = current;
  request.isDone = true;
  release(request);
  // What was queued behind a failure was decided on a board that may be wrong.
  isLost = !successful;
  for (const unsent of successful ? [] : waiting.splice(0)) {
    release(unsent);
    report("dropped", { request: unsent });
  }
  const detail = { request, status: xhr.status, reason: reasonGiven(xhr) };
  report(successful ? "answered" : "failed", detail);
  // htmx holds its lock on the source until this event has been handled.
  queueMicrotask(sendNext);
});

document.addEventListener("htmx:oobBeforeSwap", (event) => {
  const { target, fragment } = event.detail;
  const fresh = fragment.firstElementChild;
  // Staff have given the game another engine, whose styles this page does not have.
  if (target === grid && fresh.dataset.engine !== grid.dataset.engine) location.reload();
  if (current?.spares?.(target.id, fresh)) event.preventDefault();
});
