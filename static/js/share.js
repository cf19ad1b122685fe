// A link marked data-share is handed to the phone's share sheet, or copied. Otherwise it opens.

const NOTICE_TIME = 2000;

async function share(link) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    return navigator.share({ url: link.href }).catch(() => {}); // the player may close the sheet
  }
  try {
    await navigator.clipboard.writeText(link.href);
  } catch {
    return location.assign(link.href);
  }
  if (link.hasAttribute("data-ui-copied")) return;
  const words = link.lastChild;
  const before = words.data;
  link.ariaLive = "polite";
  link.toggleAttribute("data-ui-copied", true);
  words.data = " Link copied";
  setTimeout(() => {
    words.data = before;
    link.removeAttribute("data-ui-copied");
  }, NOTICE_TIME);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-share]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  share(link);
});
