// Turns a spreadsheet's range, which the clipboard has as tab-separated rows, into Markdown.

const CELL = /(?:"([^"]*(?:""[^"]*)*)"|[^\t\n]*)(\t|\n)/gy;
// What stands before the tab in Word's lists, or nothing, as in indented code.
const MARKER = /^([^\p{L}\p{N}]|o|\w{1,3}[.)])?$/u;
const FIGURE = /^[^\p{L}]*x?$/u;
// What Markdown would take for markup. "$5" and "max_win" are safe as they are.
const MARKUP = /[\\*`[\]|<~]|&(?=#?\w+;)|\$(?!\d)|\b_|_\b/g;

function readRows(text) {
  const rows = [[]];
  for (const [cell, quoted, end] of `${text.replace(/\r\n?/g, "\n")}\n`.matchAll(CELL)) {
    // A spreadsheet adds quotation marks only to a cell that needs them.
    const words = /[\t\n"]/.test(quoted) ? quoted.replaceAll('""', '"') : cell;
    rows.at(-1).push(words.trim());
    if (end === "\n") rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

// The first row is the header, and figures align right. Returns nothing for any other text.
export function toTable(text) {
  const rows = readRows(text);
  const [header, ...body] = rows;
  const isRange = body.length && header.length > 1 && body.every((r) => r.length === header.length);
  if (!isRange || rows.every(([first]) => MARKER.test(first))) return;
  const rule = header.map((_, x) => (body.every((row) => FIGURE.test(row[x])) ? "--:" : "---"));
  const escaped = (cell) => cell.replace(MARKUP, "\\$&").replaceAll("\n", "<br>");
  const lines = [header, rule, ...body].map((row) => `| ${row.map(escaped).join(" | ")} |`);
  return lines.join("\n");
}

// A code block is closed only by its own kind of fence, at least as long, with nothing after it.
export function endsInCode(text) {
  let open = "";
  for (const [, fence, rest] of text.matchAll(/^[ \t]*(`{3,}(?!.*`)|~{3,})(.*)/gm)) {
    if (!open) open = fence;
    else if (fence.startsWith(open) && !rest.trim()) open = "";
  }
  return Boolean(open);
}
