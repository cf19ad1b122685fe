// Saves each option by itself as it is changed, so that none overwrites or blocks another.

import { markSent } from "../patch.js";
import { words } from "../words.js";
import { betweenRounds, forms, isRunning, phase, stake, table } from "./page.js";
import { send } from "./queue.js";
import { sending } from "./stake.js";

const noticeOf = (form) => form.closest(".panel")?.querySelector("header .error") ?? {};

// A new grid, for example, comes with its own default number of mines.
function choicesAfter(form, name) {
  const names =
    form === stake ? Array.from(stake.querySelectorAll("select"), (each) => each.name) : [];
  return names.includes(name) ? names.slice(names.indexOf(name) + 1) : [];
}

export function saveOption({ form, name, value }, request = {}) {
  let isBusy;
  send({
    form: forms.option,
    option: { form, name },
    settles: choicesAfter(form, name), // the stake's fields that the answer may change
    wanted: () => form !== stake || betweenRounds(),
    values() {
      // A change of colour must not cut short a run, or a result that is on show.
      isBusy = form !== stake && (isRunning() || phase() === "over");
      return sending(form, { [name]: value });
    },
    swaps: (id) => !isBusy || id === form.id || id === "look",
    ...request,
  });
}

// Another tab may have changed them since this page was drawn.
export const refreshOptions = (form) => send({ form: forms.state, swaps: (id) => id === form.id });

// An option that did not reach the server goes back to the value that the server last gave.
function putBack({ detail: { request } }) {
  if (!request.option) return;
  const { form, name } = request.option;
  markSent(form.querySelectorAll(`[name=${name}]`));
  for (const control of form.querySelectorAll(`input[name=${name}], [name=${name}] option`)) {
    if (control.type === "radio") control.checked = control.defaultChecked;
    else if (control.matches("option")) control.selected = control.defaultSelected;
    else control.value = control.defaultValue;
  }
  noticeOf(form).textContent = words("unsaved");
}

table.addEventListener("change", ({ target }) => {
  if (!target.form?.hasAttribute("data-saves")) return;
  noticeOf(target.form).textContent = "";
  saveOption(target);
});
table.addEventListener("failed", putBack);
table.addEventListener("dropped", putBack);
