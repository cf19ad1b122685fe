// Carries a run's token back to the server, step after step. The server makes every decision.

import { action, byId, isRunning, run, seeds, table } from "./page.js";
import { isQueued, send } from "./queue.js";

let timer;
let stopping = false;

function sendToken(path) {
  send({ path, wanted: isRunning, values: () => ({ run: run.dataset.run, ...seeds() }) });
}

export function stop() {
  if (!isRunning() || stopping) return;
  stopping = true;
  clearTimeout(timer);
  sendToken("autoplay/stop/");
}

action.addEventListener("click", stop);

table.addEventListener("answered", ({ detail: { request } }) => {
  if (!request.path.startsWith("autoplay/")) return;
  clearTimeout(timer);
  stopping &&= isRunning();
  if (!isRunning() || stopping || isQueued("autoplay/stop/")) return;
  if (request.path === "autoplay/") {
    byId("autoplay-panel").hidePopover();
    action.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  timer = setTimeout(() => sendToken("autoplay/step/"), Number(run.dataset.pause));
});

table.addEventListener("failed", () => {
  if (!isRunning()) return;
  clearTimeout(timer);
  stopping = false;
  delete run.dataset.run;
  action.disabled = true;
  run.textContent = table.dataset.runLost;
});
