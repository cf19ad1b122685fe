// The game form's tabs. The server opens the first; the address and the form remember the rest.

const list = document.querySelector(".form-tabs");
const form = list.closest("form");
const tabs = [...list.children];

function open(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = tab === chosen;
    tab.tabIndex = tab === chosen ? 0 : -1;
    document.getElementById(`panel-${tab.value}`).classList.toggle("open", tab === chosen);
  }
  form.elements.tab.value = chosen.value;
  const address = new URL(location);
  address.searchParams.set("tab", chosen.value);
  history.replaceState(null, "", address);
}

for (const tab of tabs) tab.addEventListener("click", () => open(tab));

list.addEventListener("keydown", (event) => {
  const at = tabs.indexOf(event.target);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  open(tabs.at(to));
  tabs.at(to).focus();
});
