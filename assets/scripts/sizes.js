// What the styles cannot size by themselves: the text, the board, and a message in its room.
(() => {
  const html = document.documentElement;
  /** The system's scale and the player's setting multiply, as far as this. */
  const LARGEST_SCALE = 2;
  /** No message shrinks below this many pixels. */
  const SMALLEST_TEXT = 12;

  /** The height of a known text shows the font scale, however the system applies it. @param {string} size */
  function ruler(size) {
    const element = document.body.appendChild(document.createElement("span"));
    element.textContent = "0";
    element.style.cssText = `position:fixed;visibility:hidden;font:${size}/1 sans-serif`;
    return element;
  }
  const [systemRuler, ownRuler] = [ruler("medium"), ruler("1rem")];

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

  function sizeText() {
    const chosen = Number(find(".app")?.dataset.text ?? 100) / 100;
    const scale = Math.max(1, Math.min(chosen, (LARGEST_SCALE * 16) / systemRuler.offsetHeight));
    html.style.setProperty("--text-size", `${100 * scale}%`);
    html.classList.toggle("large-text", ownRuler.offsetHeight > 21);
  }

  /** A game's desk holds all its messages. A record's comment and the engine's lines may scroll. */
  const findMessages = () => find('.desk, .stage > .status[role="status"]');

  /** @param {HTMLElement} room */
  function overflows(room) {
    const spread = /** @type {HTMLElement | null} */ (room.querySelector(".spread"));
    return (spread?.offsetHeight ?? room.scrollHeight) > room.clientHeight + 1;
  }

  /** Takes the padding first, and then as little of the text's size as it must. */
  function fitMessages() {
    const room = findMessages();
    if (!room) return;
    room.style.removeProperty("--fit");
    room.classList.remove("tight");
    if (room.querySelector('[data-testid="comment"]') || !overflows(room)) return;
    room.classList.add("tight");
    const status = room.querySelector(".status") ?? room;
    const size = (parseFloat(getComputedStyle(status).getPropertyValue("--message")) || 1) * ownRuler.offsetHeight;
    const least = SMALLEST_TEXT / size;
    for (let fit = 1; fit > least && overflows(room); ) {
      fit = Math.max(least, fit * 0.94);
      room.style.setProperty("--fit", fit.toFixed(3));
    }
  }

  /** For want of `aspect-ratio`. */
  function sizeBoard() {
    const room = find(".board-room");
    room?.style.setProperty("--room-height", `${room.getBoundingClientRect().height}px`);
    room?.style.setProperty("--room-width", `${room.getBoundingClientRect().width}px`);
  }

  function sizeAll() {
    sizeText();
    fitMessages();
    sizeBoard();
  }

  // Resizing a ruler from within its observer would be reported as an error.
  const rulerWatcher = new ResizeObserver(() => requestAnimationFrame(sizeAll));
  rulerWatcher.observe(systemRuler);
  rulerWatcher.observe(ownRuler);
  addEventListener("resize", sizeAll);

  const roomWatcher = new ResizeObserver(sizeBoard);
  /** @type {unknown[]} */
  let sized = [];

  // Most changes are a tick of a clock or a piece picked up, and cost no layout here.
  function follow() {
    const [room, messages] = [find(".board-room"), findMessages()];
    const texts = [...document.querySelectorAll(".stage .status, .question, .notice")].map((each) => each.textContent);
    const now = [room, messages, find(".app")?.dataset.text, find(".spread")?.className, ...texts];
    if (now.length === sized.length && now.every((each, index) => each === sized[index])) return;
    if (room !== sized[0]) {
      roomWatcher.disconnect();
      if (room) roomWatcher.observe(room);
    }
    sized = now;
    sizeAll();
  }
  new MutationObserver(follow).observe(document.body, { childList: true, characterData: true, subtree: true, attributeFilter: ["data-text"] });
  follow();
})();
