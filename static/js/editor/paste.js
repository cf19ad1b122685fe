// Turns a pasted table or formatted text into Markdown.
//
// The browser pastes the plain text as usual, and the server's Markdown then replaces it. So a
// failure loses nothing, and Undo brings the plain text back.

import { post, upload } from "./requests.js";

const EMBEDDED = /(?<=src=["'])data:image\/[a-z+]+;base64,[A-Za-z0-9+/=]+/g;
const BLOCK = /\n|^(#+|-|\d+\.|>) /;

// Call it from the paste event, before the browser has changed the text.
export function convertPaste(text, status, url, html, plain) {
  const { field } = text;
  const start = field.selectionStart;
  const lengthAfter = field.value.length - field.selectionEnd;
  const fences = field.value.slice(0, start).match(/^ *(```|~~~)/gm) ?? [];
  if (fences.length % 2) return; // within a code block

  async function convert() {
    const pasted = text.track(start, field.value.length - lengthAfter);
    status.clear();
    try {
      const fields = { html: await withImagesUploaded(html, status), text: plain };
      const { markdown } = await post(url, fields, 30);
      if (!markdown || markdown === plain.trim()) return;
      if (pasted.isEdited) throw new Error("It was edited before its formatting arrived.");
      text.replace(pasted, spaced(markdown, field.value, pasted));
    } catch (error) {
      status.fail(`Pasted as plain text. ${error.message}`);
    } finally {
      text.forget(pasted);
    }
  }
  const onInput = ({ inputType }) => inputType === "insertFromPaste" && status.waitFor(convert());
  field.addEventListener("input", onInput, { once: true });
}

// Google Docs embeds its images, which would make the HTML too large to send.
async function withImagesUploaded(html, status) {
  const addresses = [...new Set(html.match(EMBEDDED))];
  const images = await Promise.all(addresses.map((address) => upload(address, status)));
  return html.replace(EMBEDDED, (address) => images[addresses.indexOf(address)]?.url ?? "");
}

// A table, list or heading needs blank lines around it. Words keep the spaces that they had.
function spaced(markdown, value, { start, end }) {
  const [before, plain, after] = [value.slice(0, start), value.slice(start, end), value.slice(end)];
  if (!BLOCK.test(markdown)) return plain.replace(plain.trim(), () => markdown);
  const missing = (edge) => "\n".repeat(2 - edge.length);
  const opening = before ? missing(before.slice(-2).match(/\n*$/)[0]) : "";
  return opening + markdown + missing(after.slice(0, 2).match(/^\n*/)[0]);
}
