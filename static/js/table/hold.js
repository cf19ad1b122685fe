// The pause between a round's end and Idle. Idle is fetched during it, so latency adds no wait.

import { patch } from "../patch.js";
import { action, byId, forms, grid, isRunning, look, phase, report, table } from "./page.js";
import { queued, send } from "./queue.js";

// The win scene, a run's summary and a popup outlast the pause.
const swaps = (id) => !["scene", "autoplay", "popup"].includes(id);

let hold = null;

const isDue = () => phase() === "over" && !isRunning() && !table.hasAttribute("data-ui-pending");

function begin() {
  const begun = { round: grid.dataset.round };
  begun.timer = setTimeout(() => end(begun), Number(look.dataset.hold));
  hold = begun;
  // If Play is enabled already, it must not have to wait behind this request.
  if (!action.hasAttribute("data-held")) return;
  const parts = [];
  function keepForLater(id, fresh) {
    if (fresh && swaps(id)) parts.push([byId(id), fresh]);
    return false;
  }
  const wanted = () => hold === begun;
  send({ form: forms.state, wanted, swaps: keepForLater, idle: parts, hold: begun });
}

function end(ended) {
  ended.isOver = true;
  if (action.hasAttribute("data-held")) action.disabled = false;
  if (ended.idle) {
    for (const [part, fresh] of ended.idle) patch(part, fresh);
    report("answered", { request: { form: forms.state, swaps } });
  } else if (!queued().some((request) => request.hold === ended)) {
    send({ form: forms.state, wanted: () => hold === ended, swaps });
  }
}

function keepTime() {
  if (isDue() && hold?.round === grid.dataset.round) return;
  clearTimeout(hold?.timer);
  hold = null;
  if (isDue()) begin();
}

table.addEventListener("answered", ({ detail: { request } }) => {
  // Any other answer is newer than the Idle that was fetched.
  if (hold) hold.idle = request.hold === hold ? request.idle : null;
  if (hold?.idle && hold.isOver) queueMicrotask(() => hold && end(hold));
  keepTime();
});
table.addEventListener("shown", keepTime);

// This may be the result page of a move that was made before the scripts had loaded.
history.replaceState(history.state, "", location.pathname);
keepTime();
