// What a reader of this page would find cut off. An element of the class "scrolls" may scroll
// sideways, since that class shows that it does.
() => {
  const FIGURE = /(?<![\w-])[$−+]*\d[\d,]*(\.\d+)?[%×]?(?![\w-])/g;
  const faults = [];
  const name = (element) => `${element.localName}#${element.id}.${element.className}`;
  const overflows = (element) => element.scrollWidth > element.clientWidth + 1;
  const overflowX = (element) => getComputedStyle(element).overflowX;

  if (overflows(document.documentElement)) faults.push("the page scrolls sideways");
  for (const element of document.querySelectorAll("body *:not(.scrolls, input, textarea)")) {
    const scrolls = ["auto", "scroll"].includes(overflowX(element)) && overflows(element);
    if (scrolls) faults.push(`${name(element)} scrolls sideways`);
  }

  function isCut(box, element) {
    if (!element || element.matches(".scrolls")) return false;
    const edge = element.getBoundingClientRect();
    if (edge.width === 1) return false; // for screen readers only
    const clips = overflowX(element) !== "visible" || element === document.documentElement;
    if (clips && (box.left < edge.left - 1 || box.right > edge.right + 1)) return true;
    return !element.matches(":popover-open, :modal") && isCut(box, element.parentElement);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    if (text.parentElement.closest("select, textarea, svg, .unseen")) continue;
    for (const { 0: figure, index } of text.data.matchAll(FIGURE)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + figure.length);
      const boxes = [...range.getClientRects()].filter((box) => box.width);
      if (boxes.some((box) => box.top > boxes[0].top + 4)) faults.push(`${figure} is broken`);
      if (boxes.some((box) => isCut(box, text.parentElement))) faults.push(`${figure} is cut`);
    }
  }
  return faults;
};
