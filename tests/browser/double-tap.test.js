// A double tap does one thing, but for the controls that are meant to be tapped again and again.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { OWN_MISTAKE, QUICK_MATE, solve } from "./games.js";
import { START, fen, folder, myTurn, openPhone, play, point, startApp, tap, touchMove } from "./harness.js";
import { doubleTap, patiently } from "./hurry.js";

/** `trial` gets the page, a way to double-tap a `data-testid`, and a way to read a stored file. */
function hurried(name, trial, files = {}) {
  test(name, patiently(async (t) => {
    const data = folder(t);
    for (const [file, content] of Object.entries(files)) writeFileSync(join(data, file), JSON.stringify(content));
    const page = await openPhone(t, (await startApp(t, { data })).url);
    const stored = (file) => (existsSync(join(data, file)) ? readFileSync(join(data, file), "utf8") : "");
    await trial(page, (control) => doubleTap(page, page.getByTestId(control).first()), stored);
  }));
}

const topLeft = (page) => page.locator("[data-square]").first().getAttribute("data-square");
const shows = (page, position) => page.locator(`[data-fen="${position}"]`).waitFor();
const countOf = (page, selector) => page.locator(selector).count();

hurried("Play the computer keeps the level", async (page, twice) => {
  await tap(page, "play-computer", "level-1", "start");
  await myTurn(page);
  await tap(page, "back");
  await twice("play-computer");
  assert.equal(await page.locator('.level[aria-pressed="true"]').getAttribute("data-testid"), "level-1");
});

hurried("Start, the last Redo and Rematch do not flip the board", async (page, twice) => {
  await tap(page, "two-players");
  await twice("start");
  assert.equal(await topLeft(page), "a9");
  await play(page, "h2e2");
  const played = await fen(page);
  await tap(page, "undo");
  await twice("redo");
  await shows(page, played);
  assert.equal(await topLeft(page), "a9");
  await play(page, QUICK_MATE.slice(5));
  await twice("rematch");
  await shows(page, START);
  assert.equal(await topLeft(page), "a9");
});

hurried("Play it, on a warning of repetition, leaves the move played", async (page, twice) => {
  await tap(page, "two-players", "start");
  await play(page, "h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0");
  await touchMove(page, "g7h9");
  await twice("play-anyway");
  assert.match(await fen(page), / w - - 8 5$/);
});

hurried("Delete leaves its Undo", async (page, twice) => {
  await tap(page, "two-players", "start");
  await play(page, "h2e2");
  await tap(page, "back", "my-games", "game-menu");
  await twice("delete");
  assert.equal(await countOf(page, ".sheet"), 0);
  await tap(page, "restore");
  await page.getByTestId("game").waitFor();
});

hurried("Next puzzle takes no hint", async (page, twice, stored) => {
  await tap(page, "puzzles", "puzzle-theme-mate-in-one");
  await solve(page);
  const progress = stored("progress.json");
  await twice("practice-next-puzzle");
  await myTurn(page);
  assert.equal(await countOf(page, ".ring-note, .arrow"), 0);
  assert.equal(stored("progress.json"), progress);
});

hurried("Try again keeps the puzzle", async (page, twice) => {
  await tap(page, "puzzles", "practice-mistakes");
  await myTurn(page);
  await play(page, OWN_MISTAKE.played);
  await twice("practice-retry");
  assert.equal(await fen(page), OWN_MISTAKE.fen);
  assert.equal(await countOf(page, ".ring-note"), 0);
}, { "progress.json": { version: 1, mistakes: [OWN_MISTAKE] } });

hurried("a lesson's Next skips no step", async (page, twice) => {
  await tap(page, "learn", "lesson-chariot");
  await myTurn(page);
  await play(page, "b1b6");
  await twice(await page.locator(".way-on .button").getAttribute("data-testid"));
  await myTurn(page);
  assert.match(await fen(page), /^5k3\/9\/9\/p7p\//, "the second step");
  assert.equal(await countOf(page, ".arrow"), 0);
});

hurried("a page too busy to hear the second tap in time still drops it", async (page, twice) => {
  await tap(page, "two-players");
  await page.getByTestId("start").evaluate((start) => start.addEventListener("click", () => setTimeout(() => {
    for (const end = performance.now() + 700; performance.now() < end; );
  }, 60)));
  await twice("start");
  assert.equal(await topLeft(page), "a9");
});

hurried("the board, a switch, Undo, Redo, Forward and Back count both taps", async (page, twice) => {
  await tap(page, "settings");
  await twice("sound");
  assert.equal(await page.getByTestId("sound").getAttribute("aria-checked"), "true");
  await tap(page, "back", "two-players", "start");
  await doubleTap(page, point(page, "h2"));
  assert.equal(await countOf(page, ".held"), 0, "the piece is picked up and put down");
  await play(page, "h2e2 h9g7");
  const played = await fen(page);
  await twice("undo");
  await shows(page, START);
  await twice("redo");
  await shows(page, played);
  await tap(page, "back", "my-games", "game-menu", "replay");
  await page.getByTestId("scrubber").fill("0");
  await shows(page, START);
  await twice("next");
  await shows(page, played);
  await twice("previous");
  await shows(page, START);
});
