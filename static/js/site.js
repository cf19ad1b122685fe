// On every page that uses htmx.

import "./patch.js";

// A page that Back brings out of the browser's cache would show an old balance.
addEventListener("pageshow", (event) => {
  if (event.persisted && document.getElementById("balance")) location.reload();
});

// The server's own sentence about a failed request, if it sent one.
export function reasonGiven(xhr) {
  const isSentence = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return isSentence ? xhr.responseText.slice(0, 200) : "";
}

// An element that names a data-failures element has its failed requests explained there.
document.addEventListener("htmx:afterRequest", ({ detail: { elt, xhr, successful } }) => {
  const notice = document.getElementById(elt.dataset.failures);
  if (!notice) return;
  notice.textContent = successful ? "" : reasonGiven(xhr) || "No answer came. Please try again.";
});
