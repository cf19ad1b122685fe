// Keeps what is typed in the game form, with the revision that it is based on, until it is saved.
// A draft is one user's, and is only ever offered. The server lists the ones that it has saved.

const byId = (id) => document.getElementById(id);
const form = byId("game_form");
const offers = byId("drafts");
const stamp = form.elements.draft;
const fields = [...form.querySelectorAll("[id^=id_]:is(input, select, textarea):enabled")].filter(
  (field) => field !== stamp,
);

const property = (field) => (field.type === "checkbox" ? "checked" : "value");
const read = () => Object.fromEntries(fields.map((field) => [field.name, field[property(field)]]));
const keyOf = (name) => offers.dataset.key + name;
const isOnShow = (values) =>
  Object.entries(read()).every(([name, value]) => name === "revision" || values[name] === value);

let kept = read();

function keep() {
  if (isOnShow(kept)) return;
  kept = read();
  // Each state has its own stamp, so that saving one cannot end a later one.
  const superseded = stamp.value;
  stamp.value = crypto.getRandomValues(new Uint32Array(3)).join("");
  try {
    localStorage.setItem(keyOf(stamp.value), JSON.stringify({ at: Date.now(), values: kept }));
    localStorage.removeItem(keyOf(superseded));
  } catch {
    byId("no-drafts").hidden = false;
  }
}

function restore(name, values) {
  stamp.value = name;
  const restored = fields.filter((field) => field.name in values);
  for (const field of restored) field[property(field)] = values[field.name];
  kept = read();
  for (const field of restored) field.dispatchEvent(new Event("input")); // for the previews
}

function offer(name, { at, values }) {
  const notice = byId("draft-offer").content.firstElementChild.cloneNode(true);
  notice.querySelector("time").textContent = new Date(at).toLocaleString();
  notice.addEventListener("click", ({ target }) => {
    if (target.value === "restore") restore(name, values);
    else if (target.value === "discard") localStorage.removeItem(keyOf(name));
    else return;
    offerDrafts();
  });
  return notice;
}

function offerDrafts() {
  offers.replaceChildren();
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(keyOf("")))) {
    const name = key.slice(keyOf("").length);
    const draft = JSON.parse(localStorage.getItem(key));
    const isStored = !stamp.value && isOnShow(draft.values);
    if (isStored || offers.dataset.saved.split(" ").includes(name)) localStorage.removeItem(key);
    else if (!isOnShow(draft.values)) offers.append(offer(name, draft));
  }
}

// Someone who may only view the game has no fields.
if (stamp) {
  form.addEventListener("input", keep);
  form.addEventListener("submit", (event) => {
    keep();
    byId("offline").hidden = navigator.onLine;
    if (navigator.onLine) return;
    event.preventDefault();
    byId("offline").scrollIntoView({ block: "center" });
  });
  offerDrafts();
}
