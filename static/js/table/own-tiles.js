// Autoplay's own tiles, chosen on the board: beside the open panel, or in its place on a phone.

import { tiles } from "./board.js";
import { saveOption } from "./options.js";
import { betweenRounds, byId, forms, grid, isRunning, report, table } from "./page.js";
import { closePanels, panelHidesBoard } from "./panels.js";
import { isQueued } from "./queue.js";

const panel = byId("autoplay-panel");
const done = byId("tiles-chosen");
const field = () => forms.autoplay.elements.own_tiles;
const most = () => Number(field()?.dataset.most);

export const ownTiles = () => field()?.value.split(" ").filter(Boolean) ?? [];

function isChoosing() {
  const isBeside = panel.matches(":popover-open") && !panelHidesBoard();
  return Boolean(field()) && betweenRounds() && (isBeside || !done.hidden);
}

function show() {
  const [choosing, wasChoosing] = [isChoosing(), table.hasAttribute("data-ui-choosing")];
  const chosen = choosing || isRunning() ? ownTiles() : [];
  done.hidden ||= !choosing;
  table.toggleAttribute("data-ui-choosing", choosing);
  for (const count of table.querySelectorAll(".tile-count")) {
    count.querySelector(".chosen").textContent = ownTiles().length;
    count.querySelector(".most").textContent = most();
    count.toggleAttribute("data-ui-full", ownTiles().length >= most());
  }
  for (const tile of tiles()) {
    const isChosen = chosen.includes(tile.value);
    tile.toggleAttribute("data-ui-chosen", isChosen);
    if (!choosing && !wasChoosing) continue;
    tile.ariaPressed = choosing ? String(isChosen) : null;
    tile.ariaDisabled = !choosing && tile.type === "button" ? "true" : null;
  }
}

function type(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function choose(chosen) {
  type(field(), [...chosen].sort((one, other) => one - other).join(" "));
  if (chosen.size) type(byId("picks"), chosen.size);
  saveOption(field(), { swaps: () => false });
  show();
}

grid.addEventListener("click", ({ target: tile }) => {
  if (!isChoosing() || tile.name !== "tile" || isQueued(forms.start)) return;
  const chosen = new Set(ownTiles());
  if (!chosen.delete(tile.value)) report("tile-chosen", { tile, chosen: chosen.add(tile.value) });
  if (chosen.size <= most() || chosen.size < ownTiles().length) choose(chosen);
});

panel.addEventListener("click", ({ target }) => {
  if (target.id === "clear-tiles") choose(new Set());
  if (target.id !== "choose-tiles") return;
  done.hidden = !panelHidesBoard();
  if (!done.hidden) closePanels();
  show();
  grid.querySelector("[tabindex='0']").focus();
});

done.addEventListener("click", () => panel.showPopover());
panel.addEventListener("toggle", ({ newState }) => {
  done.hidden ||= newState === "open";
  show();
});
for (const name of ["answered", "failed"]) table.addEventListener(name, show);
