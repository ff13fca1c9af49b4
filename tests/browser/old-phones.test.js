// The app and a guest's pages in Chromium 83. With XIANGQI_SHOTS naming a folder, it saves a picture of each screen.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { QUICK_MATE, advise } from "./games.js";
import { myTurn, openPhone, play, startApp, tap } from "./harness.js";
import { SIZES, boxes, layoutFaults, resize } from "./layout.js";
import { longestIn, reword } from "./longest.js";
import { openOldPhone } from "./old-chromium.js";
import { everyScreen, id } from "./tour.js";

const square = (name) => `[data-square="${name}"]`;
const fen = (page) => page.evaluate(() => document.querySelector("[data-fen]").dataset.fen);

async function move(page, text, isDragged) {
  const [before, from, to] = [await fen(page), square(text.slice(0, 2)), square(text.slice(2))];
  await page.touch(`${from}.mine`, isDragged && to);
  if (!isDragged) await page.touch(`${to}.target`);
  await page.see(`[data-fen]:not([data-fen="${before}"])`);
}

test("a game against the computer is won by taps and drags", async (t) => {
  const page = await openOldPhone(t);
  await page.goto((await startApp(t)).url);
  assert.match(await page.evaluate(() => navigator.userAgent), /Chrome\/83\./);
  for (const name of ["play-computer", "level-1", "side-red", "start"]) await page.touch(id(name));
  await page.see(".mine");
  const size = await page.evaluate(() => ["width", "height"].map((side) => Math.round(document.querySelector(".board").getBoundingClientRect()[side])));
  assert.deepEqual(size, [360, 424]);
  const result = () => page.evaluate(() => document.querySelector('[data-testid="result"]')?.textContent);
  for (let moves = 0; !(await result()); moves++) {
    await move(page, advise(await fen(page)), moves % 2);
    await page.see(`.mine, ${id("result")}`);
  }
  assert.match(await result(), /Red wins/);

  // A first win has the fullest card of all, and no tour plays long enough to see it.
  await page.see(id("first-win"));
  await page.evaluate(reword, [id("cause"), longestIn("en")(/^mate-story$/)]);
  for (const size of SIZES) {
    await resize(page, size);
    assert.deepEqual(await page.evaluate(layoutFaults), [], `at ${size}`);
    if (process.env.XIANGQI_SHOTS) await page.screenshot({ path: join(process.env.XIANGQI_SHOTS, `83-${size.join("-")}-first-win.png`) });
  }
});

test("a guest joins and plays a game", async (t) => {
  const host = await openPhone(t, (await startApp(t)).url);
  await tap(host, "play-online", "online-host", "side-red", "online-start");
  const guest = await openOldPhone(t);
  await guest.goto(await host.getByTestId("online-link").innerText());
  await guest.touch(id("online-join"));
  for (const [ply, text] of QUICK_MATE.split(" ").entries()) {
    if (ply % 2) await guest.see(".mine").then(() => move(guest, text));
    else await myTurn(host).then(() => play(host, text));
  }
  await guest.see(id("result"));
  assert.equal(await fen(guest), await host.getByTestId("board").getAttribute("data-fen"));
});

/** Runs in the page: the page as it stands, with the scripts that lay it out and none that connect. */
function snapshot() {
  const copy = document.documentElement.cloneNode(true);
  const own = copy.querySelector("body > script");
  while (own.nextSibling) own.nextSibling.remove();
  return `<!doctype html>${copy.outerHTML}`;
}

/** Chromium 83 rounds each line of text down to whole pixels, which adds up down a page. */
function areAlike(box, other) {
  const down = 3 + (Math.abs(other[1]) + other[3]) / 50;
  return [3, down, 3, down].every((slack, side) => Math.abs(box[side] - other[side]) <= slack);
}

test("every screen is laid out as in a new Chromium", async (t) => {
  const old = await openOldPhone(t);
  const { frameTree } = await old.send("Page.getFrameTree");
  const faults = [];
  for await (const [screen, page] of everyScreen(t, "en", "light")) {
    // Each browser gets the same still copy, since clocks run and searches go on.
    const html = await page.evaluate(snapshot);
    const copy = await page.context().newPage();
    await copy.setContent(html);
    await old.send("Page.setDocumentContent", { frameId: frameTree.frame.id, html });
    for (const size of [SIZES[1], SIZES[2], SIZES.at(-1)]) {
      const [drawn, wanted] = await Promise.all([old, copy].map((each) => resize(each, size).then(() => each.evaluate(boxes))));
      const moved = Object.keys(wanted).filter((name) => !areAlike(drawn[name], wanted[name])).slice(0, 3).map((name) => `${name} is at ${drawn[name]}, not ${wanted[name]}`);
      faults.push(...[...moved, ...(await old.evaluate(layoutFaults))].map((fault) => `${screen} ${size} ${fault}`));
      if (process.env.XIANGQI_SHOTS) await old.screenshot({ path: join(process.env.XIANGQI_SHOTS, `83-${size.join("-")}-${screen}.png`) });
    }
    await copy.close();
  }
  assert.ok(!faults.length, faults.join("\n"));
});
