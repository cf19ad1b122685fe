// The table's entry point, and its hotkeys. No script holds a rule of the game.

import "../site.js";
import "./suspense.js";
import { focusBoard, moveCursor, pickAtRandom } from "./board.js";
import { isRepeatedPress } from "./gestures.js";
import "./catch-up.js";
import "./forms.js";
import { stop } from "./autoplay.js";
import { skipScene } from "./flow.js";
import "./hold.js";
import "./recovery.js";
import { closePanels, panelHidesBoard } from "./panels.js";
import { action, betweenRounds, byId, openPopup } from "./page.js";

// For the games' scripts.
export * from "./autoplay.js";
export * from "./bets.js";
export * from "./board.js";
export * from "./flow.js";
export * from "./gestures.js";
export * from "./hurry.js";
export * from "./latest.js";
export * from "./options.js";
export * from "./own-tiles.js";
export * from "./page.js";
export * from "./panels.js";
export * from "./queue.js";
export * from "./sound.js";
export * from "./stake.js";
export * from "./stepper.js";

const USES_ARROWS = "input, select, .panel";
const USES_SPACE = "input, select, button:enabled:not([aria-disabled]), .panel";
const USES_LETTERS = "input:not([type=radio]), #autoplay-panel";

const notes = byId("note-panel");
// Wherever the focus is, since a popup may have taken it in mid-word.
const isWritingANote = () => notes?.matches(":popover-open");
if (notes) addEventListener("focusin", () => import("../note.js"), { once: true });

const pressIf = (kind) => () => action.classList.contains(kind) && action.click();
const HOTKEYS = { p: pressIf("play"), c: pressIf("cash"), r: pickAtRandom, s: stop };

// The letter on the key, as on Dvorak or AZERTY. In another alphabet, the key's place on QWERTY.
function letterOf({ key = "", code = "" }) {
  const isLatin = /^[\p{ASCII}\p{Script=Latin}]+$/u.test(key) && key !== "Process"; // an IME's
  return (isLatin ? key : code.replace("Key", "")).toLowerCase();
}

function playBySpace() {
  // The second press of a double one on a tile or on Cash out must not place a bet.
  if (!betweenRounds() || isRepeatedPress()) return;
  focusBoard(); // or releasing the key would click the tile that had the focus
  action.click();
}

document.addEventListener("keydown", (event) => {
  const { key = "", target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape") {
    skipScene();
    closePanels();
    byId("session").togglePopover(false);
  } else if (key === "Enter" && event.repeat) {
    event.preventDefault();
  } else if (openPopup() || panelHidesBoard() || isWritingANote()) {
    return;
  } else if (key === " " && !target.closest(USES_SPACE)) {
    event.preventDefault();
    if (!event.repeat) playBySpace();
  } else if (!target.closest(USES_ARROWS) && moveCursor(key)) {
    event.preventDefault();
  } else if (!target.closest(USES_LETTERS) && !event.repeat) {
    HOTKEYS[letterOf(event)]?.();
  }
});
