// Sends a run's token back to the server for each step. The server makes every decision.

import { action, forms, isRunning, run, seeds, table } from "./page.js";
import { closePanels } from "./panels.js";
import { isQueued, send } from "./queue.js";

let timer;
let isHalted = false;

export function stop() {
  if (!isRunning() || isQueued(forms.stop)) return;
  isHalted = true;
  send({ form: forms.stop, wanted: isRunning, values: () => ({ run: run.dataset.run }) });
}

function step() {
  send({
    form: forms.step,
    wanted: () => isRunning() && !isHalted,
    values: () => ({ run: run.dataset.run, ...seeds() }),
  });
}

action.addEventListener("click", stop);
// Scripts keep running until the next page arrives, and must not bet after the player has left.
addEventListener("beforeunload", () => (isHalted = true));

table.addEventListener("answered", ({ detail: { request } }) => {
  if (![forms.autoplay, forms.step, forms.stop].includes(request.form)) return;
  clearTimeout(timer);
  if (!isRunning()) return;
  if (request.form === forms.autoplay) {
    isHalted = false;
    closePanels();
    action.focus({ preventScroll: true });
  }
  timer = setTimeout(step, Number(run.dataset.pause));
});

table.addEventListener("failed", () => (isHalted = true));
