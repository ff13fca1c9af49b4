// Follows a finger or the arrow keys that move a corner of the grid, and tells the app where it ends up.
(() => {
  /** How far an arrow key moves a corner, as a share of the picture. */
  const STEP = 0.005;
  const ZOOM = 2.5;
  const LOUPE = 104;

  /** @type {{ corner: HTMLElement, start: PointerEvent, from: number[], at: number[], loupe: HTMLElement } | undefined} */
  let grip;

  /** @param {Event} event */
  const cornerOf = (event) => /** @type {HTMLElement | null} */ (event.target instanceof Element ? event.target.closest(".corner") : null);
  /** @param {HTMLElement} corner */
  const frameOf = (corner) => /** @type {HTMLElement} */ (corner.parentElement);
  /** @param {HTMLElement} corner */
  const placeOf = (corner) => [corner.style.left, corner.style.top].map((percent) => parseFloat(percent) / 100);

  /** @param {HTMLElement} corner @param {number[]} place */
  function put(corner, place) {
    const [x, y] = place.map((share) => Math.min(1, Math.max(0, share)));
    Object.assign(corner.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    const corners = /** @type {HTMLElement[]} */ ([...frameOf(corner).querySelectorAll(".corner")]);
    frameOf(corner).querySelector("polygon")?.setAttribute("points", corners.map(placeOf).join(" "));
    return [x, y];
  }

  /** @param {HTMLElement} corner @param {number[]} place */
  function tell(corner, place) {
    const input = /** @type {HTMLInputElement} */ (frameOf(corner).querySelector("input"));
    input.value = [corner.dataset.corner, ...place].join(" ");
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** A finger hides the corner, so a lens shows it to one side. @param {PointerEvent} event */
  function follow(event) {
    if (grip?.start.pointerId !== event.pointerId) return;
    const { corner, start, from, loupe } = grip;
    const box = frameOf(corner).getBoundingClientRect();
    grip.at = put(corner, [from[0] + (event.clientX - start.clientX) / box.width, from[1] + (event.clientY - start.clientY) / box.height]);
    const [x, y] = [grip.at[0] * box.width, grip.at[1] * box.height];
    const above = box.top + y - LOUPE - 40;
    const left = above > 0 ? box.left + x - LOUPE / 2 : box.left + x + (grip.at[0] < 0.5 ? 50 : -50 - LOUPE);
    loupe.style.cssText = `width:${LOUPE}px;height:${LOUPE}px;left:${Math.min(Math.max(left, 0), innerWidth - LOUPE)}px;top:${Math.max(above, 0)}px`;
    const picture = /** @type {HTMLElement} */ (loupe.firstElementChild);
    picture.style.cssText = `width:${ZOOM * box.width}px;left:${LOUPE / 2 - ZOOM * x}px;top:${LOUPE / 2 - ZOOM * y}px`;
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (grip?.start.pointerId !== event.pointerId) return;
    tell(grip.corner, grip.at);
    grip.loupe.remove();
    grip = undefined;
  }

  addEventListener("pointerdown", (event) => {
    const corner = cornerOf(event);
    if (!corner || grip || event.button !== 0) return;
    // Outside the app's own tree, which Dioxus alone may change.
    const loupe = Object.assign(document.body.appendChild(document.createElement("div")), { className: "loupe" });
    loupe.append(/** @type {Element} */ (frameOf(corner).querySelector("img")).cloneNode());
    corner.setPointerCapture(event.pointerId);
    grip = { corner, start: event, from: placeOf(corner), at: placeOf(corner), loupe };
    follow(event);
  });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  addEventListener("keydown", (event) => {
    /** @type {Record<string, number[]>} */
    const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
    const [corner, way] = [cornerOf(event), ways[event.key]];
    if (!corner || !way) return;
    event.preventDefault();
    tell(corner, put(corner, placeOf(corner).map((share, axis) => share + way[axis] * STEP * (event.shiftKey ? 10 : 1))));
  });
})();
