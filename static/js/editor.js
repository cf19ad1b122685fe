// The back office's editor: images are uploaded as they arrive, and the preview follows the cursor.

const UPLOAD_URL = document.querySelector("meta[name=upload-url]").content;
const MOST_BYTES = 10 * 2 ** 20;
// As in games/office/editor/uploads.py, which takes those that reach it.
const EMBEDDED = /(?<=\]\(<?|\]: *<?)data:(image\/[a-z+]+);base64,([A-Za-z0-9+/=]+)/g;

const uploading = new Set();

async function post(file) {
  if (file.size > MOST_BYTES) throw new Error("That file is over the limit of 10 MB.");
  const body = new FormData();
  body.append("file", file);
  // The cookie, since the page's own token is out of date after a sign-in in another tab.
  body.append("csrfmiddlewaretoken", document.cookie.match(/(?:^| )csrftoken=(\w+)/)?.[1]);
  const headers = { "HX-Request": "true" }; // so that a refusal is a sentence
  const answer = await fetch(UPLOAD_URL, { method: "POST", body, headers }).catch(() => {
    throw new Error("No answer came. Please try again.");
  });
  if (answer.headers.has("HX-Redirect")) throw new Error("Sign in again in another tab first.");
  if (!answer.ok) throw new Error((await answer.text()).slice(0, 200));
  return answer.json();
}

// Calls `use` with the stored image, or with nothing if it was refused.
function upload(file, status, use) {
  const say = (text, hasFailed = false) => {
    status.textContent = text;
    status.classList.toggle("failed", hasFailed);
  };
  const job = post(file)
    .then(
      (image) => {
        if (!status.matches(".failed")) say("");
        use(image);
        return true;
      },
      (error) => {
        say(`${file.name}: ${error.message}`, true);
        use();
      },
    )
    .finally(() => uploading.delete(job));
  uploading.add(job);
  say("Uploading…");
}

const announce = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

function replaceIn(textarea, old, fresh) {
  const at = textarea.value.indexOf(old);
  if (at < 0) return;
  // The browser would select the new text if the cursor were at its end, and a key would erase it.
  const moved = (place) => (place > at ? Math.max(at, place - old.length) + fresh.length : place);
  const selection = [textarea.selectionStart, textarea.selectionEnd].map(moved);
  textarea.setRangeText(fresh, at, at + old.length);
  textarea.setSelectionRange(...selection);
  announce(textarea);
}

function insertImages(textarea, status, files) {
  for (const file of files) {
    const mark = `![Uploading ${crypto.getRandomValues(new Uint16Array(1))}…]()`;
    textarea.setRangeText(mark, textarea.selectionStart, textarea.selectionEnd, "end");
    upload(file, status, (image) => replaceIn(textarea, mark, image?.markdown ?? ""));
  }
}

function uploadEmbedded(textarea, status, tried) {
  for (const [address, type, base64] of textarea.value.matchAll(EMBEDDED)) {
    if (tried.has(address) || base64.length % 4) continue;
    tried.add(address);
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    upload(new File([bytes], "pasted image", { type }), status, (image) => {
      if (!image) return;
      tried.delete(address);
      replaceIn(textarea, address, image.url);
    });
  }
}

function followCursor(textarea, preview) {
  const line = textarea.value.slice(0, textarea.selectionStart).split("\n").length - 1;
  const blocks = [...preview.querySelectorAll("[data-line]")];
  const index = blocks.findLastIndex((block) => block.dataset.line <= line);
  const [block, next] = [blocks[index], blocks[index + 1]];
  if (!block) return preview.scrollTo(0, 0);
  const end = next?.dataset.line ?? textarea.value.split("\n").length;
  const share = (line - block.dataset.line) / (end - block.dataset.line);
  preview.scrollTo(0, block.offsetTop + share * block.offsetHeight - preview.clientHeight / 3);
}

function setUpEditor(editor) {
  const parts = ["textarea", ".preview", ".upload-status", "[type=file]"];
  const [textarea, preview, status, chooser] = parts.map((part) => editor.querySelector(part));
  const tried = new Set();
  const follow = () => document.activeElement === textarea && followCursor(textarea, preview);
  function takeFiles(event) {
    const carried = event.clipboardData ?? event.dataTransfer;
    // A word processor offers copied text as a picture too.
    const isText = carried.types.includes("text/html") && carried.getData("text/plain").trim();
    if (!carried.files.length || (isText && event.type === "paste")) return;
    event.preventDefault();
    insertImages(textarea, status, carried.files);
  }

  editor.querySelector(".editor-tools").hidden = false;
  textarea.addEventListener("paste", takeFiles);
  editor.addEventListener("drop", takeFiles);
  editor.addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  chooser.addEventListener("change", () => {
    insertImages(textarea, status, chooser.files);
    chooser.value = "";
  });
  textarea.addEventListener("input", () => uploadEmbedded(textarea, status, tried));
  for (const name of ["keyup", "click", "focus"]) textarea.addEventListener(name, follow);
  // Back may bring the page out of the browser's cache, its last preview cut off by leaving.
  addEventListener("pageshow", ({ persisted }) => persisted && htmx.trigger(textarea, "returned"));
  preview.addEventListener("htmx:afterSettle", follow);
  preview.addEventListener("load", follow, { capture: true });
}

function setUpPicture(field) {
  const parts = ["[type=hidden]", "img", "[type=file]", "[type=checkbox]", ".upload-status"];
  const [key, thumbnail, chooser, remove, status] = parts.map((part) => field.querySelector(part));
  function set(value) {
    key.value = value;
    announce(key);
  }
  // A restored draft sets the key too.
  key.addEventListener("input", () => {
    thumbnail.hidden = remove.parentElement.hidden = !key.value;
    remove.checked = false;
    if (key.value) thumbnail.src = `/images/${key.value}.webp`;
  });
  remove.addEventListener("change", () => set(""));
  chooser.addEventListener("change", () => {
    for (const file of chooser.files) upload(file, status, (image) => image && set(image.key));
    chooser.value = "";
  });
}

// A save waits for the images that are on their way.
document.addEventListener(
  "submit",
  async (event) => {
    if (!uploading.size) return;
    event.preventDefault();
    const stored = await Promise.all(uploading);
    if (stored.every(Boolean)) event.target.requestSubmit(event.submitter);
  },
  { capture: true },
);

for (const editor of document.querySelectorAll(".editor")) setUpEditor(editor);
for (const field of document.querySelectorAll(".picture-field")) setUpPicture(field);
