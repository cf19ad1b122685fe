// The table's elements. Answers patch them in place, so these references stay valid.

export const byId = (id) => document.getElementById(id);

export const table = byId("table");
export const grid = byId("grid");
export const action = byId("action");
export const message = byId("message");
export const run = byId("autoplay");
export const look = byId("look");
export const stake = byId("stake");

// Each has an hx-post or hx-get. Most are in templates/table/moves.html.
export const forms = {
  start: stake,
  reveal: byId("moves"),
  cashOut: byId("cash-out-form"),
  quit: byId("quit-form"),
  refill: byId("refill-form"),
  reset: byId("reset-form"),
  option: byId("save-option"),
  autoplay: byId("run"),
  step: byId("run-step"),
  stop: byId("run-stop"),
  state: byId("get-state"),
};

export const phase = () => grid.dataset.phase;
export const isRunning = () => "run" in run.dataset;
// With Instant on, and in a game with no picks, Play is enabled before the phase is Idle.
export const betweenRounds = () =>
  !isRunning() && (phase() === "idle" || action.matches(".play:enabled"));
export const report = (name, detail) => table.dispatchEvent(new CustomEvent(name, { detail }));
export const openPopup = () =>
  document.querySelector("dialog[open], :is(.popup, .sheet):popover-open");

// Adds a script's own element, which answers leave alone.
export function add(parent, tag, properties) {
  const element = Object.assign(document.createElement(tag), properties);
  element.toggleAttribute("data-ui-own", true);
  return parent.appendChild(element);
}

// Each Play names the seed hash that was on screen, and adds a seed that the server cannot predict.
export function seeds() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return {
    commitment: grid.dataset.commitment,
    client_seed: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    unless_pinned: "yes",
  };
}
