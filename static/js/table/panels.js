// One panel at a time, and "Odds & Prizes" kept up with the round while it is on show.

import { refreshOptions } from "./options.js";
import { byId, forms, grid, table } from "./page.js";

const openPanels = () => [...table.querySelectorAll(".panel:popover-open")];
const fullScreen = matchMedia("(max-width: 33.99rem)"); // as in panel.css

let hasOwnEntry = Boolean(history.state?.panel); // in the browser's history, so that Back closes it

export function closePanels() {
  for (const panel of openPanels()) panel.hidePopover();
  coverOrUncover(); // now, so that the caller can move the focus
}

export function panelHidesBoard() {
  const { right } = grid.getBoundingClientRect();
  return openPanels().some((panel) => panel.getBoundingClientRect().left < right);
}

function refreshPrizes() {
  if (byId("prizes").checkVisibility()) htmx.trigger("#prizes", "refresh");
}

// A panel that fills the screen is like a page: nothing behind it can be reached, and Back leaves.
function coverOrUncover() {
  const isCovered = fullScreen.matches && openPanels().length > 0;
  for (const part of document.querySelectorAll(".masthead, #table > section:not(.panel)")) {
    part.inert = isCovered;
  }
  if (!isCovered || hasOwnEntry) return;
  history.pushState({ panel: true }, "");
  hasOwnEntry = true;
}

// Or More, if the panel's own button is inside that.
function focusOpener(panel) {
  const button = (id) => table.querySelector(`.tools > [popovertarget=${id}]`);
  (button(panel.id) ?? button("more")).focus();
}

function opened(panel) {
  for (const other of openPanels()) if (other !== panel) other.hidePopover();
  refreshPrizes();
  const options = panel.querySelector("[data-saves]");
  if (options) refreshOptions(options);
}

for (const panel of table.querySelectorAll(".panel")) {
  panel.addEventListener("beforetoggle", () => {
    if (panel.contains(document.activeElement)) document.activeElement.blur(); // which saves it
  });
  panel.addEventListener("toggle", ({ newState }) => {
    if (newState === "open") opened(panel);
    coverOrUncover();
    if (newState === "closed" && document.activeElement === document.body) focusOpener(panel);
  });
}
fullScreen.addEventListener("change", coverOrUncover);
addEventListener("popstate", ({ state }) => {
  const isBack = hasOwnEntry && !state?.panel && !location.hash;
  hasOwnEntry = Boolean(state?.panel);
  if (isBack && openPanels().length) closePanels();
  else if (isBack) history.back(); // the panel was closed some other way, so Back means leave
});

byId("prizes").addEventListener("htmx:afterSwap", () => {
  byId("prizes").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
});
// These fields are disabled during a round, so htmx would leave them out.
byId("simulation")?.addEventListener("htmx:configRequest", ({ detail: { parameters } }) => {
  for (const field of table.querySelectorAll("#bet, #stake select, #picks")) {
    parameters[field.name] = field.value;
  }
});

// Close the menu at once. Closing it later would also close a popup that it had opened.
byId("more").addEventListener("click", ({ target, currentTarget: menu }) => {
  if (target !== menu) menu.togglePopover(false);
});

byId("slide-prizes").addEventListener("change", refreshPrizes);
table.addEventListener("shown", () => {
  // The marked row is the latest round's, which a ball that is still falling must not give away.
  if (!table.hasAttribute("data-ui-pending")) refreshPrizes();
});
table.addEventListener("answered", ({ detail: { request, status } }) => {
  if (request.form === forms.autoplay && status === 422) {
    forms.autoplay.querySelector(".error:not(:empty)")?.scrollIntoView({ block: "nearest" });
  }
});
