// Spins the wheel from where it stood to where the server turned it. The result waits until then.

import {
  borrowPlay,
  grid,
  returnPlay,
  showLatestIn,
  skipScene,
  table,
  tone,
  withSound,
} from "../js/table/table.js";

const TURNS = 4;
const SLOWING = "cubic-bezier(0.16, 0.45, 0.12, 1)";
const HURRIED_STOP = 250; // ms
const TICK_GAP = 45; // ms, at the least

let spinning = null;
let stoodAt = turn();

function angleOf(element) {
  return element.transform.baseVal.getItem(0).angle;
}

function turn() {
  const face = grid.querySelector(".disc g");
  return face ? angleOf(face) : 0; // staff may have given the game another engine
}

// Each segment's colour and label, clockwise.
function readSegments() {
  return [...grid.querySelectorAll(".wedges use")]
    .sort((one, other) => angleOf(one) - angleOf(other))
    .map(({ parentNode }) => ({ hue: parentNode.classList[1], label: parentNode.textContent }));
}

function mark({ hue, label }) {
  Object.assign(grid.querySelector(".marker"), { className: `marker ${hue}`, textContent: label });
}

function tick(progress) {
  const flick = { rotate: ["-26deg", "5deg", "0deg"], offset: [0, 0.7] };
  grid.querySelector(".flapper").animate(flick, { duration: 110 + 120 * progress });
  withSound(() => tone(19 - 7 * progress, { type: "square", length: 0.03, volume: 0.035 }));
}

async function spin(duration) {
  const [segments, end] = [readSegments(), turn()];
  const sweep = TURNS * 360 + ((end - stoodAt + 360) % 360);
  const animation = grid
    .querySelector(".disc")
    .animate({ rotate: [`${-sweep}deg`, "0deg"] }, { duration, easing: SLOWING });
  let passed = null;
  let tickedAt = 0;

  function follow(now) {
    if (spinning !== animation) return;
    const progress = animation.effect.getComputedTiming().progress ?? 1;
    const underPointer = (sweep * (1 - progress) - end + 360) / 360;
    const place = Math.round(underPointer * segments.length);
    // At full speed the figure would only flash, so it waits until it can be read.
    const isReadable = (1 - progress) * sweep * segments.length < 360 * 6;
    mark(isReadable ? segments[place % segments.length] : { hue: "", label: "" });
    if (passed !== null && place !== passed && now - tickedAt > TICK_GAP) {
      tickedAt = now;
      tick(progress);
    }
    passed = place;
    requestAnimationFrame(follow);
  }

  spinning = animation;
  grid.toggleAttribute("data-ui-spinning", true);
  table.querySelector(".ladder .landed")?.classList.remove("landed"); // the last spin's
  borrowPlay(grid.querySelector(".stop-word").textContent, hurry);
  follow(0);
  await Promise.allSettled([animation.finished]);
  if (spinning !== animation) return;
  follow(0);
  spinning = null;
  grid.toggleAttribute("data-ui-spinning", false);
  returnPlay();
}

function hurry() {
  if (!spinning) return;
  const left = spinning.effect.getTiming().duration - spinning.currentTime;
  spinning.updatePlaybackRate(Math.max(spinning.playbackRate, left / HURRIED_STOP));
}

table.addEventListener("moving", ({ detail: { duration, waitUntil } }) => {
  spinning?.finish();
  skipScene();
  if (duration && grid.matches(".wheel")) waitUntil(spin(duration));
  stoodAt = turn();
});
table.addEventListener("shown", () => (stoodAt = turn()));
grid.addEventListener("click", hurry);
// A hidden tab draws no frames, so its wheel would never stop.
document.addEventListener("visibilitychange", () => spinning?.finish());
showLatestIn(grid.parentNode);
