// How a screen is laid out. What runs in the page must suit Chromium 83.

/** Width, height and the size of text. The last is the one that the tour goes on at. */
export const SIZES = [[320, 568, 100], [320, 568, 200], [568, 320, 100], [800, 360, 200], [800, 1280, 200], [1280, 800, 100], [360, 800, 100]];

export const settle = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export async function resize(page, [width, height, text]) {
  await page.setViewportSize({ width, height });
  await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}%`), text);
  await settle(page);
}

/** Runs in the page: the left, top, width and height of each control, board and picture, by name. */
export function boxes() {
  const found = [...document.querySelectorAll("button:not(.point), a, .field, .board, .point:first-child, .point:last-child, .icon, .qr, .seat, .status")];
  return Object.fromEntries(found.map((element, index) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [`${index} ${element.dataset.testid ?? element.getAttribute("class")}`, [x, y, width, height].map(Math.round)];
  }));
}

/** Runs in the page: lists clipped, broken and overlapping text, messages that scroll or hide something, and controls that are too small or out of sight. */
export function layoutFaults() {
  const faults = [];
  const offline = document.querySelector(".offline");
  const layer = (offline.offsetHeight ? offline : null) ?? document.querySelector(".sheet") ?? document.querySelector(".app");
  const cover = layer.querySelector(".question, .notice");
  const name = (element) => `${element.dataset.testid ?? element.className} "${element.textContent.slice(0, 24)}"`;

  for (const control of layer.querySelectorAll("button:not(.point), a, input:not([hidden]), textarea")) {
    const { width, height, left, right, bottom } = control.getBoundingClientRect();
    if (width && Math.min(width, height) < 47.5) faults.push(`small: ${name(control)} ${Math.round(width)}×${Math.round(height)}`);
    const isOff = left < -8.5 || right > innerWidth + 0.5 || (bottom > innerHeight + 0.5 && !control.closest(".scroll, .status"));
    if (isOff && !control.closest(".following")) faults.push(`off the screen: ${name(control)}`);
  }

  // A message is read at a glance, so what must be scrolled to is cut off. A record's comment is no message.
  for (const message of layer.querySelectorAll('.stage .status[role="status"], .question p, .notice p, .desk')) {
    const scrolls = message.clientHeight > 1 && message.scrollHeight > message.clientHeight + 1;
    const isClipped = getComputedStyle(message).overflowY !== "visible" || message.matches(".desk");
    if (scrolls && isClipped && !message.querySelector('[data-testid="comment"]')) faults.push(`scrolls: ${name(message)}`);
  }

  const board = layer.querySelector(".board.live")?.getBoundingClientRect();
  for (const element of board ? layer.querySelectorAll(".spread, .notice") : []) {
    const { left, top, bottom } = element.getBoundingClientRect();
    if (left < board.right - 1 && top < board.bottom - 2 && bottom > board.top) faults.push(`over the board: ${element.className}`);
  }

  if (layer.querySelector(".game:not(.over)")) {
    const marks = [...layer.querySelectorAll(".seat .chip, .clock.due")];
    if (marks.length !== 1) faults.push(`whose turn it is shows ${marks.length} times`);
    for (const element of [...marks, ...layer.querySelectorAll(".move-time, .urgent .status")]) {
      const { x, y, width, height } = element.getBoundingClientRect();
      const above = document.elementsFromPoint(x + width / 2, y + height / 2).find((each) => !each.matches(".tap-shield"));
      if (!element.contains(above)) faults.push(`hidden: ${name(element)}`);
    }
  }

  const code = layer.querySelector(".qr");
  if (code) {
    const room = code.closest(".scroll");
    if (code.getBoundingClientRect().bottom + room.scrollTop > room.getBoundingClientRect().bottom) faults.push("clipped: the QR code");
  }

  // Text may scroll out of view, and a few lines are cut on purpose, with a mark that shows it.
  const excused = ".unseen, .strip, .recent, .following, .room .seat .grow > b, .one-line, .entry b, .named > .bar h1, textarea";
  const lines = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    const isForReaders = (element.closest(".status") ?? element).offsetWidth <= 1 || element.getBoundingClientRect().width <= 1;
    if (!walker.currentNode.data.trim() || element.closest(excused) || isForReaders) continue;
    const range = document.createRange();
    // Chinese may break anywhere, and so may a long address or file name.
    const words = element.closest(".selectable:not(.code)") ? [] : walker.currentNode.data.matchAll(/(?<!\S)[\p{Script=Latin}\d.,=+]{2,14}(?!\S)/gu);
    for (const { 0: word, index } of words) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`broken: ${word} in ${name(element)}`);
    }
    range.selectNode(walker.currentNode);
    const size = parseFloat(getComputedStyle(element).fontSize);
    for (const box of range.getClientRects()) {
      // A font's box is taller than its letters.
      const middle = box.top + box.height / 2;
      const line = { element, left: box.left, right: box.right, top: middle - size / 2, bottom: middle + size / 2 };
      let scrolls = false;
      for (let parent = element; parent; parent = parent.parentElement) {
        const { overflowY } = getComputedStyle(parent);
        if (overflowY === "visible" && !parent.matches("button, a")) continue;
        const frame = parent.getBoundingClientRect();
        if (overflowY === "auto") scrolls = true;
        const isCut = line.left < frame.left - 1 || line.right > frame.right + 1 || (!scrolls && (line.top < frame.top - 1 || line.bottom > frame.bottom + 1));
        if (isCut) faults.push(`clipped: ${name(element)}`);
        [line.top, line.bottom] = [Math.max(line.top, frame.top), Math.min(line.bottom, frame.bottom)];
      }
      if (line.top < line.bottom) lines.push(line);
    }
  }
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(index + 1)) {
      const meet = Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      if (meet && cover?.contains(a.element) === cover?.contains(b.element)) faults.push(`overlap: ${name(a.element)} and ${name(b.element)}`);
    }
  }
  return [...new Set(faults)];
}
