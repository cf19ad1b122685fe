// Drops a ball down the path that the server drew. The result waits until it lands.

import { add, grid, showLatestIn, table, tone, withSound } from "../js/table/table.js";

const FRAMES_A_ROW = 6;
const HOPPER = -1.8; // where a ball starts, in the picture's units
const BALL_GAP = 90; // ms between balls that are let go together
const MOST_IN_HOPPER = 8;

let nextDrop = 0;

const addTo = (part, className) => add(grid.querySelector(part), "i", { className });

// The hopper, each peg that the ball strikes, and its slot.
function stops() {
  const { points } = grid.querySelector(".trail");
  const pegs = Array.from({ length: points.numberOfItems }, (_, row) => ({
    x: points.getItem(row).x,
    y: 2 * row,
  }));
  return [{ x: 0, y: HOPPER }, ...pegs];
}

// Turns a point of the picture into a CSS translation.
function scaler() {
  const view = grid.querySelector("svg").viewBox.baseVal;
  const { width, height } = grid.querySelector(".pegs").getBoundingClientRect();
  return ({ x, y }) =>
    `${((x - view.x) / view.width) * width}px ${((y - view.y) / view.height) * height}px`;
}

// Between two pegs the ball moves steadily across, and hops before it falls.
function flight(path) {
  const hops = path.slice(1).flatMap((to, index) => {
    const from = path[index];
    const hop = index ? 0.9 + Math.random() * 0.7 : 0;
    return Array.from({ length: FRAMES_A_ROW }, (_, frame) => {
      const time = (frame + 1) / FRAMES_A_ROW;
      const fall = (1 + hop) * time ** 2 - hop * time;
      return { x: from.x + (to.x - from.x) * time, y: from.y + (to.y - from.y) * fall };
    });
  });
  return [path[0], ...hops];
}

function strike(peg, translate) {
  const flash = addTo(".pegs", "flash");
  flash.style.translate = translate;
  flash.animate({ opacity: [1, 0.8, 0], scale: [0.6, 1, 1.15] }, 380).onfinish = () =>
    flash.remove();
  withSound(() => tone(14 + Math.abs(peg.x), { type: "sine", length: 0.05, volume: 0.06 }));
}

function dip(slot) {
  const glow = "0 0 0 2px #fff, 0 0 22px 8px var(--heat)";
  const pressed = { offset: 0.25, translate: "0 28%", filter: "brightness(1.3)", boxShadow: glow };
  slot.animate([pressed], { duration: 460, easing: "ease-out" });
}

async function drop(duration) {
  const [path, place] = [stops(), scaler()];
  const slot = grid.querySelector(".slots [aria-current]");
  const delay = Math.max(0, nextDrop - performance.now());
  nextDrop = performance.now() + delay + BALL_GAP;

  const ball = addTo(".pegs", "ball falling");
  const frames = flight(path).map((point) => ({ translate: place(point) }));
  const rowTime = duration / (path.length - 1);
  const strikes = path
    .slice(1, -1)
    .map((peg, row) => setTimeout(strike, delay + (row + 1) * rowTime, peg, place(peg)));
  await Promise.allSettled([ball.animate(frames, { duration, delay, fill: "both" }).finished]);
  strikes.forEach(clearTimeout);
  ball.remove();
  dip(slot);
}

function fillHopper(count) {
  for (const ball of grid.querySelectorAll(".hopper [data-ui-own]")) ball.remove();
  for (let n = 0; n < Math.min(count, MOST_IN_HOPPER); n++) addTo(".hopper", "ball");
}

table.addEventListener("moving", ({ detail: { duration, waitUntil } }) => {
  if (duration) waitUntil(drop(duration));
});
table.addEventListener("waiting", ({ detail }) => fillHopper(detail.count));
// A hidden tab draws no frames, so its balls would never land.
document.addEventListener("visibilitychange", () => {
  for (const ball of grid.querySelectorAll(".falling")) ball.getAnimations()[0]?.finish();
});
showLatestIn(grid.querySelector(".pegs"));
