// Double-taps every control that the tour comes upon. The app must hear what one tap tells it, and no more.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { launchBrowser, scoped } from "./harness.js";
import { TooSlow, doubleTap } from "./hurry.js";
import { TOURS, stopsOf } from "./tour.js";

/** With the board and the switches, the only controls that count both taps. */
const STEPPERS = ["previous", "next", "undo", "editor-undo", "redo", "step"];
/** A picture's corners are dragged, and a tap only tells where they are. */
const CONTROLS = "button:enabled:not(.point):not([data-testid^=corner-]), a, .backdrop, .point.mine";

/** Runs in the page: the controls that a finger can reach, each named by where it is and what. */
function reachable(selector) {
  const layer = document.querySelector(".sheet") ?? document.querySelector(".question") ?? document.querySelector(".app");
  const place = layer.matches(".app") ? `${layer.firstElementChild.className}/${layer.querySelector(".practice > *, h1 + *")?.className ?? ""}` : `${layer.className} ${layer.querySelector("[data-testid]:not([data-testid=close])")?.dataset.testid}`;
  return [...document.querySelectorAll(selector)].flatMap((control, index) => {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) return [];
    const name = control.dataset.testid ?? control.classList[0];
    return [{ index, name, key: `${place}: ${name}`, isSwitch: control.role === "switch" }];
  });
}

/** Runs in the page: notes each event that it sends the app. */
function listen() {
  const isListening = "heard" in window;
  window.heard = [];
  if (isListening) return;
  const post = window.ipc.postMessage.bind(window.ipc);
  window.ipc.postMessage = (message) => {
    const { method, params } = JSON.parse(message);
    const control = window.event?.target.closest?.("[data-testid], .backdrop, .move");
    // The board tells of a tap through its input. The click that comes too has no handler.
    const isBoard = control?.matches(".board");
    if (method === "user_event" && !(isBoard && params.name === "click")) window.heard.push(isBoard ? "point" : control?.dataset.testid ?? control?.classList[0]);
    post(message);
  };
}

/** What is wrong with a double tap on this control, if anything. */
async function faultOf(page, { index, name, isSwitch }, gap) {
  // One step too many would take the picture away.
  const guardsPicture = name === "editor-undo" && (await page.locator(".checking").count());
  await page.evaluate(listen);
  await doubleTap(page, page.locator(CONTROLS).nth(index), gap);
  const heard = await page.evaluate(() => window.heard);
  // The page was replaced, as by a new room.
  if (!heard) return;
  const repeats = isSwitch || name === "point" || (STEPPERS.includes(name) && !guardsPicture);
  const remains = name === "point" || (await page.locator(`[data-testid="${name}"]:enabled`).count());
  const counts = !repeats ? [1] : remains ? [2] : [1, 2];
  if (!counts.includes(heard.length) || heard.some((each) => each !== name)) return `the app heard [${heard}]`;
}

describe("a double tap does what one tap does", { concurrency: 3 }, () => {
  for (const tour of TOURS) {
    test(tour, async (t) => {
      const browser = await launchBrowser(t);
      const [tried, faults] = [new Set(), []];
      /** A control of the tour that is still to be tried, and the first stop that shows it. */
      const untried = new Map();
      await scoped(async (run) => {
        for await (const [stop, page] of stopsOf(run, browser, tour)) {
          for (const { key } of await page.evaluate(reachable, CONTROLS)) if (!untried.has(key)) untried.set(key, stop);
        }
      });

      /** Tries whatever is untried on this screen and those that follow, going Back when there is none. */
      async function wander(page) {
        for (let backs = 0; backs < 3; ) {
          const control = (await page.evaluate(reachable, CONTROLS)).findLast(({ key }) => untried.has(key));
          if (!control) {
            backs++;
            await page.keyboard.press("Escape");
            await page.waitForTimeout(200);
            continue;
          }
          backs = 0;
          // What an earlier tap began may have covered it since.
          const isThere = await page.locator(CONTROLS).nth(control.index).tap({ trial: true, timeout: 3000 }).then(() => true, () => false);
          const isSame = isThere && (await page.evaluate(reachable, CONTROLS)).some(({ key, index }) => key === control.key && index === control.index);
          if (!isSame) return;
          try {
            const fault = await faultOf(page, control, 120 + 40 * (tried.size % 3));
            if (fault) faults.push(`${control.key}: ${fault}`);
            untried.delete(control.key);
            tried.add(control.key);
          } catch (error) {
            if (!(error instanceof TooSlow)) throw error;
            console.log(`${control.key}: ${error.message}, so it is tried again`);
          }
        }
      }

      for (let fruitless = 0; untried.size; ) {
        const [[key, wanted]] = untried;
        const before = tried.size;
        await scoped(async (run) => {
          for await (const [stop, page] of stopsOf(run, browser, tour)) if (stop === wanted) return await wander(page);
        });
        fruitless = tried.size > before ? 0 : fruitless + 1;
        assert.ok(fruitless < 5, `${key} cannot be reached at ${wanted}`);
      }
      t.diagnostic(`${tried.size} controls`);
      assert.ok(!faults.length, faults.join("\n"));
    });
  }
});
