// Follows fingers and keys on the board, and tells the app only their outcome: on Android every
// event that reaches Rust is a blocking request.
(() => {
  /** A finger that moves fewer pixels than this has tapped. */
  const SLOP = 9;
  /** A near miss within this part of the grid's pitch goes to the nearest legal point. */
  const REACH = 0.7;
  const DRAG_SCALE = 1.6;
  /** A board that was read from a picture shows it to a finger that rests this long. */
  const HOLD_MILLIS = 400;

  /** @typedef {{ board: Element, from: HTMLElement, start: PointerEvent, piece?: SVGElement }} Grip */
  /** @type {Grip | undefined} */
  let grip;
  /** The click that follows a touch is its echo. */
  let touchedAt = -Infinity;

  /** @param {Element} board */
  const pointsOf = (board) => /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".point")]);

  /** @param {Event} event */
  const boardOf = (event) => (event.target instanceof Element ? event.target.closest(".board.live") : null);

  /**
   * The nearest of `points`, if it is within `reach` pitches.
   * @param {HTMLElement[]} points @param {PointerEvent} event @param {number} reach
   */
  function nearest(points, event, reach) {
    let best;
    for (const point of points) {
      const box = point.getBoundingClientRect();
      const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
      const distance = Math.hypot(event.clientX - x, event.clientY - y) / box.width;
      if (distance <= reach) [best, reach] = [point, distance];
    }
    return best;
  }

  /**
   * The point that a finger means. One's own piece always wins over a legal point beside it.
   * @param {Element} board @param {PointerEvent} event
   */
  function aim(board, event) {
    const points = pointsOf(board);
    const point = nearest(points, event, 1);
    if (!point || point.classList.contains("mine")) return point;
    return nearest(points.filter((p) => p.classList.contains("target")), event, REACH) ?? point;
  }

  /** @param {Element} board @param {string} gesture */
  function tell(board, gesture) {
    const input = /** @type {HTMLInputElement} */ (board.querySelector("input"));
    input.value = gesture;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {Element} board @param {string} name @param {Element} [point] */
  function flag(board, name, point) {
    board.querySelector(`[${name}]`)?.removeAttribute(name);
    point?.setAttribute(name, "");
  }

  /** @param {Grip} held */
  function lift(held) {
    const piece = held.from.querySelector(".piece:not(.taken)");
    if (!piece) return;
    const size = `${held.from.getBoundingClientRect().width * DRAG_SCALE}px`;
    held.piece = /** @type {SVGElement} */ (piece.cloneNode(true));
    held.piece.classList.remove("slide");
    held.piece.classList.add("dragging");
    Object.assign(held.piece.style, { width: size, height: size });
    // Outside the app's own tree, which Dioxus alone may change.
    const holder = document.body.appendChild(document.createElement("div"));
    holder.dataset.board = /** @type {HTMLElement} */ (held.board.closest(".app")).dataset.board;
    holder.append(held.piece);
    flag(held.board, "data-dragged", held.from);
    tell(held.board, `lift ${held.from.dataset.square}`);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (grip?.start.pointerId !== event.pointerId) return;
    const { board, from, start, piece } = grip;
    grip = undefined;
    touchedAt = event.timeStamp;
    const isCancelled = event.type === "pointercancel" || board.hasAttribute("data-comparing");
    board.removeAttribute("data-comparing");
    if (!piece) {
      const point = isCancelled ? undefined : aim(board, start);
      if (point) tell(board, `tap ${point.dataset.square}`);
      return;
    }
    const to = isCancelled ? undefined : aim(board, event);
    tell(board, to ? `drop ${from.dataset.square}${to.dataset.square}` : "cancel");
    piece.parentElement?.remove();
    flag(board, "data-hover");
    flag(board, "data-dragged");
  }

  addEventListener("pointerdown", (event) => {
    const board = boardOf(event);
    const from = board && event.isPrimary && event.button === 0 && nearest(pointsOf(board), event, 1);
    if (!from || grip?.piece) return;
    grip = { board, from, start: event };
    const compare = () => grip?.start === event && !grip.piece && board.setAttribute("data-comparing", "");
    if (board.querySelector(".source")) setTimeout(compare, HOLD_MILLIS);
  });

  addEventListener("pointermove", (event) => {
    if (grip?.start.pointerId !== event.pointerId || grip.board.hasAttribute("data-comparing")) return;
    const moved = Math.hypot(event.clientX - grip.start.clientX, event.clientY - grip.start.clientY);
    if (!grip.piece && moved > SLOP && grip.from.classList.contains("mine")) lift(grip);
    if (!grip.piece) return;
    // A finger would hide the piece, so it rides above.
    const rise = event.pointerType === "touch" ? "-115%" : "-50%";
    grip.piece.style.transform = `translate(${event.clientX}px, ${event.clientY}px) translate(-50%, ${rise})`;
    flag(grip.board, "data-hover", aim(grip.board, event));
  });

  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  // A key, a screen reader or a script clicks with no touch before it.
  addEventListener("click", (event) => {
    const board = boardOf(event);
    const square = /** @type {Element} */ (event.target).closest?.(".point")?.getAttribute("data-square");
    const isEcho = event.isTrusted && event.detail > 0 && event.timeStamp - touchedAt < 1000;
    if (board && square && !isEcho) tell(board, `tap ${square}`);
  });

  addEventListener("keydown", (event) => {
    /** @type {Record<string, number>} */
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };
    const [board, step] = [boardOf(event), steps[event.key]];
    if (!board || !step) return;
    event.preventDefault();
    const points = pointsOf(board);
    const index = points.indexOf(/** @type {HTMLElement} */ (event.target));
    const wraps = Math.abs(step) === 1 && Math.floor((index + step) / 9) !== Math.floor(index / 9);
    const next = points[index + step];
    if (!next || wraps) return;
    for (const point of points) point.tabIndex = point === next ? 0 : -1;
    next.focus();
  });
})();
