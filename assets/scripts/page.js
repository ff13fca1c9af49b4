// What the page must do for itself in every host: notice the system's look, keep a list's place,
// and move the focus.
(() => {
  const html = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => html.classList.toggle("system-dark", dark.matches);
  dark.addEventListener("change", followSystem);
  followSystem();

  addEventListener("keydown", () => html.classList.add("keys"), { capture: true });
  addEventListener("pointerdown", () => html.classList.remove("keys"), { capture: true });

  const dialog = () => /** @type {HTMLElement | null} */ (document.querySelector('[role$="dialog"]'));
  /** @type {HTMLElement | null} */
  let shown = null;
  /** @type {Element | null} */
  let opener = null;
  /** @type {Element | null} */
  let heading = null;

  // A list that has a `data-place` comes back where it was left, until Home is reached.
  /** @type {Map<unknown, number>} */
  const scrolled = new Map();
  /** @type {HTMLElement | null} */
  let list = null;
  const placeOf = (/** @type {HTMLElement} */ element) => element.closest("[data-place]")?.getAttribute("data-place");
  const noteScroll = () => list?.isConnected && scrolled.set(placeOf(list), list.scrollTop);
  addEventListener("scroll", noteScroll, { capture: true, passive: true });

  function followList() {
    if (list?.isConnected) return;
    list = document.querySelector("[data-place].scroll, [data-place] > .page > .scroll");
    if (list) list.scrollTop = scrolled.get(placeOf(list)) ?? 0;
    else if (document.querySelector(".home")) scrolled.clear();
    noteScroll();
  }

  /** @type {HTMLElement | null} */
  let centred = null;

  /** Keeps the move that is on the board in the middle of the list beside it. */
  function centreMove() {
    const moves = document.querySelector(".following");
    centred = document.querySelector('.following [aria-current="true"]');
    const { offsetLeft = 0, offsetTop = 0, offsetWidth = 0, offsetHeight = 0 } = centred ?? {};
    moves?.scrollTo(offsetLeft + (offsetWidth - moves.clientWidth) / 2, offsetTop + (offsetHeight - moves.clientHeight) / 2);
  }
  const movesWatcher = new ResizeObserver(centreMove);
  /** @type {Element | null} */
  let watched = null;

  /** @type {string | undefined} */
  let listed;

  function followMoves() {
    // A hidden list forgets its place, and a grade that arrives pushes the later moves along.
    const moves = document.querySelector(".following");
    if (moves !== watched) {
      movesWatcher.disconnect();
      if (moves) movesWatcher.observe(moves);
      watched = moves;
    }
    const now = moves ? `${moves.parentElement?.className}${moves.textContent}` : undefined;
    if (now !== listed || document.querySelector('.following [aria-current="true"]') !== centred) centreMove();
    listed = now;
  }

  function followApp() {
    followMoves();
    followList();
    const app = /** @type {HTMLElement | null} */ (document.querySelector(".app"));
    if (app && html.lang !== app.lang) [html.lang, document.title] = [app.lang, app.dataset.title ?? ""];
    const [nowShown, nowHeading] = [dialog(), document.querySelector("h1")];
    if (nowShown && nowShown !== shown) {
      if (!shown) opener = document.activeElement;
      /** @type {HTMLElement} */ (nowShown.querySelector("[data-autofocus]") ?? nowShown).focus({ preventScroll: true });
      nowShown.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "center" });
    } else if (nowHeading !== heading) {
      nowHeading?.focus({ preventScroll: true });
    } else if (shown && !nowShown && opener instanceof HTMLElement) {
      opener.focus({ preventScroll: true });
    }
    [shown, heading] = [nowShown, nowHeading];
  }
  new MutationObserver(followApp).observe(document.body, { childList: true, subtree: true, attributeFilter: ["lang"] });

  /** @param {KeyboardEvent} event WebKit marks the Enter that picks a character only by its code. */
  const isComposing = (event) => event.isComposing || event.keyCode === 229;

  addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      /** @type {HTMLElement | null} */ (document.querySelector('[data-testid="back"]'))?.click();
    } else if (event.key === "Enter" && !isComposing(event) && event.target instanceof HTMLElement && event.target.dataset.enter) {
      // Enter presses a sheet's button. Elsewhere it puts the keyboard away. It must not also press what gets the focus next.
      event.preventDefault();
      const button = event.target.closest(".sheet")?.querySelector(".button");
      if (button instanceof HTMLElement) button.click();
      else if (!matchMedia("(pointer: fine)").matches) event.target.blur();
    } else if (event.key === "Tab" && shown?.getAttribute("aria-modal")) {
      const stops = /** @type {HTMLElement[]} */ ([...shown.querySelectorAll("button:enabled, input, textarea, [tabindex='0']")]);
      const index = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
      event.preventDefault();
      stops[(event.shiftKey ? Math.max(index, 0) + stops.length - 1 : index + 1) % stops.length]?.focus();
    }
  });

  // Text keeps its long-press menu, which the window host would otherwise block along with the rest.
  addEventListener("contextmenu", (event) => {
    const isText = event.target instanceof Element && event.target.closest(".field, .selectable");
    if (isText) event.stopPropagation();
    else event.preventDefault();
  }, { capture: true });
})();
