// Keeps a draft of the game or studio form in localStorage, and offers it back on a later visit.
// A draft includes `opened`, which tells the server what its edits were made on.
// Its id is posted with the form, and it is deleted once the server lists that id as saved.

const byId = (id) => document.getElementById(id);
const offers = byId("drafts");
const form = offers.closest("form");
const draftId = form.elements.draft;
const fields = [...form.querySelectorAll("[id^=id_]:is(input, select, textarea):enabled")];

const property = (field) => (field.type === "checkbox" ? "checked" : "value");
const read = () => Object.fromEntries(fields.map((field) => [field.name, field[property(field)]]));
const keyOf = (name) => offers.dataset.key + name;
const matchesForm = (values) =>
  Object.entries(read()).every(([name, value]) => name === "opened" || values[name] === value);

let kept = read();

function keep() {
  if (matchesForm(kept)) return;
  kept = read();
  // Each edit gets a new id, so that a slow save of earlier text cannot delete later text.
  const superseded = draftId.value;
  draftId.value = crypto.getRandomValues(new Uint32Array(3)).join("");
  try {
    localStorage.setItem(keyOf(draftId.value), JSON.stringify({ at: Date.now(), values: kept }));
    localStorage.removeItem(keyOf(superseded));
  } catch {
    byId("no-drafts").hidden = false;
  }
}

function restore(name, values) {
  draftId.value = name;
  values.opened ??= "{}"; // if that is not known, every difference is a conflict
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
    // A form with no draft id shows what the server has stored.
    const isStored = !draftId.value && matchesForm(draft.values);
    if (isStored || offers.dataset.saved.split(" ").includes(name)) localStorage.removeItem(key);
    else if (name !== draftId.value && !matchesForm(draft.values))
      offers.append(offer(name, draft));
  }
}

form.addEventListener("input", keep);
form.addEventListener("submit", (event) => {
  keep();
  byId("offline").hidden = navigator.onLine;
  if (navigator.onLine) return;
  event.preventDefault();
  byId("offline").scrollIntoView({ block: "center" });
});
offerDrafts();
