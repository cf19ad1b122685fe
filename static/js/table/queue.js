// Has htmx send the table's forms one at a time, in the order in which they were used.
//
// hx-sync can queue requests too. But it cannot drop one that the answer before it has made
// pointless, such as a pick behind a mine, nor stop sending after a failure.
//
// A request is { form }, and optionally:
//   values    a function that returns fields to add, called at the moment of sending
//   round     drop the request unless this round is still being played
//   wanted    drop the request unless this function returns true
//   pressed   an element that looks pressed until the answer comes
//   swaps     a function of a partial's id and element: false leaves that part of the page alone
//   recovers  true if it asks for the table's state. After a failure, only these are sent.
//
// For each request the table gets an "answered" or a "failed" event, or "dropped" if it was never
// sent. No move is ever sent twice.

import { reasonGiven } from "../site.js";
import { forms, grid, phase, report, table } from "./page.js";

const waiting = [];
let current = null;
let isLost = false;

export function send(request) {
  if (isLost && !request.recovers) return report("dropped", { request });
  request.pressed?.toggleAttribute("data-ui-pressed", true);
  request.swaps ??= (id) => [undefined, id].includes(request.form.dataset.swapsOnly);
  waiting.push(request);
  if (!current) sendNext();
}

export const queued = () => [current, ...waiting].filter((request) => request && !request.isDone);
export const isQueued = (form) => queued().some((request) => request.form === form);

const release = (request) => request.pressed?.removeAttribute("data-ui-pressed");

// Takes the waiting requests that pass this test out of the queue.
export function drop(test) {
  for (const request of waiting.filter(test)) {
    waiting.splice(waiting.indexOf(request), 1);
    release(request);
    report("dropped", { request });
  }
}

function isStale({ round, wanted }) {
  if (round && (round !== grid.dataset.round || phase() !== "playing")) return true;
  return wanted ? !wanted() : false;
}

function sendNext() {
  while (waiting.length && isStale(waiting[0])) drop((_, place) => place === 0);
  current = waiting.shift();
  if (current) htmx.trigger(current.form, "send");
}

table.addEventListener("htmx:configRequest", (event) => {
  const { elt, verb, parameters } = event.detail;
  if (elt !== current?.form) return;
  // Read now: a game's slug can change, and htmx would use the focused button's formaction.
  event.detail.path = elt.getAttribute(`hx-${verb}`);
  Object.assign(parameters, current.values?.());
  if (verb === "post") {
    // An answer may have brought a new round and a new CSRF token during the wait.
    parameters.round = current.round ?? grid.dataset.round;
    parameters.csrfmiddlewaretoken = forms.reveal.elements.csrfmiddlewaretoken.value;
  }
  event.stopPropagation(); // or patch.js would take what was typed during the wait as sent
});

table.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, successful } }) => {
  if (elt !== current?.form) return;
  const request = current;
  request.isDone = true;
  release(request);
  // After a failure the board may be wrong, and so may the moves that were chosen on it.
  isLost = !successful;
  if (isLost) drop(() => true);
  const detail = { request, status: xhr.status, reason: reasonGiven(xhr) };
  report(successful ? "answered" : "failed", detail);
  // htmx takes no new request from this form until this event has been handled.
  queueMicrotask(sendNext);
});

document.addEventListener("htmx:oobBeforeSwap", (event) => {
  const { target, fragment } = event.detail;
  const fresh = fragment.firstElementChild;
  // Staff have given the game another engine, whose styles this page does not have.
  if (target === grid && fresh.dataset.engine !== grid.dataset.engine) location.reload();
  if (current && !current.swaps(target.id, fresh)) event.preventDefault();
});

// Recovery sends a request as it loads, which is before htmx would read the page by itself.
htmx.process(table);
