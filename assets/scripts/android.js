// What the page tells Android's host classes, through PageBridge.java.
(() => {
  /** @type {{ drawn(): void, keepGesturesOff(boxes: string): void, dragInterrupted(): void }} */
  const host = Reflect.get(window, "host");

  // Dioxus's script for `eval` makes one of these unless it finds one, and so throws before Chromium 84.
  if (!("FinalizationRegistry" in window)) Object.assign(window, { finalizationRegistry: { register() {} } });

  /** The widest that a player can make the strip in which a swipe means Back. */
  const EDGE = 48;
  /** Android gives an app no more than this height of each edge. */
  const MOST_HEIGHT = 200;

  /**
   * The stretches of one edge where a drag may begin: first beside the player's own pieces, then
   * beside those nearest the player. The rest of the edge still means Back.
   * @param {DOMRect[]} pieces @param {number} left
   */
  function stretches(pieces, left) {
    let room = MOST_HEIGHT;
    return pieces
      .filter((box) => box.left < left + EDGE && box.right > left)
      .map((box) => {
        const height = Math.min(box.height, room);
        room -= height;
        const top = box.top + (box.height - height) / 2;
        return [left, top, left + EDGE, top + height];
      })
      .filter(([, top, , bottom]) => top < bottom);
  }

  /** @param {string} selector */
  const boxesOf = (selector) => [...document.querySelectorAll(selector)].reverse().map((point) => point.getBoundingClientRect());

  let hasDrawn = false;
  let told = "";
  let isDue = false;

  function tell() {
    isDue = false;
    const isCovered = document.querySelector(".sheet");
    const pieces = isCovered ? [] : [...boxesOf(".corner"), ...boxesOf(".live .occupied.mine"), ...boxesOf(".live .occupied:not(.mine)")];
    const sides = [...stretches(pieces, 0), ...stretches(pieces, innerWidth - EDGE)].flat();
    const boxes = sides.map((side) => Math.round(side * devicePixelRatio)).join(" ");
    if (boxes !== told) host.keepGesturesOff(boxes);
    told = boxes;
  }

  function follow() {
    if (!hasDrawn && document.querySelector(".app")) {
      hasDrawn = true;
      host.drawn();
    }
    // After the next frame, by which time the board has its size.
    if (!isDue) requestAnimationFrame(() => setTimeout(tell));
    isDue = true;
  }
  new MutationObserver(follow).observe(document.documentElement, { childList: true, subtree: true, attributeFilter: ["class"] });
  addEventListener("resize", follow);
  // A corner of a picture's grid moves with no change to the tree.
  addEventListener("pointerup", follow);

  // Where Android takes the swipe all the same, it cancels the touch, and sends Back as the finger lifts.
  // The host must hear of it first, before board.js has the page wait for the app.
  let isDragFromEdge = false;
  addEventListener("pointerdown", ({ target, clientX }) => {
    const isOnPiece = target instanceof Element && target.closest(".live .occupied, .corner") !== null;
    isDragFromEdge = isOnPiece && Math.min(clientX, innerWidth - clientX) < EDGE;
  }, { capture: true });
  addEventListener("pointercancel", () => isDragFromEdge && host.dragInterrupted(), { capture: true });
})();
