// The table's lasting elements. Answers patch them in place, so these stay valid.

export const byId = (id) => document.getElementById(id);

export const table = byId("table");
export const grid = byId("grid");
export const action = byId("action");
export const message = byId("message");
export const run = byId("autoplay");
export const look = byId("look");
export const stake = byId("stake");

export const phase = () => grid.dataset.phase;
export const isRunning = () => "run" in run.dataset;
// Play may come back before Idle does: in Instant, and in a game with no picks.
export const betweenRounds = () =>
  !isRunning() && (phase() === "idle" || action.matches(".play:enabled"));
export const report = (name, detail) => table.dispatchEvent(new CustomEvent(name, { detail }));
export const openPopup = () =>
  document.querySelector("dialog[open], :is(.popup, .sheet):popover-open");

// Each Play says which sealed seed it saw, and adds randomness that the server could not foresee.
export function seeds() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return {
    commitment: grid.dataset.commitment,
    client_seed: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    unless_pinned: "yes",
  };
}
