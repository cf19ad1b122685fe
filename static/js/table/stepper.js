// −, +, ½, 2× and Max fill the bet in at once, within the limits that the markup gives. If they
// waited for the server, a quick Play would bet a figure that was not yet on screen.
// Without scripts, `adjusted_bet` in games/table/stakes.py does the same.

import { byId, stake, table } from "./page.js";

const AS_TYPED = { useGrouping: false, minimumFractionDigits: 2 };

// 1.000 and 1,000 are left for the server to judge.
function cents(typed) {
  const figure = typed.replace(/[A-Z]*\p{Sc}/u, "").replace(",", ".");
  return /\.\d{3}/.test(figure) ? Number.NaN : Math.round(Number(figure) * 100);
}

export function adjustBet(how) {
  const field = byId("bet");
  const limits = stake.querySelector(".stepper").dataset;
  const balance = Math.floor(byId("balance").dataset.micros / 10_000);
  const most = Math.min(cents(limits.most), balance);
  const bet = cents(field.value);
  const step = cents(byId("bet_change").value) || cents(limits.step);
  const wanted = { down: bet - step, up: bet + step, half: bet / 2, double: bet * 2, max: most };
  if (Number.isNaN(wanted[how])) return; // the field's error says what is wrong with it
  const allowed = Math.max(Math.floor(Math.min(wanted[how], most)), cents(limits.least));
  field.value = (allowed / 100).toLocaleString(document.documentElement.lang, AS_TYPED);
  for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
}

// On a phone these buttons are on a sheet that covers the field, so it has a copy of the bet.
for (const name of ["input", "answered", "failed"]) {
  table.addEventListener(name, () => (byId("bet-copy").textContent = byId("bet").value));
}
