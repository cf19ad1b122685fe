// How long a win is on show, and where focus goes.

import { focusBoard } from "./board.js";
import { action, byId, isRunning, table } from "./page.js";

const SMALL_WIN_TIME = 1400;
const BIG_WIN_TIME = 3500;

const scene = byId("scene");
let sceneTimer;
let focused = null;

export function skipScene() {
  const hadFocus = scene.contains(document.activeElement);
  scene.replaceChildren();
  if (hadFocus) focusBoard();
}

function timeScene() {
  clearTimeout(sceneTimer);
  sceneTimer = setTimeout(skipScene, byId("big-win") ? BIG_WIN_TIME : SMALL_WIN_TIME);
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
