// A click or key acts only on what the player could see when they began it.
//
// The presses of a double click, a double tap or a repeated Enter are one gesture. If what lay
// under its first press has since closed, moved or changed its meaning, the click is dropped.
// One gesture also picks one tile at most, even if the finger drifts onto the next.
//
// When the main button changes its job, a press that comes sooner than anyone could react was
// meant for the old job. For that long the button is aria-disabled.

import { action, openPopup } from "./page.js";

const SOON = 400; // ms
const REACTION = 300; // ms, and no longer than the usual pause after a round
const NEAR = 24; // px
const NEAR_ON_TILES = 15; // px: less than a tower's lowest floor, so that a quick climb gets through

let latest = null;
let job = action.className;
let oldJob = null; // until the player can have seen the new one
let reacting;

function watchJob() {
  if (action.className !== job) {
    // Only the player's own pick enables this Cash out, so it is never a surprise.
    oldJob = action.matches(".cash:not([data-pays])") ? null : job;
    job = action.className;
    clearTimeout(reacting);
    reacting = setTimeout(() => (action.ariaDisabled = oldJob = null), REACTION);
  }
  // An answer takes the attribute off again.
  if (Boolean(oldJob) !== Boolean(action.ariaDisabled)) action.ariaDisabled = oldJob && "true";
}

function isForOldJob({ target, isTrusted }) {
  if (!oldJob || !target.closest("#action, #stake button[hidden]")) return false;
  // A hotkey, or Enter in the bet, names its job. But Play shares those keys with its borrower.
  const isNamed = !isTrusted || target.hidden;
  return !isNamed || [oldJob, job].every((each) => each.includes("play"));
}

// What is under the pointer, or has the focus, right now.
function sight({ isKey, x, y }) {
  const element = isKey ? document.activeElement : document.elementFromPoint(x, y);
  const control = element?.closest("button, a, input, select, label");
  const meaning = ["class", "form", "formaction", "disabled"].map((name) =>
    control?.getAttribute(name),
  );
  return {
    control,
    isLive: Boolean(control?.matches("button:enabled:not([aria-disabled])")),
    meaning: JSON.stringify(meaning),
    cover: openPopup() ?? element?.closest(".panel, #big-win") ?? null,
  };
}

function begin(event) {
  const press = { isKey: "key" in event, x: event.clientX ?? 0, y: event.clientY ?? 0 };
  const isMouse = event.pointerType === "mouse";
  Object.assign(press, {
    at: event.timeStamp,
    seen: sight(press),
    earlier: isMouse && latest?.first,
  });
  const follows =
    latest?.isKey === press.isKey &&
    press.at - latest.at < SOON &&
    Math.hypot(press.x - latest.x, press.y - latest.y) < (latest.first.tile ? NEAR_ON_TILES : NEAR);
  // A mouse counts its own clicks, but starts again if it moves, or if a popup closes under it.
  const isRepeat = follows && (!isMouse || latest.first.seen.cover || latest.first.tile);
  press.first = isRepeat ? latest.first : { ...press, earlier: null };
  latest = press;
}

// Goes by the click's target, since a browser gives a tap between two tiles to the nearer one.
function isSecondTile({ target, timeStamp }) {
  if (target.name !== "tile" || timeStamp - latest.at > SOON) return false;
  latest.first.tile ??= target;
  return target !== latest.first.tile;
}

function hasChanged({ target }) {
  // A screen reader's click comes with no press of its own.
  if (!sight(latest).control?.contains(target)) return false;
  if (latest.seen.control === action && !latest.seen.isLive) return true;
  const now = sight(latest.first);
  return ["control", "meaning", "cover"].some((name) => now[name] !== latest.first.seen[name]);
}

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function check(event) {
  if (isForOldJob(event)) return ignore(event);
  if (!latest || !event.isTrusted) return;
  if (event.detail > 1 && latest.earlier) latest.first = latest.earlier;
  if (isSecondTile(event) || hasChanged(event)) ignore(event);
}

// Whether this press follows closely on one that began on a control.
export const isRepeatedPress = () => latest.first.at !== latest.at && latest.first.seen.isLive;

function onKey(event) {
  if (event.key === "Enter" || event.key === " ") begin(event);
  else if (latest?.isKey) latest = null;
  if (event.key === " " && isForOldJob(event)) ignore(event);
}

new MutationObserver(watchJob).observe(action, { attributeFilter: ["class", "aria-disabled"] });
addEventListener("pointerdown", begin, { capture: true });
addEventListener("keydown", onKey, { capture: true });
addEventListener("click", check, { capture: true });
