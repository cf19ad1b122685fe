// Edits a textarea when an answer arrives, without disturbing what was typed meanwhile.

export const announce = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

// Only execCommand makes an edit that Undo can reverse, and only in the focused field.
// Chromium's insertText takes seconds for a long table, and Firefox has no insertHTML here.
function insertUndoably(text) {
  const html = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  document.execCommand("insertHTML", false, html) ||
    document.execCommand("insertText", false, text);
}

export class TextEditor {
  #ranges = new Set();
  #last;
  #isReplacing = false;

  constructor(field) {
    this.field = field;
    field.addEventListener("input", () => this.#followEdit());
  }

  // A range that moves as the text around it is edited. An edit within it sets `isEdited`.
  track(start, end) {
    const range = { start, end, isEdited: false };
    this.#last = this.field.value;
    this.#ranges.add(range);
    return range;
  }

  forget(range) {
    this.#ranges.delete(range);
  }

  // The cursor and the tracked ranges keep their places. Those at `end` land after the new text.
  replace({ start, end }, fresh) {
    const { field } = this;
    const moved = (at) =>
      at >= end || at > start ? start + fresh.length + Math.max(0, at - end) : at;
    const selection = [field.selectionStart, field.selectionEnd].map(moved);
    const { scrollTop } = field;
    for (const range of this.#ranges) {
      const isBefore = range.start < range.end && range.end <= start;
      if (!isBefore) [range.start, range.end] = [range.start, range.end].map(moved);
    }
    this.#isReplacing = true;
    // WebKit drops a final line break from what is inserted, so take in the next character too.
    const next = fresh.endsWith("\n") ? field.value.slice(end).match(/^\n*.?/u)[0] : "";
    field.setSelectionRange(start, end + next.length);
    if (document.activeElement === field) insertUndoably(fresh + next);
    else field.setRangeText(fresh + next);
    field.setSelectionRange(...selection);
    field.scrollTop = scrollTop;
    announce(field);
    this.#isReplacing = false;
    this.#last = field.value;
  }

  #followEdit() {
    if (this.#isReplacing || !this.#ranges.size) return;
    const [old, now] = [this.#last, this.field.value];
    // The edit lies between what is the same at both ends, and the cursor is never within it.
    let [head, tail] = [0, 0];
    const longestTail = Math.min(old.length, now.length - this.field.selectionEnd);
    while (tail < longestTail && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
    const longestHead = Math.min(old.length, now.length) - tail;
    while (head < longestHead && old[head] === now[head]) head++;
    for (const range of this.#ranges) {
      if (head >= range.end) continue;
      if (old.length - tail <= range.start) {
        range.start += now.length - old.length;
        range.end += now.length - old.length;
      } else {
        Object.assign(range, { start: head, end: head, isEdited: true });
      }
    }
    this.#last = now;
  }
}
