// Makes a double tap do one thing. After a tap, a shield covers that spot for a moment and takes the
// second tap, whatever has appeared beneath. It stands aside while a control that was marked
// `data-repeats` is still there.
(() => {
  /** Android's own limit for a double tap is 300 ms. Nobody aims at something new this soon. */
  const MILLIS = 350;
  /** A tap's click comes this soon after the finger lifts. */
  const CLICK_MILLIS = 50;

  // Outside the app's own tree, which Dioxus alone may change.
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "tap-shield";
  shield.hidden = true;

  /** @type {{ x: number, y: number, repeater: string | undefined } | undefined} */
  let tap;
  let timer = 0;

  /**
   * By name, since Dioxus reuses a button for whichever action takes its place.
   * @param {Element | undefined} element
   */
  const repeaterAt = (element) => element?.closest("[data-repeats]")?.getAttribute("data-testid") ?? undefined;

  function place() {
    const beneath = tap?.repeater && document.elementsFromPoint(tap.x, tap.y).find((element) => element !== shield);
    shield.hidden = !tap || Boolean(beneath && repeaterAt(beneath) === tap.repeater);
  }

  /** A question slides in under the finger with no change to the tree. */
  function placeAtEachFrame() {
    place();
    if (tap?.repeater) requestAnimationFrame(placeAtEachFrame);
  }

  /** @param {number} millis */
  function lowerAfter(millis) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      tap = undefined;
      place();
    }, millis);
  }

  addEventListener("click", (event) => {
    // A key or a script has no second tap.
    const isTap = event.isTrusted && event.detail > 0;
    const control = isTap && event.target instanceof Element && event.target.closest("button, a, .backdrop, .board.live");
    if (!control) return;
    tap = { x: event.clientX, y: event.clientY, repeater: repeaterAt(control) };
    Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
    placeAtEachFrame();
    // On Android the page now waits for the app, and that time must not count.
    clearTimeout(timer);
    timer = setTimeout(() => lowerAfter(MILLIS));
  }, { capture: true });

  new MutationObserver(place).observe(/** @type {Element} */ (document.getElementById("main")), { childList: true, subtree: true, attributeFilter: ["data-testid"] });

  // It stays for a finger that is on it, and leaves the focus where it is.
  shield.addEventListener("pointerdown", (event) => {
    clearTimeout(timer);
    shield.setPointerCapture(event.pointerId);
  });
  shield.addEventListener("lostpointercapture", () => lowerAfter(CLICK_MILLIS));
  shield.addEventListener("mousedown", (event) => event.preventDefault());
})();
