// After a failed request, ask the server where the round stands. The move is never repeated.

import { focusBoard } from "./board.js";
import { byId, grid, message, table } from "./page.js";
import { send } from "./queue.js";

const LONGEST_WAIT = 5000;

let wait = 0;
let retry;
let lostRound = null;
let explanation = "";

function say(text) {
  message.className = "reason";
  message.textContent = text;
}

function showPopup() {
  const dialog = byId("recovery");
  if (!dialog?.open || dialog.matches(":modal")) return;
  dialog.removeAttribute("open");
  dialog.showModal();
  dialog.addEventListener("close", focusBoard);
}

table.addEventListener("failed", ({ detail: { request, reason } }) => {
  say(reason || table.dataset.offline);
  if (request.values) {
    lostRound = request.round ?? grid.dataset.round;
    explanation = reason || table.dataset.unanswered;
  }
  clearTimeout(retry);
  const path = lostRound ? `state/?lost=${lostRound}` : "state/";
  retry = setTimeout(() => send({ path, spares: (id) => id === "autoplay" }), wait);
  wait = Math.min(wait * 2 || 500, LONGEST_WAIT);
});

table.addEventListener("answered", ({ detail: { request } }) => {
  // Say why the move did not happen, unless the server has something newer to say.
  if (explanation && !request.values && message.className !== "reason") {
    const dialog = byId("recovery");
    if (dialog) dialog.querySelector("p").prepend(`${explanation} `);
    else say(explanation);
  }
  clearTimeout(retry);
  [wait, lostRound, explanation] = [0, null, ""];
  showPopup();
});

showPopup();
