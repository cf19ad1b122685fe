// What submitting each form does. Without scripts, the browser posts them by itself.

import { play, startAutoplay } from "./bets.js";
import { pick } from "./board.js";
import { saveOption } from "./options.js";
import { ownTiles } from "./own-tiles.js";
import { action, byId, forms, grid } from "./page.js";
import { isQueued, send } from "./queue.js";
import { adjustBet } from "./stepper.js";

function valuesOf(form) {
  // Not FormData, which leaves out fields that are disabled while a move is under way.
  const fields = [...form.querySelectorAll("input[name], select")];
  const sent = fields.filter(({ type, checked }) => type !== "radio" || checked);
  return Object.fromEntries(sent.map(({ name, value }) => [name, value]));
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

onSubmit(forms.start, (button) => (button?.name === "adjust" ? adjustBet(button.value) : play()));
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
  startAutoplay(() => ({ ...valuesOf(forms.autoplay), tiles: ownTiles() }));
});
onSubmit(byId("preferences"), () => saveOption(byId("bet_change")));
onSubmit(byId("seed"), () => saveOption(byId("pinned_seed")));
