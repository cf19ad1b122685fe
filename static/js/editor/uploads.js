// Uploads images one at a time, and holds a save until they have arrived.

const UPLOAD_URL = document.querySelector("meta[name=upload-url]").content;
const MOST_BYTES = 10 * 2 ** 20;

let queue = Promise.resolve();
let waiting = 0;
let heldSave = null;

async function send(file, art) {
  if (file.size > MOST_BYTES) throw new Error("That file is over the limit of 10 MB.");
  const body = new FormData();
  body.append("file", file);
  body.append("art", art);
  // From the cookie, since the page's own token is out of date after a sign-in in another tab.
  body.append("csrfmiddlewaretoken", document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1]);
  const headers = { "HX-Request": "true" }; // so that a lapsed sign-in is told by a header
  const signal = AbortSignal.timeout(300_000);
  const answer = await fetch(UPLOAD_URL, { method: "POST", body, headers, signal }).catch(() => {
    throw new Error("No answer came. Please try again.");
  });
  if (answer.headers.has("HX-Redirect")) throw new Error("Sign in again in another tab first.");
  if (answer.status === 422) throw new Error(await answer.text());
  if (!answer.ok) throw new Error(`The server answered ${answer.status}. Please try again.`);
  return answer.json();
}

function reveal(line) {
  document.querySelector(`[aria-controls="${line.closest(".form-panel")?.id}"]`)?.click();
  line.scrollIntoView({ block: "center" });
}

// Calls `done` with the stored image, or with nothing if it failed. `field` shows the progress.
export function upload(file, field, done) {
  const status = field.querySelector(".upload-status");
  if (!waiting++) status.replaceChildren();
  const line = status.appendChild(document.createElement("span"));
  line.textContent = `Uploading ${file.name}…`;
  queue = queue.then(async () => {
    try {
      done(await send(file, field.dataset.name ?? ""));
      line.remove();
    } catch (error) {
      done();
      line.className = "failed";
      line.textContent = `${file.name}: ${error.message}${heldSave ? " Nothing was saved." : ""}`;
      if (heldSave) reveal(line);
      heldSave = null;
    }
    if (--waiting) return;
    heldSave?.target.requestSubmit(heldSave.submitter);
    heldSave = null;
  });
}

function holdSave(event) {
  const line = event.target.querySelector(".upload-status > :not(.failed)");
  if (!line) return;
  event.preventDefault();
  event.stopPropagation();
  heldSave = event;
  reveal(line);
}

document.addEventListener("submit", holdSave, { capture: true });
addEventListener("beforeunload", (event) => waiting && event.preventDefault());
