// Taps as a person in a hurry does.
import { setTimeout as sleep } from "node:timers/promises";

/** Android takes two taps for a double tap if the second begins this soon after the first ends. */
const DOUBLE_TAP_MILLIS = 300;

/** The machine was too busy to make two taps a double tap, so they show nothing. */
export class TooSlow extends Error {}

/** Taps twice at the centre of `control`, `gap` ms apart, and waits until all that follows is done. */
export async function doubleTap(page, control, gap = 120) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const touches = await page.evaluateHandle(() => {
    const times = [];
    for (const type of ["pointerdown", "pointerup"]) addEventListener(type, (event) => times.push(event.timeStamp), { capture: true });
    return times;
  });
  const screen = await page.context().newCDPSession(page);
  const tap = (stray) => [
    screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2 + stray, y: y + height / 2 - stray }] }),
    screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  ];
  // A finger does not wait for the page.
  const first = tap(0);
  await sleep(gap);
  // A page that goes elsewhere may never answer a touch.
  await Promise.race([Promise.allSettled([...first, ...tap(3)]), sleep(5000, undefined, { ref: false })]);
  await sleep(450);
  // A page that has gone elsewhere keeps no times.
  const [, lifted, landed] = await touches.jsonValue().catch(() => []);
  if (landed - lifted > DOUBLE_TAP_MILLIS) throw new TooSlow(`the taps were ${Math.round(landed - lifted)} ms apart`);
}

/** Makes a test that begins again when its double tap was too slow. */
export const patiently = (trial) => async (t) => {
  for (let attempt = 1; ; attempt++) {
    try {
      return await trial(t);
    } catch (error) {
      if (!(error instanceof TooSlow) || attempt === 8) throw error;
    }
  }
};
