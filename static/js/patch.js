// The "patch" swap: change an element to match the server's, in place.
// Replacing it would drop focus, cut animations short, and lose a click that is half made.

const unsent = new WeakSet();
document.addEventListener("input", ({ target }) => {
  const group = target.type === "radio" && target.form?.elements[target.name];
  for (const control of group || [target]) unsent.add(control);
});

// From now on the server's word on these fields is newer than what was typed.
export function markSent(form) {
  for (const control of form.elements) unsent.delete(control);
}

document.addEventListener("htmx:configRequest", ({ target }) => {
  if (target instanceof HTMLFormElement) markSent(target);
});

const belongsToScripts = (name) => name.startsWith("data-ui-") || name === "tabindex";

function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id) return old.replaceWith(fresh);
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  const { value, checked } = unsent.has(old) ? old : fresh;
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

  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, index) => (olds[index] ? patch(olds[index], child) : old.append(child)));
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
