// When a request fails, or the page was left before its answer came, this asks the server for the
// table's state and ends any run. It never repeats the move.

import { words } from "../words.js";
import { focusBoard } from "./board.js";
import { byId, forms, grid, isRunning, message, openPopup, phase, run, table } from "./page.js";
import { queued, send } from "./queue.js";

const LONGEST_WAIT = 5000;
const LATE_MOVE_WAIT = 1500;
const LEFT = `left:${table.dataset.url}`;

let wait = 0;
let retry;
let lost = null; // the round of the move that was not answered
let explanation = "";

const isPost = (request) => request.form !== forms.state;

function say(text) {
  message.className = "reason";
  message.textContent = text;
}

function showPopup() {
  const dialog = byId("popup").querySelector("dialog[open]:not(:modal)");
  if (!dialog) return;
  dialog.removeAttribute("open");
  dialog.showModal();
  dialog.addEventListener("close", focusBoard);
}

function askState(options) {
  const query = lost ? { lost } : {};
  const swaps = (id) => id !== "autoplay";
  send({ form: forms.state, values: () => query, recovers: true, swaps, ...options });
}

function endRun(token, why) {
  const values = () => ({ run: token, why, lost: lost ?? grid.dataset.round });
  send({ form: forms.stop, recovers: true, values });
}

table.addEventListener("failed", ({ detail: { request, status, reason } }) => {
  say(reason || words("offline"));
  // The table has gone for good. Its page now says why, and leads back to the lobby.
  if (status === 404) return location.reload();
  if (isPost(request) && !request.recovers && !request.option) {
    lost = request.round ?? grid.dataset.round;
    explanation = reason || words("unanswered");
  }
  if (request.option?.form.id === "stake") explanation = reason || words("unsaved");
  // After a 403 nothing can be posted, until the state has brought a fresh CSRF token.
  const recover =
    isRunning() && status !== 403 ? () => endRun(run.dataset.run, "failed") : askState;
  clearTimeout(retry);
  retry = setTimeout(recover, wait);
  wait = Math.min(wait * 2 || 500, LONGEST_WAIT);
});

table.addEventListener("answered", ({ detail: { request } }) => {
  if (request.recovers && isRunning()) return endRun(run.dataset.run, "failed");
  if (request.recovers) [wait, lost] = [0, null];
  showPopup();
});

// Say why the move did not happen, unless the server has something newer to say.
table.addEventListener("shown", ({ detail: { request } }) => {
  if (!request.recovers || isRunning()) return;
  if (explanation && message.className !== "reason") {
    const dialog = byId("recovery");
    if (dialog) dialog.querySelector("p").prepend(`${explanation} `);
    else say(explanation);
  }
  explanation = "";
});

addEventListener("pagehide", () => {
  if (isRunning() || queued().some(isPost)) {
    sessionStorage.setItem(LEFT, run.dataset.run ?? "");
  }
});

function pickUpFromTheLastPage() {
  const token = sessionStorage.getItem(LEFT);
  sessionStorage.removeItem(LEFT);
  if (token) endRun(token, "left");
  if (token !== "") return;
  setTimeout(() => {
    if (openPopup()) lost = grid.dataset.round;
    askState({ wanted: () => phase() !== "over" && !isRunning() });
  }, LATE_MOVE_WAIT);
}

showPopup();
try {
  pickUpFromTheLastPage();
} catch {
  // A browser that blocks cookies blocks storage too. Play then says so.
}
