// Makes a double tap do one thing. After a tap, a shield covers that spot for a moment and takes the
// second tap, whatever has appeared beneath. It stands aside while a control that was marked
// `data-repeats` is still there.
(() => {
  /** Android's own limit for a double tap is 300 ms. Nobody aims at something new this soon. */
  const MILLIS = 350;
  /** A finger that stays down longer than this makes no click. */
  const LONGEST_TAP_MILLIS = 800;
  /** How far a finger strays between the two taps. */
  const RADIUS = 40;

  // Outside the app's own tree, which Dioxus alone may change.
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "tap-shield";
  shield.hidden = true;
  Object.assign(shield.style, { width: `${2 * RADIUS}px`, height: `${2 * RADIUS}px` });

  /** @type {{ x: number, y: number, time: number, repeater: string | undefined }} */
  let tap = { x: 0, y: 0, time: -Infinity, repeater: undefined };
  let isRaised = false;
  let timer = 0;
  let frame = 0;

  /**
   * Compares by name, since Dioxus reuses a button for whichever action takes its place.
   * @param {unknown} element
   */
  const repeaterAt = (element) => (element instanceof Element && element.closest("[data-repeats]")?.getAttribute("data-testid")) || undefined;
  /** @param {unknown} element */
  const repeats = (element) => tap.repeater !== undefined && repeaterAt(element) === tap.repeater;

  function place() {
    const beneath = isRaised && tap.repeater && document.elementsFromPoint(tap.x, tap.y).find((element) => element !== shield);
    shield.hidden = !isRaised || repeats(beneath);
  }

  /** A question slides in under the finger with no change to the tree. */
  function placeAtEachFrame() {
    place();
    cancelAnimationFrame(frame);
    if (isRaised && tap.repeater) frame = requestAnimationFrame(placeAtEachFrame);
  }

  /** @param {number} millis */
  function raiseFor(millis) {
    isRaised = true;
    placeAtEachFrame();
    clearTimeout(timer);
    timer = setTimeout(lower, millis);
  }

  function lower() {
    isRaised = false;
    place();
  }

  /**
   * A busy page may hear of a touch after the shield is down, so this goes by the time of the touch.
   * @param {MouseEvent} event
   */
  function isSecondTap(event) {
    if (event.target === shield) return true;
    const isNear = Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < RADIUS;
    return isNear && event.timeStamp - tap.time < MILLIS && !repeats(event.target);
  }

  addEventListener("pointerdown", (event) => {
    if (!isSecondTap(event)) return;
    event.stopPropagation();
    raiseFor(LONGEST_TAP_MILLIS);
  }, { capture: true });

  addEventListener("click", (event) => {
    // A key or a script has no second tap.
    if (!event.isTrusted || event.detail === 0) return;
    if (isSecondTap(event)) {
      event.stopPropagation();
      event.preventDefault();
      lower();
    } else if (event.target instanceof Element && event.target.closest("button, a, .backdrop, .board.live")) {
      tap = { x: event.clientX, y: event.clientY, time: event.timeStamp, repeater: repeaterAt(event.target) };
      Object.assign(shield.style, { left: `${tap.x - RADIUS}px`, top: `${tap.y - RADIUS}px` });
      raiseFor(MILLIS);
    }
  }, { capture: true });

  const changes = { childList: true, subtree: true, attributeFilter: ["data-testid"] };
  new MutationObserver(place).observe(/** @type {Element} */ (document.getElementById("main")), changes);

  // The focus stays where the first tap's outcome put it. With a listener of its own, the shield would
  // count as a control, and the browser would draw touches beside it onto it.
  addEventListener("mousedown", (event) => event.target === shield && event.preventDefault(), { capture: true });

  // Nobody types between the two taps of a double tap.
  addEventListener("beforeinput", () => {
    tap.time = -Infinity;
    lower();
  }, { capture: true });
})();
