// While a round is being shown, Play can hurry it along, and then it places no other bet.

import { action, forms, table } from "./page.js";

let lent = null;
let playWord;

// Answers bring the button back as Play.
function rename() {
  if (!action.matches(".play") || action.matches(".hurry") === Boolean(lent)) return;
  if (lent) playWord = action.textContent;
  action.textContent = lent?.word ?? playWord;
  action.classList.toggle("hurry", Boolean(lent));
}

export function borrowPlay(word, hurry) {
  lent = { word, hurry };
  rename();
}

export function returnPlay() {
  lent = null;
  rename();
}

function hurryInstead(event) {
  if (!lent || event.target !== forms.start || event.submitter?.name === "adjust") return;
  event.preventDefault();
  event.stopPropagation();
  lent.hurry();
}

table.addEventListener("answered", rename);
table.addEventListener("submit", hurryInstead, { capture: true });
