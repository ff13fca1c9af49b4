// Lessons, puzzles and endgames by touch, and the progress that they leave.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OWN_MISTAKE, placesAroundVisit, solve } from "./games.js";
import { folder, myTurn, openPhone, play, point, says, startApp, tap, touchMove } from "./harness.js";

test("a lesson teaches the horse's leg, and the board stays still", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "learn", "lesson-horse");
  await says(page, "brief", "one step diagonally");
  const box = await page.getByTestId("board").boundingBox();
  await play(page, "c2d4 d4e6");
  await says(page, "result", "Well done");
  await tap(page, "practice-next");
  await says(page, "brief", "blocks its leg");
  await touchMove(page, "c2d4");
  await says(page, "status", "the red cannon blocks its leg");
  await play(page, "c3c4 c2d4");
  await says(page, "practice-next", "Next: The soldier");
  assert.deepEqual(await page.getByTestId("board").boundingBox(), box);
  await tap(page, "back");
  assert.equal(await page.getByTestId("lesson-horse").getAttribute("data-done"), "true");
});

test("a wrong move in a lesson is shown, then taken back", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "learn", "lesson-classics");
  await play(page, "a2a9");
  await says(page, "status", "Black still has a way out");
  await tap(page, "practice-retry");
  await says(page, "status", "Your move");
  await play(page, "a2e2");
  await says(page, "status", "Double cannons");
});

test("a solved puzzle, a lesson and the rating survive a kill", async (t) => {
  const first = await startApp(t);
  const page = await openPhone(t, first.url);
  await tap(page, "learn", "lesson-begin");
  await play(page, "h2e2");
  await tap(page, "back", "back", "puzzles", "practice-daily");
  await page.getByTestId("rating").waitFor();
  await solve(page);
  await says(page, "result", "Solved");
  const [, rating] = (await page.getByTestId("rating").innerText()).match(/^Provisional (\d+)\+\d+$/) ?? [];
  assert.ok(Number(rating) > 900 && Number(rating) <= 960);
  await first.kill();

  await page.goto((await startApp(t, { data: first.data })).url);
  await tap(page, "puzzles");
  await says(page, "streak", "1 day in a row");
  await tap(page, "practice-puzzle-rating");
  await says(page, "rating", `${rating}Provisional`);
  await tap(page, "back", "back", "learn");
  assert.equal(await page.getByTestId("lesson-board").getAttribute("data-done"), "true");
});

test("an own mistake comes back, is explained again, and accepts any good move", async (t) => {
  const first = await startApp(t);
  await first.kill();
  writeFileSync(join(first.data, "progress.json"), JSON.stringify({ version: 1, mistakes: [OWN_MISTAKE] }));
  const page = await openPhone(t, (await startApp(t, { data: first.data })).url);
  await tap(page, "puzzles", "practice-mistakes");
  await says(page, "status", "You played C5+4");
  await play(page, "e2e6");
  await says(page, "status", "the black horse takes it");
  await point(page, "e4").tap();
  await says(page, "status", "You played C5+4");
  await play(page, "b0c2");
  await says(page, "result", "Solved");
  await tap(page, "practice-next-puzzle");
  await says(page, "practice-mistakes", "returns tomorrow");
});

test("an endgame counts down to the win, and the tables reply", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "puzzles", "practice-endgames", "drill-soldier");
  await says(page, "status", /win in \d+ moves/);
  await play(page, "e5e6");
  await myTurn(page);
  await tap(page, "hint");
  await says(page, "status", "Look at the");
  assert.equal(await page.locator(".ring-note").count(), 1, "the ring of a hint in a game");
});

test("a settled rating is shown plainly, with what a puzzle did to it", async (t) => {
  const data = folder(t);
  writeFileSync(join(data, "progress.json"), JSON.stringify({ version: 2, puzzle_rating: { rating: { value: 700, doubt: 120 }, results: 20, history: [] } }));
  const page = await openPhone(t, (await startApp(t, { data })).url);
  await tap(page, "puzzles", "puzzle-theme-mate-in-one");
  await solve(page);
  await says(page, "rating", /^Rating \d+\+\d+$/);
});

test("a puzzle says that a hint unrates it, and is then listed until it is solved unaided", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "puzzles", "puzzle-theme-mate-in-one");
  await page.getByText("A hint makes it unrated").waitFor();
  await tap(page, "hint");
  await page.getByText("unrated after a hint").waitFor();
  await says(page, "rating", /^Provisional 900$/);
  await tap(page, "back", "practice-failed", "failed-0");
  await solve(page);
  await tap(page, "practice-next-puzzle");
  await page.getByText("You have put them all right").waitFor();
});

test("Home asks once how much the player has played, and matching follows the answer", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "experience", "experience-regular");
  await says(page, "home-rating", "1650");
  assert.equal(await page.getByTestId("experience").count(), 0);
  await tap(page, "play-computer", "match-strength");
  await says(page, "match-strength", "1650");
  await tap(page, "start");
  await says(page, "stake", "unless you undo or take a hint");
  await page.getByRole("heading", { name: /level 5/i }).waitFor();
});

test("Back returns to the same place in the list of lessons", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "learn");
  const last = page.getByTestId("lesson-opening");
  const [before, after] = await placesAroundVisit(page, last);
  assert.deepEqual(after, before);
});

test("a newcomer is offered pictures, hinted without notation, and led on from Home", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "welcome", "pieces-pictures", "lesson-begin", "hint");
  await says(page, "status", /Follow the arrow\.$/);
  assert.equal(await page.locator(".board .picture").count(), 32);
  await play(page, "h2e2");
  await tap(page, "back", "back");
  await page.getByText("1 of 15 done").waitFor();
  await tap(page, "welcome");
  await says(page, "brief", "The chariot is the strongest piece");
});

test("moves are taught in whichever notation the player has chosen", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  const notations = [
    ["wxf", "C2=5 is the cannon (C) on file 2 going sideways (=) to file 5", "C8=5", "H is the horse, and “-” is back"],
    ["vietnamese", "P2-5 is the cannon (P) on file 2 going sideways (-) to file 5", "P8-5", "M is the horse, and “/” is back"],
    ["simplified", "炮二平五 is the cannon (炮) on file 二 going sideways (平) to file 五", "炮八平五", "“退” is back"],
    ["iccs", "h2e2 goes from h2 to e2", "b2e2", "c2b0 goes from c2 to b0"],
  ];
  for (const [notation, sideways, misread, back] of notations) {
    await tap(page, "settings", `notation-${notation}`, "back", "learn", "lesson-notation");
    await says(page, "brief", sideways);
    await play(page, "b2e2");
    await says(page, "status", `That move is written ${misread}`);
    await tap(page, "practice-retry", "practice-skip", "practice-skip");
    await says(page, "brief", back);
    await tap(page, "back", "back");
  }
});

test("with large text on a small phone, a lesson has room and its board still stays still", async (t) => {
  const page = await openPhone(t, (await startApp(t, { lang: "vi" })).url, { viewport: { width: 320, height: 568 } });
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await tap(page, "learn", "lesson-value");
  const box = await page.getByTestId("board").boundingBox();
  assert.ok((await page.getByTestId("brief").boundingBox()).height > 180);
  await play(page, "g2g6");
  assert.deepEqual(await page.getByTestId("board").boundingBox(), box);
});
