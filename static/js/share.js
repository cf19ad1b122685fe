// A link with data-share goes to the phone's share sheet, or is copied, or else opens in a new tab.
// A frame may use the first two only if the page around it allows them.

import { words } from "./words.js";

const NOTICE_TIME = 2000;

const notice = document.getElementById("toast");
let timer;

async function share({ href }) {
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) {
      return await navigator.share({ url: href });
    }
    await navigator.clipboard.writeText(href);
  } catch (error) {
    if (error.name !== "AbortError") open(href); // an abort is the player closing the sheet
    return;
  }
  notice.textContent = words("copied");
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), NOTICE_TIME);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-share]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  share(link);
});
