// The back office's Markdown editor and picture field.

import { convertPaste } from "./editor/paste.js";
import { Status, upload } from "./editor/requests.js";
import { announce, TextEditor } from "./editor/text.js";

// An image embedded as Google Docs exports it. The server does the same for a form with no script.
const EMBEDDED = /(?<=\]\(<?|\]: *<?)data:image\/[a-z+]+;base64,[A-Za-z0-9+/=]+/g;

function insertImages(text, status, files) {
  // The text holds no placeholder, so a save or a draft can never contain one.
  const place = text.track(text.field.selectionEnd, text.field.selectionEnd);
  let gap = "";
  const jobs = [...files].map(async (file) => {
    const image = await upload(file, status);
    if (!image) return;
    text.replace(place, gap + image.markdown);
    gap = "\n\n";
  });
  status.waitFor(Promise.all(jobs).finally(() => text.forget(place)));
}

function uploadEmbedded(text, status, tried) {
  for (const [address] of text.field.value.matchAll(EMBEDDED)) {
    if (tried.has(address)) continue;
    tried.add(address);
    const job = upload(address, status).then((image) => {
      const start = text.field.value.indexOf(address);
      if (!image || start < 0) return;
      tried.delete(address);
      text.replace({ start, end: start + address.length }, image.url);
    });
    status.waitFor(job);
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
  const textarea = editor.querySelector("textarea");
  const preview = editor.querySelector(".preview");
  const chooser = editor.querySelector("[type=file]");
  const text = new TextEditor(textarea);
  const status = new Status(editor.querySelector(".upload-status"));
  const tried = new Set();
  const follow = () => document.activeElement === textarea && followCursor(textarea, preview);
  // The paste event does not say whether "paste as plain text" was pressed.
  let isPlainPaste = false;

  editor.querySelector(".editor-tools").hidden = false;
  textarea.addEventListener("keydown", ({ shiftKey, ctrlKey, metaKey, key }) => {
    isPlainPaste = shiftKey && (ctrlKey || metaKey) && key !== "Insert";
  });
  for (const name of ["keyup", "pointerdown"]) {
    textarea.addEventListener(name, () => {
      isPlainPaste = false;
    });
  }
  textarea.addEventListener("paste", (event) => {
    const { files } = event.clipboardData;
    const html = event.clipboardData.getData("text/html");
    const plain = event.clipboardData.getData("text/plain");
    // Excel and Word offer a picture of what was copied too. A copied file offers its name.
    const hasStructure = plain.trim() && (html || plain.includes("\t"));
    if (hasStructure && !isPlainPaste) {
      convertPaste(text, status, editor.dataset.pasteUrl, html, plain);
    } else if (!hasStructure && files.length) {
      event.preventDefault();
      insertImages(text, status, files);
    }
  });
  editor.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    insertImages(text, status, event.dataTransfer.files);
  });
  editor.addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  chooser.addEventListener("change", () => {
    insertImages(text, status, chooser.files);
    chooser.value = "";
  });
  textarea.addEventListener("input", () => uploadEmbedded(text, status, tried));
  for (const name of ["keyup", "click", "focus"]) textarea.addEventListener(name, follow);
  // Leaving the page cancels a preview, so ask again if Back restores the page as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && htmx.trigger(textarea, "refresh"));
  preview.addEventListener("htmx:afterSettle", follow);
  preview.addEventListener("load", follow, { capture: true });
}

function setUpPicture(field) {
  const key = field.querySelector("[type=hidden]");
  const thumbnail = field.querySelector("img");
  const chooser = field.querySelector("[type=file]");
  const remove = field.querySelector("[type=checkbox]");
  const status = new Status(field.querySelector(".upload-status"));
  function set(value) {
    key.value = value;
    announce(key);
  }
  // This also runs when a draft is restored.
  key.addEventListener("input", () => {
    thumbnail.hidden = remove.parentElement.hidden = !key.value;
    remove.checked = false;
    if (key.value) thumbnail.src = `/images/${key.value}.webp`;
  });
  remove.addEventListener("change", () => set(""));
  chooser.addEventListener("change", () => {
    for (const file of chooser.files) {
      const job = upload(file, status, { art: field.dataset.slot });
      status.waitFor(job.then((image) => image && set(image.key)));
    }
    chooser.value = "";
  });
}

for (const editor of document.querySelectorAll(".editor")) setUpEditor(editor);
for (const field of document.querySelectorAll(".picture-field")) setUpPicture(field);
document.getElementById("id_engine")?.addEventListener("input", ({ target }) => {
  for (const slot of document.querySelectorAll(".art-slot[data-engine]")) {
    slot.hidden = slot.dataset.engine !== target.value;
  }
});
