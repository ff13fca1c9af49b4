// The game screen with the longest message of each kind, at every height of an upright phone.
// XIANGQI_LANGUAGES lists the languages, as for the tour.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { QUICK_MATE } from "./games.js";
import { myTurn, openPhone, play, startApp, tap, touchMove } from "./harness.js";
import { SIZES, layoutFaults, resize } from "./layout.js";
import { longestIn, reword } from "./longest.js";
import { go, id, see } from "./tour.js";

/** With 640 and 752, and a height on each side of those at which the styles change. */
const HEIGHTS = [...Array.from({ length: 23 }, (_, step) => 568 + 16 * step), 640, 679, 680, 740, 741, 752];
const PHONES = [...HEIGHTS.map((height) => [360, height, 100]), [320, 640, 100], [412, 732, 100], [360, 640, 125], [360, 752, 200], ...SIZES];

/** Brings up a message of each kind, and yields its name, where its text is, and the ids that may stand there. */
async function* messages(page, data) {
  await go(page, "two-players clock clock-60 move-time move-time-180 start", ".mine");
  await play(page, "h2e2 b9c7");
  yield ["opening", id("status"), /^opening-/];
  await touchMove(page, "b0d1");
  await see(page, ".refused");
  yield ["refusal", id("status"), /^(refusal-|status-|confirm-prompt)/];
  yield ["hint", id("status"), /^hint-/];
  yield ["outage", id("status"), /^online-(reconnecting|resigning|host-gone|unreachable|not-a-server|certificate|friend-|asked-|declined-|replaced|room-closed)/];
  await go(page, "more settings blunder-check back", ".mine");
  await touchMove(page, "e2e6");
  await see(page, id("question"));
  yield ["blunder", ".question p", /^question-blunder$/];
  await go(page, "choose-another more settings blunder-check back more start-over", '[data-fen$=" 0 1"]');
  await play(page, "h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0");
  await touchMove(page, "g7h9");
  await see(page, id("play-on"));
  yield ["repetition", ".question p", /^question-(perpetual|repetition|draw|resign)/];
  await go(page, "choose-another more start-over", '[data-fen$=" 0 1"]');
  await play(page, QUICK_MATE);
  yield ["mate", id("cause"), /^mate-story$/];
  await tap(page, "back", "play-computer", "start");
  await play(page, "h2e2");
  await myTurn(page);
  await go(page, "more resign confirm-resign", id("result"));
  yield ["result", id("cause"), /^result-/];
  await go(page, "back two-players start", ".mine");
  await play(page, "h2e2");
  // No file can be written where a folder stands.
  for (const file of readdirSync(join(data, "games")).map((name) => join(data, "games", name))) {
    rmSync(file);
    mkdirSync(file);
  }
  await play(page, "h9g7");
  await see(page, id("copy-report"));
  yield ["notice", ".notice p", /^notice-(cannot-write|crashed|transferred)$/];
}

for (const lang of (process.env.XIANGQI_LANGUAGES ?? "en").split(" ")) {
  test(`no message is cut off, moves the board or hides a clock, in ${lang}`, async (t) => {
    const app = await startApp(t, { lang });
    const page = await openPhone(t, app.url, { reducedMotion: "reduce" });
    const [longest, faults, boards] = [longestIn(lang), [], new Map()];
    for await (const [kind, selector, ids] of messages(page, app.data)) {
      await page.evaluate(reword, [selector, longest(ids)]);
      const isOver = await page.getByTestId("result").count();
      for (const size of PHONES) {
        await resize(page, size);
        const found = await page.evaluate(layoutFaults);
        const board = await page.evaluate(() => document.querySelector(".board").getBoundingClientRect().toJSON());
        if (!boards.has(size)) boards.set(size, JSON.stringify(board));
        if (!isOver && boards.get(size) !== JSON.stringify(board)) found.push("the board has moved");
        if (!isOver && size[0] === 360 && size[1] >= 640 && size[2] === 100 && board.width < 359.5) found.push(`the board is ${board.width} wide`);
        faults.push(...found.map((fault) => `${kind} ${size} ${fault}`));
      }
    }
    // It keeps trying to write, which would hinder the removal of its folder.
    await app.kill();
    assert.equal(faults.join("\n"), "");
  });
}

test("the layout check finds a message that scrolls, and one that hides the board or a clock", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url, { reducedMotion: "reduce" });
  await go(page, "two-players clock clock-60 start", ".mine");
  await play(page, "h2e2");
  await touchMove(page, "b9d8");
  await see(page, ".refused");
  const kinds = async (styles) => {
    await page.addStyleTag({ content: styles });
    return (await page.evaluate(layoutFaults)).map((fault) => fault.split(":")[0]);
  };
  assert.deepEqual(await kinds("#main .status { min-height: 0; height: 20px; overflow-y: auto }"), ["scrolls"]);
  assert.ok((await kinds("#main .status { height: 400px }")).includes("over the board"));
  assert.ok((await kinds("#main .status { position: fixed; top: 0; width: 90%; height: 400px; z-index: 9 }")).includes("hidden"));
});
