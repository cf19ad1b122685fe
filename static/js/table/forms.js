// Sends the table's forms through the queue. Without scripts they post by themselves.

import { markSent } from "../patch.js";
import { pick } from "./board.js";
import { adjustBet, saveOption } from "./options.js";
import { ownTiles } from "./own-tiles.js";
import { action, betweenRounds, byId, grid, seeds, stake, table } from "./page.js";
import { isQueued, queued, send } from "./queue.js";

const MOST_WAITING = 2;

function valuesOf(form) {
  markSent(form.elements);
  // Not FormData, which leaves out the fields that a move on its way has locked.
  const fields = [...form.querySelectorAll("input[name], select")];
  const sent = fields.filter(({ type, checked }) => type !== "radio" || checked);
  return Object.fromEntries(sent.map(({ name, value }) => [name, value]));
}

// The stake that the player sees now, but for what a change of theirs is still to settle.
function stakeAsSeen() {
  const seen = valuesOf(stake);
  const unsettled = queued().flatMap(({ settles }) => settles ?? []);
  return () => ({
    ...seen,
    ...Object.fromEntries(unsettled.map((name) => [name, stake.elements[name].value])),
  });
}

function begin(path, values) {
  // A second ball may wait its turn. A second round of picks never could.
  const mayWait = path === "start/" && table.classList.contains("no-picks");
  const ahead = queued().filter((request) => request.path === path).length;
  if (!betweenRounds() || ahead > (mayWait ? MOST_WAITING : 0)) return;
  const seen = stakeAsSeen();
  const readAndLock = () => {
    const read = { ...seen(), ...values() };
    lock(!mayWait);
    return read;
  };
  send({ path, values: readAndLock, pressed: action, wanted: betweenRounds });
}

function lock(locked) {
  for (const fieldset of table.querySelectorAll("[data-locks]")) fieldset.disabled = locked;
}

function bank(path, pressed) {
  // Only Quit, with its warning, forfeits a bet.
  const wanted = () => path === "quit/" || action.hasAttribute("data-pays");
  if (!isQueued(path))
    send({ path, pressed, wanted, round: grid.dataset.round, values: () => ({}) });
}

// A reset must not cut short a run, or a result that is on show.
const sparesFor = (path) => (id) => path === "reset/" && id !== "results";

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
      return begin(path, () => ({ ...valuesOf(form), tiles: ownTiles() }));
    case "options/":
      if (submitter?.name === "adjust") return adjustBet(submitter.value);
      return saveOption(form.querySelector(".field input"));
    case "refill/":
    case "reset/":
      return isQueued(path) || send({ path, values: () => ({}), spares: sparesFor(path) });
    default:
      byId("quit-warning").hidePopover();
      return bank(path, submitter);
  }
});

for (const heard of ["answered", "failed"]) {
  table.addEventListener(heard, () => lock(!betweenRounds()));
}
