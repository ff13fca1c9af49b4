// A club player's week: exploring, drilling, entering a game, and seeing where it went wrong.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { COLLECTION, download, importFile, ownGames } from "./games.js";
import { PROGRAM, fen, folder, launchBrowser, myTurn, openPhone, plant, play, says, startApp, tap, touchMove } from "./harness.js";

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

test("the explorer gives the command's figures, the library's games and the engine's lines", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "my-games");
  await importFile(page, "club.pgn", COLLECTION);
  await tap(page, "done", "back", "back", "explorer");
  const box = await page.getByTestId("board").boundingBox();
  await play(page, "b2e2");
  await heading(page, "Central Cannon");
  const { moves } = JSON.parse(execFileSync(PROGRAM, ["explore", "--fen", await fen(page)], { encoding: "utf8" }));
  assert.deepEqual(await page.locator(".played > small").allInnerTexts(), moves.map(({ games }) => `${games}`));
  await tap(page, `explore-${moves[0].move}`, "tab-options");
  await says(page, "credit", "Yu-Han Tseng and Bo-Nian Chen");

  await tap(page, "close", "tab-engine", "tab-options", "lines-2");
  await page.locator(".status .line").nth(2).waitFor({ state: "detached" });
  await page.locator(".status .line").nth(1).waitFor();
  await says(page, "depth", /Depth \d+.*Still thinking/);
  assert.equal(await page.locator(".status .line").count(), 2);
  await tap(page, "what-else");
  await says(page, "depth", "Without");
  assert.deepEqual(await page.getByTestId("board").boundingBox(), box);

  await tap(page, "tab-library", "analysis-stop");
  await says(page, "explorer-count", "3 games");
  await says(page, "explore-b0c2", "1");
  await page.getByTestId("game").filter({ hasText: "Spring cup" }).tap();
  await says(page, "status", "1. Black H8+7");
  await tap(page, "back", "explorer-games");
  await says(page, "library-count", "3 games");
  await tap(page, "filter", "score-black", "done");
  await says(page, "library-count", "1 game");
});

test("a drill outlives a kill, and comes back from a backup", async (t) => {
  const [browser, app] = [await launchBrowser(t), await startApp(t)];
  let page = await openPhone(t, app.url, { browser });
  await tap(page, "explorer");
  await play(page, "h2e2 h9g7 h0g2 i9h9");
  await tap(page, "prepare-short", "prepare-line-black", "dismiss", "back");
  await says(page, "home-lines", "2 opening moves");
  await tap(page, "home-lines");
  await myTurn(page);
  await play(page, "h9g7");
  await myTurn(page);
  await touchMove(page, "a6a5");
  await says(page, "status", "Your line has R9=8 here, not P1+1");
  await play(page, "i9h9");
  await says(page, "result", "One move had to be shown");

  await app.kill();
  page = await openPhone(t, (await startApp(t, { data: app.data })).url, { browser });
  await says(page, "home-lines", "One opening move");
  const backup = await download(page, "my-games", "library-menu", "back-up");
  page = await openPhone(t, (await startApp(t)).url, { browser });
  await tap(page, "my-games");
  await importFile(page, "backup.zip", backup);
  await tap(page, "done", "back", "repertoire");
  await says(page, "repertoire-count", "Moves to know: 2. Due today: 1.");
  await says(page, "line", "1. C2=5 H8+7 2. H2+3 R9=8");
});

test("a game is entered by touch and by typing, found by its opening, and guessed", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "my-games", "enter-game");
  await play(page, "h2e2 h7e7");
  await tap(page, "type-moves");
  await page.getByTestId("typed-moves").fill("2. 马二进三 马8进6 ");
  await says(page, "typed-remark", "Move 2, Black, “马8进6”");
  await page.getByTestId("typed-moves").fill("2. 马二进三 马8进7");
  await page.keyboard.press("Enter");
  await says(page, "status", "2. Black H8+7");
  await tap(page, "done");
  for (const [field, text] of Object.entries({ red: "<b>An", black: "Bình", event: "Club cup", date: "2024-3-9" })) await page.getByTestId(`detail-${field}`).fill(text);
  await tap(page, "score-red", "played-red", "save", "back");
  await page.getByTestId("search").fill("顺炮");
  await says(page, "game", /Club cup.*Same-Direction Cannons.*<b>An – Bình.*2024-03-09.*Won/);

  await tap(page, "game-menu", "guess");
  await play(page, "h2e2");
  await says(page, "result", "The same move");
  await page.locator(".point.mine").first().waitFor();
  await touchMove(page, "b2b9");
  await says(page, "status", "The game: H2+3");
  await tap(page, "carry-on");
  await says(page, "status", "You found 1 of 2 moves");
});

test("the page of mistakes concludes nothing from too few games, reviews the rest, and leads to practice", async (t) => {
  const data = folder(t);
  const page = await openPhone(t, (await startApp(t, { data })).url);
  await tap(page, "habits");
  await says(page, "habits-verdict", "Too few games");
  plant(data, ownGames(5));
  await tap(page, "back", "habits");
  await says(page, "habits-verdict", "Too few games are reviewed");
  await says(page, "habits-by-side", "1 won · 2 drawn · 2 lost");
  await tap(page, "habits-review");
  await says(page, "headway", "Game 1 of 1");
  await page.getByTestId("failing").waitFor({ timeout: 180_000 });
  await says(page, "habits-verdict", "Your commonest mistake: Leaving a piece to be taken");
  await says(page, "by-phase", "Opening 10 moves");
  await tap(page, "failing");
  await page.getByTestId("slip").nth(4).tap();
  await says(page, "grade", "C5+4");
  await tap(page, "back", "habits-practise");
  await myTurn(page);
  await play(page, "h0g2");
  await page.getByTestId("practice-next-puzzle").waitFor();
});
