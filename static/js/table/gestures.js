// A click or key acts only on what the player could see when they began it.
//
// The presses of a double click, a double tap or a repeated Enter are one gesture. If what lay
// under its first press has since closed, moved or changed its meaning, the click is dropped.

import { openPopup } from "./page.js";

const SOON = 400; // ms
const NEAR = 24; // px

let latest = null;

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
  Object.assign(press, { at: event.timeStamp, seen: sight(press), earlier: latest?.first });
  const follows =
    latest?.isKey === press.isKey &&
    press.at - latest.at < SOON &&
    Math.hypot(press.x - latest.x, press.y - latest.y) < NEAR;
  // A mouse counts its own clicks, but may start again on what a closing popup uncovers.
  const isRepeat = follows && (event.pointerType !== "mouse" || latest.first.seen.cover);
  press.first = isRepeat ? latest.first : { ...press, earlier: null };
  latest = press;
}

function check(event) {
  if (!latest || !event.isTrusted) return;
  if (event.detail > 1 && latest.earlier) latest.first = latest.earlier;
  // A screen reader's click comes with no press of its own.
  if (!sight(latest).control?.contains(event.target)) return;
  const now = sight(latest.first);
  if (["control", "meaning", "cover"].every((name) => now[name] === latest.first.seen[name]))
    return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

// Whether this press follows closely on one that began on a control.
export const isRepeatedPress = () => latest.first.at !== latest.at && latest.first.seen.isLive;

function onKey(event) {
  if (event.key === "Enter" || event.key === " ") begin(event);
  else if (latest?.isKey) latest = null;
}

addEventListener("pointerdown", begin, { capture: true });
addEventListener("keydown", onKey, { capture: true });
addEventListener("click", check, { capture: true });
