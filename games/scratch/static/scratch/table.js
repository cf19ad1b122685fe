// Covers each new card, and holds its result back until the player has scratched it open.

import {
  add,
  borrowPlay,
  byId,
  focusBoard,
  forms,
  grid,
  isRunning,
  returnPlay,
  rumble,
  skipScene,
  table,
  tone,
  withSound,
} from "../js/table/table.js";
import { Foil } from "./foil.js";

const TAP = 8; // px that a press may move, and still open its whole cell
const LATE_CLICK = 500; // ms
const HISS_GAP = 60; // ms

let card = null; // the one being scratched
let hissedAt = 0;

const words = (name) => grid.querySelector(`.words-${name}`).textContent;
const wait = (ms) => new Promise((done) => setTimeout(done, ms));

function hiss(length) {
  if (performance.now() - hissedAt < HISS_GAP) return;
  hissedAt = performance.now();
  withSound(() => rumble(length, { type: "bandpass", from: 5200, to: 2600, volume: 0.22 }));
}

// One card, from when it is dealt until it is open. `pace` is 0 if the player wants no motion.
class Card {
  begun = new Set();
  liftedAt = 0;

  constructor(duration, tell) {
    Object.assign(this, { pace: duration / 4, tell, sheet: grid.querySelector(".foil") });
    this.cells = Array.from(grid.querySelectorAll(".face"), (face) => new Foil(face));
    this.rubber = add(this.sheet, "div", { className: "rubber" });
    // The buttons are named as tiles are, so the table's arrow keys move over them.
    this.buttons = this.cells.map((_, value) => {
      const ariaLabel = words("cell").replace("{number}", value + 1);
      const onclick = (event) => this.click(value, event);
      const properties = { type: "button", name: "tile", value, ariaLabel, onclick };
      return add(this.rubber, "button", properties);
    });
    this.rubber.addEventListener("pointerdown", (event) => this.press(event));
    this.resizing = new ResizeObserver(() => {
      for (const cell of this.cells) cell.paint();
    });
    this.resizing.observe(this.sheet);
    this.cover(true);
  }

  cover(isCovered) {
    grid.toggleAttribute("data-ui-covered", isCovered);
    grid.querySelector(".cells").ariaHidden = isCovered ? "true" : null;
  }

  // From a key or a screen reader. The click that ends a rub opens nothing.
  click(index, { detail, timeStamp }) {
    if (!detail || timeStamp - this.liftedAt > LATE_CLICK) this.open(index);
  }

  press(down) {
    if (down.button) return;
    let last = down;
    let hasMoved = false;
    this.rubber.setPointerCapture(down.pointerId);
    this.rubber.onpointermove = (move) => {
      if (move.pointerId !== down.pointerId) return;
      hasMoved ||= Math.hypot(move.x - down.x, move.y - down.y) > TAP;
      this.rub(last, move);
      last = move;
    };
    this.rubber.onlostpointercapture = ({ pointerId, timeStamp }) => {
      if (pointerId !== down.pointerId) return;
      this.rubber.onpointermove = null;
      this.liftedAt = timeStamp;
      if (!hasMoved && down.target.name === "tile") this.open(Number(down.target.value));
    };
    this.rub(down, down);
  }

  rub(from, to) {
    const boxes = this.cells.map(({ face }) => face.getBoundingClientRect());
    const rubbed = this.cells.filter((cell, index) => {
      const { left, top, width, height } = boxes[index];
      const within = ({ x, y }) => [(x - left) / width, (y - top) / height];
      return cell.rub(within(from), within(to));
    });
    for (const cell of rubbed) if (cell.isNearlyOpen) this.open(this.cells.indexOf(cell));
    if (!rubbed.length) return;
    if (this.pace) this.shed(to);
    hiss(0.14);
  }

  shed({ x, y }) {
    const { left, top } = this.sheet.getBoundingClientRect();
    const flake = add(this.sheet, "i", { className: "flake" });
    const spread = () => Math.random() * 50 - 25;
    const [across, down] = [x - left + spread(), y - top + spread()];
    const translate = [`${across}px ${down}px`, `${across + spread()}px ${down + 70}px`];
    const fall = { translate, rotate: ["0deg", `${spread() * 20}deg`], opacity: [1, 1, 0] };
    flake.animate(fall, { duration: 500, easing: "ease-in" }).onfinish = () => flake.remove();
  }

  async open(index) {
    const cell = this.cells[index];
    if (this.begun.has(cell) || card !== this) return;
    this.begun.add(cell);
    hiss(0.25);
    await cell.clear(this.pace);
    if (card !== this) return;
    this.buttons[index].ariaLabel = cell.face.textContent.trim();
    if (this.cells.every(({ isOpen }) => isOpen)) return this.finish();
    if (this.isRevealing) return;
    byId("spoken").textContent = this.buttons[index].ariaLabel;
    withSound(() => tone(this.begun.size, { type: "sine", length: 0.12, volume: 0.08 }));
    // Once the three have been found, the other cells hold no news.
    const matches = this.cells.filter(({ face }) => face.matches(".match"));
    if (matches.length && matches.every(({ isOpen }) => isOpen)) this.reveal();
  }

  async reveal() {
    if (this.isRevealing) return;
    this.isRevealing = true;
    for (const index of this.cells.keys()) {
      if (this.begun.has(this.cells[index])) continue;
      this.open(index);
      if (this.pace) await wait(this.pace / 5);
    }
  }

  // The three light up before the win is told, since its scene may cover them.
  async finish() {
    const hadFocus = this.rubber.contains(document.activeElement);
    this.leave();
    if (hadFocus) focusBoard();
    if (this.pace && grid.querySelector(".match")) await wait(this.pace * 1.5);
    this.end();
  }

  leave() {
    this.resizing.disconnect();
    this.rubber.remove();
    for (const cell of this.cells) cell.clear(0);
    this.cover(false);
  }

  end() {
    this.tell();
    if (card !== this) return;
    card = null;
    returnPlay();
  }
}

table.addEventListener("moving", ({ detail: { duration, waitUntil } }) => {
  card?.leave();
  card?.end();
  skipScene();
  waitUntil(new Promise((tell) => (card = new Card(duration, tell))));
  borrowPlay(words("reveal"), () => card.reveal());
  if (duration) grid.animate({ translate: ["40% 0", "0 0"], opacity: [0, 1] }, 160);
  if (isRunning()) card.reveal();
  else byId("spoken").textContent = words("help");
});
table.addEventListener("answered", ({ detail: { request } }) => {
  if ([forms.autoplay, forms.step].includes(request.form)) card?.reveal();
});
