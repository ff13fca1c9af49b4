// Import, replay, review, sharing and the editor.
import assert from "node:assert/strict";
import { test } from "node:test";
import { COLLECTION, LONG_GAME, QUICK_MATE, download, importFile, reviewed, twoPlayers } from "./games.js";
import { START, fen, myTurn, openPhone, play, point, says, startApp, status, tap } from "./harness.js";

async function library(t, options) {
  const page = await openPhone(t, (await startApp(t)).url, options);
  await tap(page, "my-games");
  return page;
}

test("a collection is imported with its fault named, searched, and replayed with its variation", async (t) => {
  const page = await library(t);
  await importFile(page, "club.txt", COLLECTION);
  await says(page, "problems", /Game 3.*move 2, Red.*H8\+6.*blocks/s);
  await tap(page, "done");
  await page.getByTestId("search").fill("bình");
  await says(page, "library-count", "1 game");
  await says(page, "game", "Club <i>night</i>");
  await tap(page, "game", "next");
  await says(page, "comment", "<img src=x onerror=alert(1)> & more");
  await tap(page, "choice-h7e7", "next");
  await says(page, "status", "This is a variation");
  await tap(page, "main-line");
  await page.getByTestId("choice-h7e7").waitFor();
  await page.getByTestId("scrubber").fill("4");
  await says(page, "result", "Black wins");
});

test("pasted moves open at once, take a comment, and go out as a file and a picture", async (t) => {
  const page = await library(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(() => navigator.clipboard.writeText("1. 炮二平五 馬８進７\r\n2. 傌二進三"));
  await tap(page, "import", "import-paste", "next", "more", "edit-comment");
  await page.getByTestId("comment-field").fill("当头炮");
  await tap(page, "save");
  assert.match((await download(page, "share", "share-pgn")).toString(), /C2=5\s+\{当头炮\}/);
  const picture = await download(page, "share", "share-picture");
  assert.deepEqual([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)], ["PNG", 1080]);
  await tap(page, "back");
  assert.match((await download(page, "export-all")).toString(), /当头炮/);
});

test("a game is renamed, deleted and brought back", async (t) => {
  const page = await twoPlayers(t);
  await play(page, "h2e2");
  await tap(page, "back", "my-games", "game-menu", "rename");
  await page.getByTestId("game-name").fill("With <b>Grandpa</b>");
  await tap(page, "save");
  await says(page, "game", "With <b>Grandpa</b>");
  await tap(page, "game-menu", "delete");
  await page.getByTestId("game").waitFor({ state: "detached" });
  await tap(page, "restore", "game");
  assert.match(await fen(page), /1C2C4/);
});

test("a review does not say what was missed until it is asked", async (t) => {
  const page = await twoPlayers(t);
  await play(page, "h2e2 a6a5 e2e6 a5a4 b2b4 a4a3 i3i4 i6i5");
  await tap(page, "more", "resign", "confirm-resign", "review");
  await reviewed(page);
  await page.getByTestId("chart").fill("7");
  await says(page, "status", "There was a better move");
  assert.equal(await page.locator(".arrow, .ring-note").count(), 0);
  await tap(page, "give-up");
  await says(page, "status", "This misses C8=5");
});

test("a review shows its graph at once, blames nobody while it is paused, and goes on from there", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "my-games");
  await importFile(page, "long.txt", LONG_GAME);
  await tap(page, "review");
  await page.getByTestId("graph").waitFor();
  await page.locator('[role="progressbar"]:not([aria-valuenow="0"])').waitFor();
  await tap(page, "stop");
  await says(page, "deepening", "paused");
  const done = await page.getByRole("progressbar").getAttribute("aria-valuenow");
  await page.getByTestId("chart").fill("3");
  await page.getByTestId("scrubber").waitFor();
  assert.equal(await page.getByTestId("grade").count(), 0);
  await tap(page, "back", "carry-on");
  await says(page, "deepening", "Looking deeper");
  assert.ok(Number(await page.getByRole("progressbar").getAttribute("aria-valuenow")) >= Number(done));
});

test("a record's details are named in the player's language", async (t) => {
  const page = await openPhone(t, (await startApp(t, { lang: "zh-Hant" })).url);
  await tap(page, "my-games");
  await importFile(page, "cup.pgn", '[Event "Cup"]\n[Red "An"]\n[Weather "Rain"]\n1. C2=5 *');
  await tap(page, "more", "details");
  await page.getByRole("dialog").filter({ hasText: /賽事Cup紅方AnWeatherRain/ }).waitFor();
});

test("a date in My games stays on one line", async (t) => {
  const page = await twoPlayers(t);
  await play(page, "h2e2");
  await tap(page, "back", "my-games");
  const date = page.getByText(/^\d{4}-\d\d-\d\d$/);
  const { height } = await date.boundingBox();
  for (const width of [320, 300, 280]) {
    await page.setViewportSize({ width, height: 568 });
    assert.equal((await date.boundingBox()).height, height);
  }
});

test("a review explains the blunder, and lets it be tried again", async (t) => {
  const page = await twoPlayers(t);
  await play(page, QUICK_MATE);
  await tap(page, "review");
  await reviewed(page);
  await says(page, "story", /The game was decided at move \d, when Black played/);
  await page.getByTestId("moment").first().tap();
  await tap(page, "back", "go-over-mistakes");
  await says(page, "grade", /mistake|blunder|losing/);
  await page.getByTestId("scrubber").fill("6");
  await says(page, "status", /(blunder|losing).*mate/is);
  assert.doesNotMatch(await status(page), /Better/);
  assert.equal(await page.locator(".arrow.good").count(), 0);
  await tap(page, "try-again");
  await says(page, "status", "Find a better move for Black");
  await play(page, "i6i5");
  await says(page, "status", /mate/i);
  await tap(page, "try-again", "give-up");
  await says(page, "status", "Better: ");
  assert.equal(await page.getByTestId("try-again").count(), 0);
  await tap(page, "previous", "analyse");
  await page.locator(".status .line").nth(2).waitFor();
});

test("a position is set up by touch, told what is wrong, solved and played", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "set-up");
  assert.equal(await fen(page), START);
  await tap(page, "clear");
  await tap(page, "tray-red-elephant");
  await says(page, "status", "The generals face each other");
  await point(page, "e5").tap();
  await says(page, "status", "The red elephant can never stand there");
  await tap(page, "tray-red-elephant");
  await play(page, "e9d9");
  await tap(page, "tray-red-chariot");
  await point(page, "a0").tap();
  await page.locator('[data-fen^="3k5/9/9/9/9/9/9/9/9/R3K4 w"]').waitFor();
  await tap(page, "solve");
  await says(page, "verdict", "Red mates next move");
  await tap(page, "analyse");
  await says(page, "analysis", "Red mates in 1");
  await tap(page, "back", "back", "editor-play", "side-black", "start");
  await myTurn(page);
  await says(page, "result", "Red wins");
});
