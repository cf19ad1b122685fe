// Play and Start autoplay. In a game that Play settles, more bets can wait behind the first, and
// the table gets a "waiting" event with the count of those that have no answer yet.

import { action, betweenRounds, byId, forms, report, seeds, stake, table } from "./page.js";
import { drop, isQueued, queued, send } from "./queue.js";
import { noteAccepted, sending, stakeAsSeen } from "./stake.js";

const TIME_TO_READ = 4000; // ms

const notice = byId("waiting"); // only in a game whose rounds may overlap
const isBet = ({ form }) => form === forms.start;
const countWaiting = () => queued().filter(isBet).length;
const canBegin = () => betweenRounds() && !isQueued(forms.autoplay);
const isFull = () => countWaiting() >= Number(notice?.dataset.most ?? 1);

let reported = 0;
let dropped = 0;
let droppedAt = 0;

function lock(locked) {
  for (const fieldset of table.querySelectorAll("[data-locks]")) fieldset.disabled = locked;
}

function begin(form, otherValues, { locks }) {
  byId("asked-game")?.remove(); // the player has chosen to stay
  const seen = stakeAsSeen();
  const request = { form, pressed: locks ? action : null, wanted: betweenRounds };
  request.values = () => {
    request.stake = sending(stake, seen());
    lock(locks);
    return { ...request.stake, ...otherValues() };
  };
  send(request);
}

export function play() {
  if (!canBegin() || isFull()) return;
  // Someone who is still tapping has not read it yet.
  if (performance.now() - droppedAt > TIME_TO_READ) dropped = 0;
  begin(forms.start, seeds, { locks: !notice });
  showWaiting();
}

export function startAutoplay(settings) {
  if (!canBegin()) return;
  dropped = 0;
  begin(forms.autoplay, settings, { locks: true });
}

function showCount(name, count) {
  const part = notice.querySelector(name);
  part.hidden = !count;
  part.querySelector("b").textContent = count;
}

function showWaiting() {
  if (!notice) return;
  const count = countWaiting();
  showCount(".queued", isFull() ? 0 : count);
  showCount(".full", isFull() ? count : 0);
  showCount(".dropped", dropped);
  if (count !== reported) report("waiting", { count });
  reported = count;
}

table.addEventListener("dropped", ({ detail: { request } }) => {
  if (!isBet(request)) return;
  dropped += 1;
  droppedAt = performance.now();
  showWaiting();
});

table.addEventListener("answered", ({ detail: { request, status } }) => {
  if (status === 200 && isBet(request)) noteAccepted(request.stake);
  // The bets behind a refused bet, or a refused change of stake, would not be what the player meant.
  if (status !== 200 && (isBet(request) || request.option?.form === stake)) {
    if (isBet(request) && countWaiting()) dropped += 1;
    drop((waiting) => isBet(waiting) || waiting.form === forms.autoplay);
  }
});

for (const name of ["answered", "failed"]) {
  table.addEventListener(name, () => {
    lock(!betweenRounds());
    showWaiting();
  });
}

// Scripts keep running until the next page arrives, and must not bet after the player has left.
addEventListener("beforeunload", () => drop(isBet));
