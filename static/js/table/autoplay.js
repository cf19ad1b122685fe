// Sends a run's token back to the server for each step. The server makes every decision.

import { markSent } from "../patch.js";
import { action, forms, isRunning, run, seeds, table } from "./page.js";
import { closePanels } from "./panels.js";
import { isQueued, queued, send } from "./queue.js";

const LEAVING_TIME = 2000; // ms

let timer;
let isHalted = false;

export function stop(why = "") {
  if (!isRunning() || isQueued(forms.stop)) return;
  isHalted = true;
  const values = () => ({ run: run.dataset.run, why });
  send({ form: forms.stop, pressed: action, wanted: isRunning, values });
}

function step() {
  send({
    form: forms.step,
    wanted: () => isRunning() && !isHalted,
    values: () => ({ run: run.dataset.run, ...seeds() }),
  });
}

action.addEventListener("click", () => stop());
// Scripts keep running until the next page arrives, and must not bet after the player has left.
// No event tells of a load that was cancelled, so a page that is still here ends the run itself.
addEventListener("beforeunload", () => {
  isHalted = true;
  setTimeout(() => isHalted && stop("left"), LEAVING_TIME);
});

// Why a run stopped stays until the next round, though the server has forgotten it.
function keepSummary(event) {
  const isBlank = event.detail.target === run && !event.detail.fragment.textContent.trim();
  if (isBlank && !isRunning() && queued()[0]?.form !== forms.start) event.preventDefault();
}
document.addEventListener("htmx:oobBeforeSwap", keepSummary, { capture: true });

table.addEventListener("answered", ({ detail: { request } }) => {
  if (![forms.autoplay, forms.step, forms.stop].includes(request.form)) return;
  clearTimeout(timer);
  if (!isRunning()) return;
  if (request.form === forms.autoplay) {
    isHalted = false;
    markSent(forms.autoplay.elements); // not before, or a refusal would lose what was typed
    closePanels();
    action.focus({ preventScroll: true });
  }
  timer = setTimeout(step, Number(run.dataset.pause));
});

table.addEventListener("failed", () => (isHalted = true));
