// One panel at a time, and "Odds & Prizes" kept up with the round while it is on show.

import { byId, table } from "./page.js";

const openPanels = () => [...table.querySelectorAll(".panel:popover-open")];

export function closePanels() {
  for (const panel of openPanels()) panel.hidePopover();
}

function refreshPrizes() {
  if (byId("prizes").checkVisibility()) htmx.trigger("#prizes", "refresh");
}

for (const panel of table.querySelectorAll(".panel")) {
  panel.addEventListener("toggle", ({ newState }) => {
    if (newState !== "open") return;
    for (const other of openPanels()) if (other !== panel) other.hidePopover();
    refreshPrizes();
  });
}

byId("prizes").addEventListener("htmx:afterSwap", () => {
  byId("prizes").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
});
// These fields are disabled during a round, so htmx would leave them out.
byId("simulation")?.addEventListener("htmx:configRequest", ({ detail: { parameters } }) => {
  for (const field of ["bet", "grid-size", "mines", "picks"].map(byId)) {
    parameters[field.name] = field.value;
  }
});

byId("slide-prizes").addEventListener("change", refreshPrizes);
table.addEventListener("answered", ({ detail: { request, status } }) => {
  refreshPrizes();
  if (request.path === "autoplay/" && status === 422) {
    byId("run").querySelector(".error:not(:empty)")?.scrollIntoView({ block: "nearest" });
  }
});
