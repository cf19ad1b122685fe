// A link marked data-share is handed to the phone's share sheet, or copied. Otherwise it opens.

const NOTICE_TIME = 2000;

const notice = document.getElementById("toast");
let timer;

async function share(link) {
  if (navigator.share && matchMedia("(pointer: coarse)").matches) {
    return navigator.share({ url: link.href }).catch(() => {}); // the player may close the sheet
  }
  try {
    await navigator.clipboard.writeText(link.href);
  } catch {
    return location.assign(link.href);
  }
  notice.textContent = "Link copied";
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), NOTICE_TIME);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-share]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  share(link);
});
