// What submitting each form does. Without scripts, the browser posts them by itself.

import { markSent } from "../patch.js";
import { pick } from "./board.js";
import { adjustBet, saveOption } from "./options.js";
import { ownTiles } from "./own-tiles.js";
import { action, betweenRounds, byId, forms, grid, seeds, stake, table } from "./page.js";
import { isQueued, queued, send } from "./queue.js";

const MOST_WAITING = 2;

function valuesOf(form) {
  markSent(form.elements);
  // Not FormData, which leaves out fields that are disabled while a move is under way.
  const fields = [...form.querySelectorAll("input[name], select")];
  const sent = fields.filter(({ type, checked }) => type !== "radio" || checked);
  return Object.fromEntries(sent.map(({ name, value }) => [name, value]));
}

// The stake on screen now. A field that a queued option will change is read when this is sent.
function stakeAsSeen() {
  const seen = valuesOf(stake);
  const unsettled = queued().flatMap(({ settles }) => settles ?? []);
  return () => ({
    ...seen,
    ...Object.fromEntries(unsettled.map((name) => [name, stake.elements[name].value])),
  });
}

function begin(form, values) {
  // In a game with no picks, a few more bets may wait behind the first.
  const mayWait = form === forms.start && table.classList.contains("no-picks");
  const ahead = queued().filter((request) => request.form === form).length;
  if (!betweenRounds() || ahead > (mayWait ? MOST_WAITING : 0)) return;
  const seen = stakeAsSeen();
  const readAndLock = () => {
    const read = { ...seen(), ...values() };
    lock(!mayWait);
    return read;
  };
  send({ form, values: readAndLock, pressed: action, wanted: betweenRounds });
}

function lock(locked) {
  for (const fieldset of table.querySelectorAll("[data-locks]")) fieldset.disabled = locked;
}

function sendOnce(form, request) {
  if (!isQueued(form)) send({ form, ...request });
}

function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(event.submitter);
  });
}

onSubmit(forms.start, (button) => {
  if (button?.name === "adjust") adjustBet(button.value);
  else begin(forms.start, seeds);
});
onSubmit(forms.reveal, pick);
onSubmit(forms.cashOut, (pressed) => {
  // With no safe pick it would forfeit the bet, which only Quit may do, after its warning.
  const wanted = () => action.hasAttribute("data-pays");
  sendOnce(forms.cashOut, { pressed, wanted, round: grid.dataset.round });
});
onSubmit(forms.quit, (pressed) => {
  byId("quit-warning").hidePopover();
  sendOnce(forms.quit, { pressed, round: grid.dataset.round });
});
onSubmit(forms.refill, () => sendOnce(forms.refill));
onSubmit(forms.reset, () => sendOnce(forms.reset));
onSubmit(forms.autoplay, () => {
  begin(forms.autoplay, () => ({ ...valuesOf(forms.autoplay), tiles: ownTiles() }));
});
onSubmit(byId("preferences"), () => saveOption(byId("bet_change")));
onSubmit(byId("seed"), () => saveOption(byId("pinned_seed")));

for (const name of ["answered", "failed"]) {
  table.addEventListener(name, () => lock(!betweenRounds()));
}
