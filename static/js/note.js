// The note's form. Each answer replaces it, so these listeners are on the element around it.

const byId = (id) => document.getElementById(id);
const holder = byId("note-form").parentElement;
const DRAFT = `note:${byId("note-form").getAttribute("action")}`;

// An unsent text outlasts a reload. A browser that blocks storage gets no draft.
function keepDraft() {
  try {
    if (byId("note-text").value) sessionStorage.setItem(DRAFT, byId("note-text").value);
    else sessionStorage.removeItem(DRAFT);
  } catch {}
}
try {
  byId("note-text").value ||= sessionStorage.getItem(DRAFT) ?? "";
} catch {}

// Keeps the form's checkbox on the latest finished round, until the player ticks it.
function offerLastRound() {
  const id = byId("last-round")?.pathname.match(/\d+/)[0];
  const [box, reference] = byId("note-about").children;
  if (!id || box.checked) return;
  byId("note-about").hidden = false;
  box.value = id;
  reference.textContent = `#${id}`;
}

holder.addEventListener("input", () => {
  byId("note-sent")?.remove();
  keepDraft();
});
// The answer would replace whatever was typed during the wait.
for (const [name, isWaiting] of Object.entries({ beforeRequest: true, afterRequest: false })) {
  holder.addEventListener(`htmx:${name}`, ({ target }) => {
    if (target.id === "note-form") byId("note-text").readOnly = isWaiting;
    keepDraft();
  });
}
holder.addEventListener("htmx:afterSwap", keepDraft);

function openOrClose() {
  if (!holder.matches(":popover-open")) return byId("note-sent")?.remove();
  offerLastRound();
  if (matchMedia("(pointer: fine)").matches) byId("note-text").focus();
}
holder.addEventListener("toggle", openOrClose);
if (holder.popover) openOrClose(); // the table loads this at its first use, which may be the panel
// Not during autoplay, so the checkbox keeps the round that made the player open the form.
byId("table")?.addEventListener("shown", () => byId("autoplay").dataset.run || offerLastRound());
