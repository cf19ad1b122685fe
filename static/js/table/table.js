// The table's entry point, and its hotkeys. No script holds a rule of the game.

import { moveCursor, pickAtRandom } from "./board.js";
import "./gestures.js";
import "./forms.js";
import { stop } from "./autoplay.js";
import { skipScene } from "./flow.js";
import "./recovery.js";
import { closePanels, panelHidesBoard } from "./panels.js";
import "./sound.js";
import { action, openPopup } from "./page.js";

const USES_ARROWS = "input, select, .panel";
const USES_LETTERS = "input:not([type=radio]), #autoplay-panel";

const pressIf = (kind) => () => action.classList.contains(kind) && action.click();
const HOTKEYS = { p: pressIf("play"), c: pressIf("cash"), r: pickAtRandom, s: stop };

document.addEventListener("keydown", (event) => {
  const { key = "", target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") {
    skipScene();
    closePanels();
  } else if (key === "Enter" && event.repeat) {
    event.preventDefault();
  } else if (openPopup() || panelHidesBoard()) {
    return;
  } else if (!target.closest(USES_ARROWS) && moveCursor(key)) {
    event.preventDefault();
  } else if (!target.closest(USES_LETTERS) && !event.repeat) {
    HOTKEYS[key.toLowerCase()]?.();
  }
});
