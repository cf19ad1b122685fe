// The pause after a round, until Idle. Idle is fetched during it, so the network adds nothing.

import { patch } from "../patch.js";
import { action, byId, grid, isRunning, look, phase, report, table } from "./page.js";
import { queued, send } from "./queue.js";

const KEPT = ["scene", "autoplay", "popup"];

let hold = null;

const isDue = () => phase() === "over" && !isRunning() && !table.hasAttribute("data-ui-pending");

function begin() {
  const mine = { round: grid.dataset.round };
  mine.timer = setTimeout(() => end(mine), Number(look.dataset.hold));
  hold = mine;
  // Where Play is free meanwhile, nothing may stand before it in the queue.
  if (!action.hasAttribute("data-held")) return;
  const parts = [];
  function keep(id, fresh) {
    if (fresh && !KEPT.includes(id)) parts.push([byId(id), fresh]);
    return true;
  }
  send({ path: "state/", wanted: () => hold === mine, spares: keep, idle: parts, hold: mine });
}

function end(ended) {
  ended.isOver = true;
  if (action.hasAttribute("data-held")) action.disabled = false;
  if (ended.idle) {
    for (const [part, fresh] of ended.idle) patch(part, fresh);
    report("answered", { request: { path: "state/", spares: (id) => KEPT.includes(id) } });
  } else if (!queued().some((request) => request.hold === ended)) {
    send({ path: "state/", wanted: () => hold === ended, spares: (id) => KEPT.includes(id) });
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
