// Carries a run's token back to the server, step after step. The server makes every decision.

import { action, isRunning, run, seeds, table } from "./page.js";
import { closePanels } from "./panels.js";
import { isQueued, send } from "./queue.js";

let timer;
let isHalted = false;

export function stop() {
  if (!isRunning() || isQueued("autoplay/stop/")) return;
  isHalted = true;
  send({ path: "autoplay/stop/", wanted: isRunning, values: () => ({ run: run.dataset.run }) });
}

function step() {
  send({
    path: "autoplay/step/",
    wanted: () => isRunning() && !isHalted,
    values: () => ({ run: run.dataset.run, ...seeds() }),
  });
}

action.addEventListener("click", stop);
// The page lives on until the next one arrives, and must not play unwatched meanwhile.
addEventListener("beforeunload", () => (isHalted = true));

table.addEventListener("answered", ({ detail: { request } }) => {
  if (!request.path.startsWith("autoplay/")) return;
  clearTimeout(timer);
  if (!isRunning()) return;
  if (request.path === "autoplay/") {
    isHalted = false;
    closePanels();
    action.focus({ preventScroll: true });
  }
  timer = setTimeout(step, Number(run.dataset.pause));
});

table.addEventListener("failed", () => (isHalted = true));
