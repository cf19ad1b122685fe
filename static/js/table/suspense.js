// Holds a result back while the game shows the move that led to it, such as a falling ball.
//
// The table gets a "moving" event as such a move begins, and "shown" once all of an answer is on
// screen.
// Results appear in the order of their answers, while play goes on.

import { patch } from "../patch.js";
import { action, grid, report, table } from "./page.js";
import "./queue.js";

const RESULTS = ["message", "hint", "spoken", "scene", "balance", "refill", "results"];
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let duration = 0; // of the answer that is being read
let held = [];
let pending = 0;
let latest = Promise.resolve();

// During a run the Stop button shows the net, so it gives the result away too.
const isResult = (part, fresh) =>
  RESULTS.includes(part.id) || (part === action && part.matches(".stop") && fresh.matches(".stop"));

document.addEventListener("htmx:oobBeforeSwap", (event) => {
  if (event.defaultPrevented) return;
  const { target, fragment } = event.detail;
  const fresh = fragment.firstElementChild;
  if (target === grid) duration = stillness.matches ? 0 : Number(fresh.dataset.duration ?? 0);
  if (!(duration || pending) || !isResult(target, fresh)) return;
  event.preventDefault();
  held.push([target, fresh]);
  if (!pending && fresh.dataset.interim) {
    target.textContent = fresh.dataset.interim;
    target.removeAttribute("class");
  }
});

function count(change) {
  pending += change;
  table.toggleAttribute("data-ui-pending", pending > 0);
}

table.addEventListener("answered", ({ detail }) => {
  const [parts, wait] = [held, duration];
  [held, duration] = [[], 0];
  if (!wait && !pending) return report("shown", detail);
  count(1);
  if (wait) report("moving", { duration: wait });
  latest = Promise.all([latest, new Promise((done) => setTimeout(done, wait))]).then(() => {
    for (const [part, fresh] of parts) if (isResult(part, fresh)) patch(part, fresh);
    count(-1);
    report("shown", detail);
  });
});
