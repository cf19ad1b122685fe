// The "patch" swap: change an element to match the server's, in place.
// Replacing it would drop focus, cut animations short, and lose a click that is half made.
// Idiomorph would keep the nodes too, but not every unsent field, nor what scripts add (data-ui-*).

const UNSENT = "data-ui-unsent";

// A control, or all the radio buttons of its group.
const groupOf = (control) =>
  (control.type === "radio" && control.form?.elements[control.name]) || [control];

document.addEventListener("input", ({ target }) => {
  for (const control of groupOf(target)) control.toggleAttribute(UNSENT, true);
});

// Lets answers overwrite these controls again, now that the server has what was typed in them.
export function markSent(controls) {
  for (const control of controls) control.removeAttribute(UNSENT);
}

document.addEventListener("htmx:configRequest", ({ target }) => {
  if (target instanceof HTMLFormElement) markSent(target.elements);
});

const belongsToScripts = (name) => name.startsWith("data-ui-") || name === "tabindex";

export function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value, checked } = old.hasAttribute(UNSENT) ? old : fresh;
  const servedValue = fresh.value;
  if (old.dataset.state !== fresh.dataset.state) {
    old.toggleAttribute("data-ui-turned", fresh.dataset.state !== "hidden");
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !belongsToScripts(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }

  const olds = [...old.childNodes].filter((child) => !child.hasAttribute?.("data-ui-own"));
  const freshes = [...fresh.childNodes];
  for (const [index, child] of freshes.entries()) {
    if (olds[index]) patch(olds[index], child);
    else old.append(child);
  }
  for (const surplus of olds.slice(freshes.length)) surplus.remove();

  if (old.matches("input, select")) {
    if (old.value !== value) old.value = value;
    if (old.selectedIndex === -1) old.value = servedValue;
    if (checked !== undefined) old.checked = checked;
  }
}

htmx.defineExtension("patch", {
  isInlineSwap: (style) => style === "patch",
  handleSwap(style, target, fragment) {
    if (style !== "patch") return false;
    patch(target, fragment.firstElementChild);
    return true;
  },
});
