// Picking tiles, by pointer or keyboard.

import { action, byId, forms, grid, isRunning, phase, table } from "./page.js";
import { isQueued, send } from "./queue.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let cursor = 0;

export const tiles = () => [...grid.querySelectorAll("button[name=tile]")];
const isLive = (tile) => !tile.matches("[aria-disabled], [type=button]");
const isPressed = (tile) => tile.hasAttribute("data-ui-pressed");

// A quick player can tap a tile before it is live, so that is checked when its turn comes.
export function pick(tile) {
  if (!tile || isPressed(tile)) return;
  send({
    form: forms.reveal,
    round: grid.dataset.round,
    pressed: tile,
    wanted: () => isLive(tile),
    values: () => ({ tile: tile.value }),
  });
  offerCashOut();
}

// Lets Cash out be queued behind the first pick. It is sent only if that pick is safe.
function offerCashOut() {
  if (action.matches(".cash:not([data-pays])")) action.disabled = !isQueued(forms.reveal);
}

export function pickAtRandom() {
  const open = tiles().filter((tile) => isLive(tile) && !isPressed(tile));
  pick(open[Math.floor(Math.random() * open.length)]);
}

// Focuses the board and not a tile, so that a second Enter on Play or Resume makes no pick.
export const focusBoard = () => grid.focus({ preventScroll: true });

// The board is one stop for Tab, and the arrows move within it.
function placeCursor(index) {
  const all = tiles();
  cursor = Math.max(0, Math.min(index, all.length - 1));
  all.forEach((tile, place) => {
    tile.tabIndex = place === cursor ? 0 : -1;
  });
}

// Goes by position on the screen, since each game numbers its tiles differently.
function neighbour(from, [across, down]) {
  const offset = (tile) => [tile.offsetLeft - from.offsetLeft, tile.offsetTop - from.offsetTop];
  const distance = (tile) => Math.hypot(...offset(tile));
  const inLine = tiles().filter((tile) => {
    const [x, y] = offset(tile);
    return Math.sign(x) === across && Math.sign(y) === down;
  });
  return inLine.sort((one, other) => distance(one) - distance(other))[0] ?? from;
}

export function moveCursor(key) {
  const tile = tiles()[cursor];
  if (!(key in ARROWS) || !tile) return false;
  (document.activeElement === tile ? neighbour(tile, ARROWS[key]) : tile).focus();
  return true;
}

function refresh() {
  const all = tiles();
  const stays =
    all.includes(document.activeElement) || !all.some(isLive) || isLive(all[cursor] ?? grid);
  placeCursor(stays ? cursor : all.findIndex(isLive));
  byId("random-pick").disabled = phase() !== "playing" || isRunning();
  offerCashOut();
}

grid.tabIndex = -1;
grid.addEventListener("focusin", ({ target }) => placeCursor(Number(target.value ?? cursor)));
grid.addEventListener("click", ({ target }) => {
  const isBusy = table.matches("[data-ui-pending], [data-ui-choosing]");
  const isEarly = isQueued(forms.start) || isQueued(forms.reveal);
  if (isEarly && target.name === "tile" && !isLive(target)) pick(target);
  else if (phase() === "idle" && !isBusy) action.toggleAttribute("data-ui-beckons", true);
});
action.addEventListener("animationend", () => action.removeAttribute("data-ui-beckons"));
byId("random-pick").addEventListener("click", pickAtRandom);
table.addEventListener("answered", refresh);
refresh();
