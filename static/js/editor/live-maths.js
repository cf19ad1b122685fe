// Asks for the live maths as it is typed, and fills the form in from its buttons.

import { markSent } from "../site.js";

const panel = document.getElementById("live-maths");
const form = panel.closest("form");
const names = [...panel.dataset.fields.split(" "), "charted"];
let timer;

function ask(delay) {
  // Whatever is on its way, or on show, was worked out from older text.
  htmx.trigger(panel, "htmx:abort");
  panel.ariaBusy = true;
  clearTimeout(timer);
  timer = setTimeout(() => htmx.trigger(panel, "refresh"), delay);
}

function fillIn({ grids, ...others }) {
  for (const [name, value] of Object.entries(others)) form.elements[name].value = value;
  form.elements.grids.focus();
  form.elements.grids.select();
  document.execCommand("insertText", false, grids); // unlike setting the value, it can be undone
}

function onInput({ target }) {
  if (names.includes(target.name)) ask(target.matches("select, [type=radio]") ? 0 : 200);
}

// Captured, since a restored draft's events do not bubble.
form.addEventListener("input", onInput, { capture: true });

panel.addEventListener("htmx:configRequest", ({ detail }) => {
  // Disabled fields too, which htmx would leave out.
  for (const name of names) detail.parameters[name] = form.elements[name]?.value ?? "";
  markSent(panel.querySelectorAll("input"));
});

panel.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  panel.ariaBusy = false;
  // The answer now speaks for these fields, in place of the last save's errors.
  for (const name of names) {
    form.querySelector(`#id_${name}_error`)?.remove();
    form.querySelector(`.field-${name}`)?.classList.remove("errors");
    form.querySelector(`#id_${name}`)?.removeAttribute("aria-invalid");
  }
  if (!form.querySelector("#panel-maths .errors"))
    form.querySelector("#tab-maths .count")?.remove();
  if (!form.querySelector(".errorlist")) form.querySelector(".errornote")?.remove();
});

panel.addEventListener("click", ({ target, detail }) => {
  if (target.matches(".retry")) ask(0);
  // A double click's second half could land on the next answer's button.
  else if (target.dataset.values && detail < 2 && panel.ariaBusy !== "true") {
    fillIn(JSON.parse(target.dataset.values));
  }
});

// Leaving the page cancels a request, so ask again if Back restores the page as it was.
addEventListener("pageshow", ({ persisted }) => persisted && ask(0));
