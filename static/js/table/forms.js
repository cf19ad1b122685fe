// Sends the table's forms through the queue. Without scripts they post by themselves.

import { markSent } from "../patch.js";
import { pick } from "./board.js";
import { adjustBet, saveOption } from "./options.js";
import { action, betweenRounds, byId, grid, seeds, stake, table } from "./page.js";
import { isQueued, queued, send } from "./queue.js";

function valuesOf(form) {
  markSent(form.elements);
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)]));
}

// The stake that the player sees now, but for what a change of theirs is still to settle.
function stakeAsSeen() {
  const seen = valuesOf(stake);
  const unsettled = queued().flatMap(({ settles }) => settles ?? []);
  return () => ({ ...seen, ...Object.fromEntries(unsettled.map((name) => [name, stake.elements[name].value])) });
}

function begin(path, values) {
  if (!betweenRounds() || isQueued(path)) return;
  const seen = stakeAsSeen();
  const readAndLock = () => {
    const read = { ...seen(), ...values() };
    lock(true);
    return read;
  };
  send({ path, values: readAndLock, pressed: action, wanted: betweenRounds });
}

function lock(locked) {
  for (const fieldset of table.querySelectorAll("[data-locks]")) fieldset.disabled = locked;
}

function bank(path, pressed) {
  if (!isQueued(path)) send({ path, pressed, round: grid.dataset.round, values: () => ({}) });
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!table.contains(form) || form.hasAttribute("hx-post")) return;
  event.preventDefault();
  const url = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  // Whatever its slug: the game may have been given a new one since this page was loaded.
  const path = url.split("/").slice(4).join("/");
  switch (path) {
    case "reveal/":
      return pick(submitter);
    case "start/":
      return begin(path, seeds);
    case "autoplay/":
      return begin(path, () => valuesOf(form));
    case "options/":
      if (submitter?.name === "adjust") return adjustBet(submitter.value);
      return saveOption(form.querySelector(".field input"));
    case "refill/":
      return isQueued(path) || send({ path, values: () => ({}) });
    default:
      byId("quit-warning").hidePopover();
      return bank(path, submitter);
  }
});

table.addEventListener("change", ({ target }) => {
  if (target.name === "tiles") {
    const picks = byId("picks");
    picks.value = new FormData(target.form).getAll("tiles").length || picks.value;
    picks.dispatchEvent(new Event("input", { bubbles: true }));
  }
});

for (const heard of ["answered", "failed"]) {
  table.addEventListener(heard, () => lock(!betweenRounds()));
}
