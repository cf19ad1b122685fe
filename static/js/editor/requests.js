// The editor's requests: their progress and failures, and holding a save until they are done.

const UPLOAD_URL = document.querySelector("meta[name=upload-url]").content;
const MOST_BYTES = 10 * 2 ** 20;

const jobs = new Set();
let failures = 0;
let lastUpload = Promise.resolve();

// Resolves to the JSON answer, or rejects with a sentence for the editor.
export async function post(url, fields, seconds) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  // From the cookie, since the page's own token is out of date after a sign-in in another tab.
  body.append("csrfmiddlewaretoken", document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1]);
  const headers = { "HX-Request": "true" }; // so that an error is a sentence, not a page
  const signal = AbortSignal.timeout(seconds * 1000);
  const answer = await fetch(url, { method: "POST", body, headers, signal }).catch(() => {
    throw new Error("No answer came. Please try again.");
  });
  if (answer.headers.has("HX-Redirect")) throw new Error("Sign in again in another tab first.");
  if (answer.ok) return answer.json();
  const reason = await answer.text();
  const isSentence = reason && !reason.trimStart().startsWith("<"); // a proxy sends a page
  throw new Error(isSentence ? reason.slice(0, 200) : `The server answered ${answer.status}.`);
}

// Takes a file or a data: address, and resolves to the stored image, or to nothing if it failed.
// Files go one at a time, so they arrive in order and the server decodes only one.
export function upload(source, status, fields = {}) {
  status.uploadQueued();
  lastUpload = lastUpload.then(async () => {
    try {
      const file = source instanceof File ? source : decode(source);
      if (file.size > MOST_BYTES) throw new Error("That file is over the limit of 10 MB.");
      return await post(UPLOAD_URL, { file, ...fields }, 300);
    } catch (error) {
      status.fail(`${source.name ?? "A pasted image"}: ${error.message}`);
    } finally {
      status.uploadEnded();
    }
  });
  return lastUpload;
}

function decode(address) {
  try {
    const bytes = Uint8Array.from(atob(address.split(",")[1]), (letter) => letter.charCodeAt(0));
    return new File([bytes], "pasted image");
  } catch {
    throw new Error("It is damaged or cut short.");
  }
}

const failure = (textContent) =>
  Object.assign(document.createElement("span"), { className: "failed", textContent });

// The line under a field that shows its progress, and each failure.
export class Status {
  #line;
  #progress = document.createElement("span");
  #total = 0;
  #done = 0;

  constructor(line) {
    this.#line = line;
    line.append(this.#progress);
  }

  // Forgets earlier failures, unless they belong to uploads that are still under way.
  clear() {
    if (!this.#total) this.#line.replaceChildren(this.#progress);
  }

  uploadQueued() {
    this.clear();
    this.#total++;
    this.#showProgress();
  }

  uploadEnded() {
    this.#done++;
    this.#showProgress();
  }

  #showProgress() {
    if (this.#done === this.#total) {
      this.#total = this.#done = 0;
      this.#progress.replaceChildren();
      return;
    }
    const bar = document.createElement("progress");
    Object.assign(bar, { max: this.#total, value: this.#done, ariaHidden: "true" });
    this.#progress.replaceChildren(bar, `Uploading ${this.#done + 1} of ${this.#total}…`);
  }

  fail(sentence) {
    failures++;
    this.#line.append(failure(sentence));
  }

  waitFor(job) {
    jobs.add(job);
    job.finally(() => jobs.delete(job));
  }
}

function pointAt(element) {
  element?.dispatchEvent(new Event("invalid")); // which opens its tab
  element?.scrollIntoView({ block: "center" });
}

// A save waits for the jobs. If one fails, nothing is sent, so that the editor reads why.
let isSaveWaiting = false;
document.addEventListener(
  "submit",
  async (event) => {
    if (!jobs.size || !event.target.querySelector(".upload-status")) return;
    event.preventDefault();
    event.stopPropagation();
    if (isSaveWaiting) return;
    isSaveWaiting = true;
    pointAt(event.target.querySelector(".upload-status:has(progress)"));
    const earlierFailures = failures;
    while (jobs.size) await Promise.allSettled(jobs);
    isSaveWaiting = false;
    if (failures === earlierFailures) return event.target.requestSubmit(event.submitter);
    const notice = failure("Nothing was saved. Save again to go on without it.");
    [...event.target.querySelectorAll(".upload-status .failed")].at(-1)?.after(notice);
    pointAt(notice);
  },
  { capture: true },
);

addEventListener("beforeunload", (event) => jobs.size && event.preventDefault());
