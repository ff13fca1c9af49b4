// Lessons, puzzles and endgames by touch, and the progress that they leave.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, fen, myTurn, openPhone, play, point, says, startApp, tap, touchMove } from "./harness.js";

const PUZZLES = readFileSync(join(ROOT, "assets/puzzles.tsv"), "utf8").split("\n");

/** Plays the stored solution of the puzzle on the board. */
async function solve(page) {
  await myTurn(page);
  const shown = await fen(page);
  const line = PUZZLES.find((row) => row.startsWith(`${shown}\t`))?.split("\t")[1] ?? "";
  for (const move of line.split(" ").filter((_, ply) => ply % 2 === 0)) {
    await myTurn(page);
    await play(page, move);
  }
  await says(page, "result", "Solved");
}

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
  await says(page, "status", "the red soldier blocks its leg");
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
  const [, rating] = (await page.getByTestId("rating").innerText()).match(/(\d+)\+\d+/) ?? [];
  assert.ok(rating);
  await first.kill();

  await page.goto((await startApp(t, { data: first.data })).url);
  await tap(page, "puzzles");
  await says(page, "streak", "1 day in a row");
  await tap(page, "practice-rating");
  await says(page, "rating", rating);
  await tap(page, "back", "back", "learn");
  assert.equal(await page.getByTestId("lesson-board").getAttribute("data-done"), "true");
});

test("an own mistake comes back, is explained again, and accepts any good move", async (t) => {
  const first = await startApp(t);
  await first.kill();
  const before = "r1bakabnr/9/1cn4c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2";
  const mistakes = [{ fen: before, played: "e2e6", best: "h0g2", streak: 0, due: 0 }];
  writeFileSync(join(first.data, "progress.json"), JSON.stringify({ version: 1, mistakes }));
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
});
