// The back office's Markdown editor and picture field.

import { endsInCode, toTable } from "./editor/paste.js";
import { upload } from "./editor/uploads.js";

// An image as Google Docs exports it, which would make the text too long to preview.
const EMBEDDED = /(?<=\]\(<?|\]: *<?)data:image\/[a-z+]+;base64,([A-Za-z0-9+/]+)=*/g;

const announce = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

// Replaces part of the text, and leaves the cursor in its place.
function edit(textarea, start, end, fresh) {
  const moved = (at) => (at < end ? Math.min(at, start) : at - end + start + fresh.length);
  const selection = [textarea.selectionStart, textarea.selectionEnd].map(moved);
  const wanted = textarea.value.slice(0, start) + fresh + textarea.value.slice(end);
  textarea.setSelectionRange(start, end);
  // Only execCommand can be undone, but Chromium's takes seconds for a long table.
  const isQuick = fresh.split("\n").length < 200;
  if (isQuick && document.activeElement === textarea)
    document.execCommand("insertText", false, fresh);
  if (textarea.value !== wanted) textarea.value = wanted;
  textarea.setSelectionRange(...selection);
  announce(textarea);
}

function replace(textarea, old, fresh) {
  const start = textarea.value.indexOf(old);
  if (start >= 0) edit(textarea, start, start + old.length, fresh);
}

function insertImages(textarea, files) {
  for (const [index, file] of [...files].entries()) {
    const gap = index ? "\n\n" : "";
    const placeholder = `${gap}[Uploading ${file.name}…]`;
    edit(textarea, textarea.selectionEnd, textarea.selectionEnd, placeholder);
    upload(file, textarea.closest(".editor"), (image) => {
      replace(textarea, placeholder, image ? gap + image.markdown : "");
    });
  }
}

function uploadEmbedded(textarea, text) {
  for (const [address, base64] of text.matchAll(EMBEDDED)) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    upload(new File([bytes], "pasted image"), textarea.closest(".editor"), (image) => {
      if (image) replace(textarea, address, image.url);
    });
  }
}

function paste(textarea, event, isPlain) {
  const { files, types } = event.clipboardData;
  const text = event.clipboardData.getData("text/plain");
  // Excel and Word offer a picture of the words too. A copied file offers its name.
  if (files.length && !(text.trim() && (types.includes("text/html") || text.includes("\t")))) {
    event.preventDefault();
    return insertImages(textarea, files);
  }
  const { selectionStart: start, selectionEnd: end, value } = textarea;
  const table = !isPlain && !endsInCode(value.slice(0, start)) && toTable(text);
  if (!table) return uploadEmbedded(textarea, text);
  event.preventDefault();
  const gap = start ? "\n\n".slice(value.slice(0, start).match(/\n?\n?$/)[0].length) : "";
  edit(textarea, start, end, `${gap}${table}\n\n`);
}

function scrollAlong(textarea, preview) {
  const room = (box) => box.scrollHeight - box.clientHeight;
  if (room(textarea)) preview.scrollTo(0, (textarea.scrollTop / room(textarea)) * room(preview));
}

for (const editor of document.querySelectorAll(".editor")) {
  const textarea = editor.querySelector("textarea");
  const preview = editor.querySelector(".preview");
  const follow = () => scrollAlong(textarea, preview);
  let isPlain = false; // the paste event does not say whether Ctrl+Shift+V was pressed

  editor.querySelector(".editor-tools").hidden = textarea.disabled;
  textarea.onkeydown = textarea.onkeyup = (event) => {
    isPlain = event.shiftKey && (event.ctrlKey || event.metaKey);
  };
  textarea.addEventListener("paste", (event) => paste(textarea, event, isPlain));
  editor.addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  editor.addEventListener("drop", (event) => {
    if (event.dataTransfer.files.length) event.preventDefault();
    insertImages(textarea, event.dataTransfer.files);
  });
  editor.querySelector("[type=file]").addEventListener("change", ({ target }) => {
    insertImages(textarea, target.files);
    target.value = "";
  });
  textarea.addEventListener("scroll", follow);
  for (const name of ["htmx:afterSettle", "load"]) preview.addEventListener(name, follow, true);
  // Leaving the page cancels a preview, so ask again if Back restores the page as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && htmx.trigger(textarea, "refresh"));
}

for (const field of document.querySelectorAll(".picture-field")) {
  const [key, chooser, remove] = field.querySelectorAll("input");
  const thumbnail = field.querySelector("img");
  const set = (value) => announce(Object.assign(key, { value }));
  // This also runs when a draft is restored.
  key.addEventListener("input", () => {
    thumbnail.hidden = remove.parentElement.hidden = !key.value;
    remove.checked = false;
    if (key.value) thumbnail.src = `/images/${key.value}.webp`;
  });
  remove.addEventListener("change", () => set(""));
  chooser.addEventListener("change", () => {
    for (const file of chooser.files) upload(file, field, (image) => image && set(image.key));
    chooser.value = "";
  });
}

document.getElementById("id_engine")?.addEventListener("input", ({ target }) => {
  for (const slot of document.querySelectorAll(".art-slot[data-engine]")) {
    slot.hidden = slot.dataset.engine !== target.value;
  }
});
