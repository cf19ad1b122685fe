// On every page of the back office.

// A double click on Save would add two demo links, or add a user and then refuse their name.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("[type=submit]")) event.preventDefault();
});
