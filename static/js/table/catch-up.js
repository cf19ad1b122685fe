// While this table has not had the focus, another tab or frame may have played a round, or given a
// new visitor other cookies. Play would then be refused, so the first touch fetches the state.

import { betweenRounds, forms } from "./page.js";
import { send } from "./queue.js";

let mayBeBehind = !document.hasFocus();

function catchUp() {
  if (mayBeBehind && betweenRounds()) send({ form: forms.state });
  mayBeBehind = false;
}

addEventListener("blur", () => (mayBeBehind = true));
addEventListener("pointerdown", catchUp, { capture: true });
addEventListener("keydown", catchUp, { capture: true });
