// The table's entry point, and its hotkeys. No script holds a rule of the game.

import { moveCursor, pickAtRandom } from "./board.js";
import "./forms.js";
import { stop } from "./autoplay.js";
import { skipScene } from "./flow.js";
import "./recovery.js";
import { closePanels } from "./panels.js";
import "./sound.js";
import { action } from "./page.js";

const pressIf = (kind) => () => action.classList.contains(kind) && action.click();
const HOTKEYS = { p: pressIf("play"), c: pressIf("cash"), r: pickAtRandom, s: stop };

document.addEventListener("keydown", (event) => {
  const { key = "", target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") {
    skipScene();
    closePanels();
  } else if (target.closest("input, select, textarea, .popup, .panel")) {
    // These keys belong to the field or the panel.
  } else if (moveCursor(key)) {
    event.preventDefault();
  } else if (!event.repeat) {
    HOTKEYS[key.toLowerCase()]?.();
  }
});
