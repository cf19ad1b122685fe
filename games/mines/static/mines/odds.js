// Keeps the odds page's address shareable, and lets a cell of the matrix fill the form in.

const form = document.getElementById("question");

form.addEventListener("htmx:afterRequest", ({ detail: { successful } }) => {
  const asked = [...new FormData(form)].filter(([, value]) => value);
  if (successful) history.replaceState(null, "", `?${new URLSearchParams(asked)}`);
});

document.getElementById("lab").addEventListener("click", (event) => {
  const cell = event.target.closest("#matrix a");
  if (!cell || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  for (const [name, value] of new URL(cell.href).searchParams) form.elements[name].value = value;
  form.elements.paid.value = ""; // it was the other site's figure for the old cell
  form.requestSubmit();
  document.getElementById("audit").scrollIntoView({ block: "nearest" });
});
