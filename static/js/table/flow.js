// How long a win is on show, and where focus goes.

import { focusBoard } from "./board.js";
import { action, byId, isRunning, table } from "./page.js";

const SMALL_WIN_TIME = 1400;
const BIG_WIN_TIME = 3500;

const scene = byId("scene");
let sceneTimer;
let nextWin = null; // the best big win that came while a better one was on show
let focused = null;

// A win with a rank stays for its full time, unless one of a higher rank comes.
const rank = (win) => Number(win?.dataset.rank ?? 0);

export function skipScene() {
  const hadFocus = scene.contains(document.activeElement);
  scene.replaceChildren(...(nextWin ? [nextWin] : []));
  nextWin = null;
  if (hadFocus) focusBoard();
  timeScene();
}

function timeScene() {
  const kept = scene.querySelector("[data-ui-own]");
  const fresh = scene.querySelector(":scope > :not([data-ui-own])");
  if (kept && rank(fresh) <= rank(kept)) {
    if (rank(fresh) > rank(nextWin)) nextWin = fresh;
    return fresh?.remove();
  }
  kept?.remove();
  clearTimeout(sceneTimer);
  if (!fresh) return;
  fresh.toggleAttribute("data-ui-own", rank(fresh) > 0); // which later answers leave alone
  const isBig = rank(fresh) || fresh.id === "big-win";
  sceneTimer = setTimeout(skipScene, isBig ? BIG_WIN_TIME : SMALL_WIN_TIME);
}

// When an answer disables the focused control, the browser moves focus to the top of the page.
function rescueFocus() {
  const isAdrift = [document.body, focused].includes(document.activeElement);
  if (!isAdrift || !focused) return;
  if (!focused.matches(":disabled")) focused.focus({ preventScroll: true });
  else if (isRunning()) action.focus({ preventScroll: true });
  else focusBoard();
}

document.addEventListener("focusin", ({ target }) => (focused = target));
document.addEventListener("pointerdown", () => (focused = null));
scene.addEventListener("click", skipScene);
table.addEventListener("answered", rescueFocus);
table.addEventListener("shown", ({ detail: { request } }) => {
  if (request.swaps("scene")) timeScene();
});
timeScene();
