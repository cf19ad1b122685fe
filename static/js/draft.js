// A preview that finds the sign-in expired leaves the page. Keep the edits for the way back.

const form = document.getElementById("game_form");
const key = `draft:${location.pathname}`;
const fields = [...form.elements].filter(
  ({ name, type }) => name && type !== "submit" && name !== "csrfmiddlewaretoken",
);
const property = (field) => (field.type === "checkbox" ? "checked" : "value");

form.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  if (!xhr.getResponseHeader("HX-Redirect")) return;
  const draft = Object.fromEntries(fields.map((field) => [field.name, field[property(field)]]));
  sessionStorage.setItem(key, JSON.stringify(draft));
});

addEventListener("load", () => {
  const draft = JSON.parse(sessionStorage.getItem(key)) ?? {};
  sessionStorage.removeItem(key);
  for (const field of fields.filter(({ name }) => name in draft)) {
    field[property(field)] = draft[field.name];
    field.dispatchEvent(new Event("input"));
  }
});
