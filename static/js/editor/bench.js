// Asks for the live maths as it is typed, and applies the mends that come with it.

import { markSent } from "../patch.js";

const bench = document.getElementById("bench");
const form = bench.closest("form");
const names = bench.dataset.fields.split(" ");
let timer;
let isEngineNew = false;

function ask(delay) {
  // Whatever is on its way, or on show, was worked out from older text.
  htmx.trigger(bench, "htmx:abort");
  bench.ariaBusy = true;
  clearTimeout(timer);
  timer = setTimeout(() => htmx.trigger(bench, "refresh"), delay);
}

function apply(button) {
  for (const [name, value] of Object.entries(JSON.parse(button.dataset.values))) {
    const field = form.elements[name];
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  ask(0);
}

// The live maths now speaks for these fields, in place of the last save's errors.
function forgetErrors() {
  for (const name of names) {
    const row = form.querySelector(`.errors.field-${name}`);
    if (!row) continue;
    row.classList.remove("errors");
    row.querySelector(".errorlist").remove();
    form.elements[name].ariaInvalid = null;
  }
  if (!form.querySelector("#panel-maths .errors"))
    form.querySelector("#tab-maths .count")?.remove();
  if (!form.querySelector(".errorlist")) form.querySelector(".errornote")?.remove();
}

// Not scrollIntoView, which would move the page from under the typing.
function showChosenRow() {
  const row = bench.querySelector("tr:has(:checked)");
  if (!row) return;
  const list = row.closest(".set-ups");
  const highest = row.offsetTop - list.querySelector("thead").offsetHeight;
  const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(highest, Math.max(lowest, list.scrollTop));
}

// Captured, since a restored draft's events do not bubble.
form.addEventListener(
  "input",
  ({ target }) => {
    if (!names.includes(target.name)) return;
    isEngineNew = target.name === "engine";
    ask(target.matches("select, [type=radio]") ? 0 : 200);
  },
  { capture: true },
);

bench.addEventListener("htmx:configRequest", ({ detail }) => {
  // Disabled fields too, which htmx would leave out.
  for (const name of names) detail.parameters[name] = form.elements[name]?.value ?? "";
  const { grids } = form.elements;
  if (document.activeElement === grids) {
    const before = grids.value.slice(0, grids.selectionStart);
    detail.parameters.cursor = before.replace(/^\n+/, "").split("\n").length;
  }
  markSent(bench.querySelectorAll("input"));
});

bench.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  bench.ariaBusy = false;
  forgetErrors();
  showChosenRow();
  const start = bench.querySelector("[data-kind=start]");
  if (isEngineNew && start) apply(start);
});

bench.addEventListener("click", (event) => {
  const button = event.target.closest("[name=mend]");
  if (!button) return;
  event.preventDefault();
  // A double click's second half would land on Undo.
  if (event.detail > 1) return;
  if (!button.dataset.values) ask(0);
  else if (bench.ariaBusy !== "true") apply(button);
  else return;
  document.getElementById("bench-heading").focus({ preventScroll: true }); // the button may go
});

// Leaving the page cancels a request, so ask again if Back restores the page as it was.
addEventListener("pageshow", ({ persisted }) => persisted && ask(0));
