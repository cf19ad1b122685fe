// Picking tiles, by pointer or keyboard.

import { action, byId, grid, isRunning, phase, table } from "./page.js";
import { isQueued, send } from "./queue.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PICKABLE = ":not([aria-disabled], [data-ui-pressed])";

let cursor = 0;

export function pick(tile) {
  if (tile?.matches(PICKABLE)) queuePick(tile);
}

function queuePick(tile) {
  send({
    path: "reveal/",
    round: grid.dataset.round,
    pressed: tile,
    wanted: () => tile.dataset.state === "hidden",
    values: () => ({ tile: tile.value }),
  });
}

export function pickAtRandom() {
  const tiles = grid.querySelectorAll(PICKABLE);
  pick(tiles[Math.floor(Math.random() * tiles.length)]);
}

// The board, not a tile: a second Enter on Play or Resume must not make a pick.
export function focusBoard() {
  grid.focus({ preventScroll: true });
  // On a phone, the guest may have scrolled down to the controls.
  if (grid.getBoundingClientRect().top < 0) scrollTo(0, 0);
}

// The board is one stop for Tab, and the arrows move within it.
function placeCursor(index) {
  cursor = Math.min(index, grid.children.length - 1);
  [...grid.children].forEach((tile, place) => (tile.tabIndex = place === cursor ? 0 : -1));
}

export function moveCursor(key) {
  if (!(key in ARROWS)) return false;
  if (document.activeElement.parentNode === grid) {
    const columns = Number(getComputedStyle(grid).getPropertyValue("--cols"));
    const [across, down] = ARROWS[key];
    const column = (cursor % columns) + across;
    const index = cursor + across + down * columns;
    if (column >= 0 && column < columns && grid.children[index]) placeCursor(index);
  }
  grid.children[cursor].focus();
  return true;
}

function refresh() {
  placeCursor(cursor);
  byId("random-pick").disabled = phase() !== "playing" || isRunning();
}

grid.tabIndex = -1;
grid.addEventListener("focusin", ({ target }) => placeCursor(Number(target.value ?? cursor)));
grid.addEventListener("click", ({ target }) => {
  if (phase() !== "idle" || !target.matches(".tile:not([data-ui-pressed])")) return;
  // A quick player is at the tiles before Play has been answered. Anyone else is shown Play.
  if (isQueued("start/")) queuePick(target);
  else action.toggleAttribute("data-ui-beckons", true);
});
action.addEventListener("animationend", () => action.removeAttribute("data-ui-beckons"));
byId("random-pick").addEventListener("click", pickAtRandom);
table.addEventListener("answered", refresh);
refresh();
