// Drops a ball down the path that the server drew. The result waits until it lands.

import { grid, table } from "../js/table/page.js";
import { CUES, tone, tune, withSound } from "../js/table/sound.js";

const FRAMES_A_ROW = 6;

Object.assign(CUES, {
  won: () => tune([12, 16, 19], 0.06, { type: "sine", length: 0.35 }),
  lost: () => tone(-14, { type: "sine", length: 0.18, slide: -5 }),
});

const prizes = () => grid.querySelector(".slots").textContent;

// From above the first peg, to each peg in turn, and into the slot.
function stops() {
  const { points } = grid.querySelector(".trail");
  const path = Array.from({ length: points.numberOfItems }, (_, index) => points.getItem(index));
  const last = path.at(-1);
  return [{ x: 0, y: -3 }, ...path, { x: last.x, y: last.y + 1.5 }];
}

// Between two pegs the ball moves steadily across, and hops before it falls.
function keyframes(path) {
  const view = grid.querySelector("svg").viewBox.baseVal;
  const at = (x, y) => ({
    left: `${((x - view.x) / view.width) * 100}%`,
    top: `${((y - view.y) / view.height) * 100}%`,
  });
  return path.slice(1).flatMap((to, index) => {
    const from = path[index];
    const hop = to.x === from.x ? 0 : 0.9;
    return Array.from({ length: FRAMES_A_ROW }, (_, frame) => {
      const time = (frame + 1) / FRAMES_A_ROW;
      const fall = (1 + hop) * time ** 2 - hop * time;
      return at(from.x + (to.x - from.x) * time, from.y + (to.y - from.y) * fall);
    });
  });
}

function drop(duration) {
  const path = stops();
  const slot = grid.querySelector(".slots [aria-current]");
  const ball = document.createElement("i");
  ball.className = "falling";
  ball.dataset.prizes = prizes();
  ball.toggleAttribute("data-ui-own", true);
  grid.querySelector(".pegs").append(ball);
  ball.animate(keyframes(path), duration).onfinish = () => {
    if (!ball.isConnected) return;
    ball.remove();
    slot.animate({ scale: [1, 1.25, 1], filter: ["none", "brightness(1.4)", "none"] }, 320);
  };
  withSound(() => {
    const rowTime = duration / 1000 / (path.length - 1);
    path.slice(1, -2).forEach(({ x }, row) => {
      const delay = (row + 1) * rowTime;
      tone(14 + Math.abs(x), { delay, type: "sine", length: 0.05, volume: 0.06 });
    });
  });
}

table.addEventListener("moving", ({ detail: { duration } }) => drop(duration));
// On another set-up's board, a ball would land in a slot that it never paid.
table.addEventListener("answered", () => {
  for (const ball of grid.querySelectorAll(".falling")) {
    if (ball.dataset.prizes !== prizes()) ball.remove();
  }
});
