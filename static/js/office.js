// On every page of the back office.

// A double click on Save would add two demo links, or add a user and then refuse their name.
addEventListener("click", (event) => {
  const isSave = event.target.closest("form[method=post] [type=submit]");
  if (isSave && event.detail > 1) event.preventDefault();
});

// Enter presses a form's first button, which beside a confirmation is Save and would ask again.
document.getElementById("reason")?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  event.target.form.elements.confirmed.click();
});
