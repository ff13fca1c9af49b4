// The ladder and the solver by touch, and the progress that they leave.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BOOK, LADDER, MATE_IN_FIVE, download, importFile, playLine, solveFen } from "./games.js";
import { fen, myTurn, openPhone, play, says, startApp, tap } from "./harness.js";

const isDone = async (page, id) => (await page.getByTestId(id).getAttribute("data-done")) === "true";

test("a stage refutes a wrong move, hints, goes on after a kill, and stays cleared", async (t) => {
  const number = LADDER.findIndex(({ line }) => line.length === 5);
  const { line } = LADDER[number];
  const first = await startApp(t);
  const page = await openPhone(t, first.url);
  await tap(page, "home-ladder", "ladder-begin");
  await says(page, "seat-red", "Red mates in 1");
  await play(page, "a3a9");
  await says(page, "result", /Not that one|seem to work/);
  await tap(page, "practice-retry", "hint");
  await says(page, "status", "wins at once");
  await playLine(page, LADDER[0].line);
  await says(page, "result", "Cleared");
  await tap(page, "back", "chapter-2", `stage-${number + 1}`);
  await playLine(page, line.slice(0, 1));
  await myTurn(page);
  const reached = await fen(page);
  await first.kill();

  await page.goto((await startApp(t, { data: first.data })).url);
  await says(page, "home-ladder", "stage 2");
  await tap(page, "home-ladder", "chapter-2", `stage-${number + 1}`);
  assert.equal(await fen(page), reached);
  await playLine(page, line.slice(2));
  await says(page, "result", "Cleared");
  await tap(page, "back");
  assert.ok(await isDone(page, `stage-${number + 1}`));
});

test("a draw is held", async (t) => {
  const number = LADDER.findIndex(({ topic }) => topic === "draws");
  const chapter = new Set(LADDER.slice(0, number + 1).map(({ topic }) => topic)).size;
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "home-ladder", `chapter-${chapter}`, "ladder-begin");
  await says(page, "seat-red", "Red to play and draw");
  await playLine(page, LADDER[number].line);
  await says(page, "result", "You held the draw");
});

test("an imported collection is a ladder that takes any winning move, and is in the backup", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "my-games");
  await importFile(page, "manual.pgn", BOOK);
  await tap(page, "done", "library-menu", "play-as-ladder");
  await says(page, "cleared", "0 / 2");
  await tap(page, "ladder-begin");
  await says(page, "seat-red", "Red mates in 2");
  await playLine(page, ["b0b8", "", "a0a9"]);
  await says(page, "result", "Cleared");
  await tap(page, "ladder-next");
  await says(page, "seat-red", "Red to play and draw");
  await tap(page, "back", "back");
  const backup = await download(page, "library-menu", "back-up");

  await page.goto((await startApp(t)).url);
  await tap(page, "my-games");
  await importFile(page, "backup", backup);
  await tap(page, "done", "back", "home-ladder");
  await says(page, "book-0", /manual\s*1 \/ 2/);
  await tap(page, "book-0");
  await says(page, "cleared", /^1 \/ 2$/);
  assert.deepEqual([await isDone(page, "stage-1"), await isDone(page, "stage-2")], [true, false]);
});

test("the solver proves a mate, shows its trap, and refutes another try", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await solveFen(page, MATE_IN_FIVE);
  await says(page, "verdict", "Red mates within 5 moves");
  await says(page, "standing", "Proved");
  await says(page, "status", "is the only move found that wins");
  await play(page, "c7b7");
  await says(page, "status", /Black mates.*fails to/s);
  await tap(page, "previous", "solver-show-trap");
  await says(page, "status", "fails to");
});
