// A preview or a save that finds the sign-in expired leaves the page. Keep the edits for the way back.

const form = document.getElementById("game_form");
const key = `draft:${location.pathname}`;
const fields = [...form.elements].filter(
  ({ name, type }) => name && type !== "submit" && name !== "csrfmiddlewaretoken",
);
const property = (field) => (field.type === "checkbox" ? "checked" : "value");

function keep() {
  const draft = Object.fromEntries(fields.map((field) => [field.name, field[property(field)]]));
  sessionStorage.setItem(key, JSON.stringify(draft));
}

form.addEventListener("submit", keep);
form.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  if (xhr.getResponseHeader("HX-Redirect")) keep();
});

addEventListener("load", () => {
  const draft = JSON.parse(sessionStorage.getItem(key)) ?? {};
  sessionStorage.removeItem(key);
  if (!document.referrer.includes("/admin/login/")) return;
  for (const field of fields.filter(({ name }) => name in draft)) {
    field[property(field)] = draft[field.name];
    field.dispatchEvent(new Event("input"));
  }
});
