// Sends the table's forms through the queue. Without scripts they post by themselves.

import { markSent } from "../patch.js";
import { pick } from "./board.js";
import { action, byId, grid, isRunning, phase, seeds, table } from "./page.js";
import { isQueued, send } from "./queue.js";

const stake = byId("stake");
const betweenRounds = () => phase() === "idle" && !isRunning();

function valuesOf(form) {
  markSent(form);
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)]));
}

function saveOptions(form, extra = {}) {
  const ownParts = [form.id, "look"];
  let isBusy;
  send({
    path: "options/",
    wanted: () => form !== stake || betweenRounds(),
    values() {
      // A change of colour must not cut short a run, or a result that is on show.
      isBusy = isRunning() || phase() === "over";
      return { ...valuesOf(form), ...extra };
    },
    spares: (id) => isBusy && !ownParts.includes(id),
  });
}

function begin(path, values) {
  if (!betweenRounds() || isQueued(path)) return;
  const readAndLock = () => {
    const read = values();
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
  const path = url.slice(table.dataset.url.length);
  switch (path) {
    case "reveal/":
      return pick(submitter);
    case "start/":
      return begin(path, () => ({ ...valuesOf(stake), ...seeds() }));
    case "autoplay/":
      return begin(path, () => ({ ...valuesOf(stake), ...valuesOf(form) }));
    case "options/":
      return saveOptions(form, submitter?.name ? { [submitter.name]: submitter.value } : {});
    case "refill/":
      return isQueued(path) || send({ path, values: () => ({}) });
    default:
      byId("quit-warning").hidePopover();
      return bank(path, submitter);
  }
});

table.addEventListener("change", ({ target }) => {
  if (target.form?.hasAttribute("data-saves")) saveOptions(target.form);
  if (target.name === "tiles") {
    const picks = byId("picks");
    picks.value = new FormData(target.form).getAll("tiles").length || picks.value;
    picks.dispatchEvent(new Event("input", { bubbles: true }));
  }
});

// The first click of a double click can turn Stop into Play or cash out.
action.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());

for (const heard of ["answered", "failed"]) {
  table.addEventListener(heard, () => lock(!betweenRounds()));
}
