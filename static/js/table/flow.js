// The timing of a round: the hold after it ends, the win on show, and where focus goes.

import { focusBoard } from "./board.js";
import { action, byId, isRunning, look, phase, table } from "./page.js";
import { send } from "./queue.js";

const SMALL_WIN_TIME = 1400;
const BIG_WIN_TIME = 3500;

const scene = byId("scene");
let holdTimer;
let sceneTimer;
let focused = null;

export function skipScene() {
  const hadFocus = scene.contains(document.activeElement);
  scene.replaceChildren();
  if (hadFocus) focusBoard();
}

function endHold() {
  send({
    path: "state/",
    wanted: () => phase() === "over" && !isRunning(),
    spares: (id) => id === "scene" || id === "autoplay",
  });
}

function keepTime() {
  if (phase() !== "over" || isRunning()) {
    clearTimeout(holdTimer);
    holdTimer = null;
  } else {
    holdTimer ??= setTimeout(() => {
      holdTimer = null;
      endHold();
    }, Number(look.dataset.hold));
  }
}

function timeScene() {
  clearTimeout(sceneTimer);
  sceneTimer = setTimeout(skipScene, byId("big-win") ? BIG_WIN_TIME : SMALL_WIN_TIME);
}

// A control that an answer disables would drop the keyboard's focus to the top of the page.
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
table.addEventListener("answered", ({ detail: { request } }) => {
  keepTime();
  if (!request.spares?.("scene")) timeScene();
  rescueFocus();
});

// This may be the result page of a move that was made before the scripts had loaded.
history.replaceState(history.state, "", location.pathname);
keepTime();
timeScene();
