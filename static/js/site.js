// On every page that uses htmx.

import "./patch.js";
import "./share.js";
import { words } from "./words.js";

// For scripts outside the bundle, which would otherwise load a second patch.js.
export { markSent } from "./patch.js";

// A page that Back brings out of the browser's cache would show an old balance.
addEventListener("pageshow", (event) => {
  if (event.persisted && document.getElementById("balance")) location.reload();
});

document.getElementById("print")?.addEventListener("click", () => print());

// The server explains a failed htmx request in one sentence of plain text.
export function reasonGiven(xhr) {
  const isSentence = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return isSentence ? xhr.responseText.slice(0, 200) : "";
}

// That sentence must not be swapped in as a partial, whatever its status.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (reasonGiven(detail.xhr)) Object.assign(detail, { shouldSwap: false, isError: true });
});

// data-failures names the element in which a failed request is explained.
function explain({ detail: { elt, xhr } }, text) {
  const notice = document.getElementById(elt.dataset.failures);
  if (notice) notice.textContent = text && (reasonGiven(xhr) || text);
}
document.addEventListener("htmx:beforeRequest", (event) => explain(event, ""));
for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, (event) => explain(event, words("failed")));
}
