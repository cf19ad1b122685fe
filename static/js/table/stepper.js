// −, +, ½, 2× and Max fill the bet in at once, within the limits that the markup gives. If they
// waited for the server, a quick Play would bet a figure that was not yet on screen.
// Without scripts, `adjusted_bet` in games/table/stakes.py does the same.

import { byId, stake, table } from "./page.js";
import { queued } from "./queue.js";

const AS_TYPED = { useGrouping: false, minimumFractionDigits: 2 };

// All but a plain figure, such as 1,000 or 1e2, is left for the server to judge.
function cents(typed) {
  const narrow = typed.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  const figure = narrow.replace(/[A-Z]*\p{Sc}/u, "").replace(",", ".");
  return /^\s*\d*(\.\d{0,2})?\s*$/.test(figure) ? Math.round(figure * 100) : Number.NaN;
}

export function adjustBet(how) {
  // A new Bet Change may yet be refused, so only the saved one is used.
  if (queued().some(({ option }) => option?.name === "bet_change")) {
    return table.addEventListener("answered", () => adjustBet(how), { once: true });
  }
  const saved = new URLSearchParams(byId("preferences").elements.shown.value);
  const field = byId("bet");
  const limits = stake.querySelector(".stepper").dataset;
  const balance = Math.floor(byId("balance").dataset.micros / 10_000);
  const most = Math.min(cents(limits.most), balance);
  const bet = cents(field.value);
  const step = cents(saved.get("bet_change"));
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
