// Backups, the bin, collections, and a disk that refuses.
import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { AMBIGUOUS, PAGE_OF_TEXT, download, importFile, placesAroundVisit, zip } from "./games.js";
import { ROOT, fen, folder, launchBrowser, openPhone, play, says, startApp, tap } from "./harness.js";

const THREE = ["C2=5", "H2+3", "P7+1"].map((move) => `[Event "Cup"]\n1. ${move} *\n\n`).join("");

async function library(t) {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "my-games");
  return page;
}

async function until(holds) {
  while (!holds()) await sleep(20);
}

test("a backup restores an empty app, where Continue resumes, and adds nothing the second time", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "two-players", "start");
  await play(page, "h2e2 h9g7");
  const position = await fen(page);
  await tap(page, "back", "my-games");
  await importFile(page, "club.pgn", THREE);
  await tap(page, "done", "back");
  await says(page, "folder", "club");
  const rows = await page.locator(".entry").allInnerTexts();
  const backup = await download(page, "library-menu", "back-up");

  await page.goto((await startApp(t)).url);
  await tap(page, "my-games");
  for (const report of ["4 games were added", "4 games were here already"]) {
    await importFile(page, "anything", backup);
    await page.getByRole("dialog").filter({ hasText: report }).waitFor();
    await tap(page, "done");
    await says(page, "library-count", "4 games");
    assert.deepEqual(await page.locator(".entry").allInnerTexts(), rows);
  }
  await tap(page, "back", "continue");
  assert.equal(await fen(page), position);
});

test("a ZIP keeps its folders, and waits in the bin when it is deleted", async (t) => {
  const page = await library(t);
  await importFile(page, "club.zip", zip({ "all/1990/a.pgn": THREE, "all/1991/b.pgn": '[Date "1991年3月4日"]\n1. C2=5 *' }));
  await tap(page, "done");
  await page.getByTestId("folder").filter({ hasText: "1991" }).tap();
  await says(page, "game", "b.pgn");
  assert.equal((await download(page, "export-folder")).toString().match(/C2=5/g).length, 1);
  await tap(page, "library-menu", "delete-collection", "dismiss", "library-menu", "bin");
  await says(page, "deleted", /club.*4 games.*30 days left/);
  await tap(page, "put-back", "back");
  await page.getByTestId("search").fill("1991/3/4");
  await says(page, "library-count", "1 game");
  await tap(page, "game-menu", "delete", "dismiss", "library-menu", "bin", "empty-bin", "delete-for-good");
  await page.getByText("The bin is empty").waitFor();
});

test("Back returns to the same place in a long list", async (t) => {
  const page = await library(t);
  await importFile(page, "many.pgn", Array.from({ length: 35 }, (_, n) => `[Event "Round ${n}"]\n1. C2=5 *\n\n`).join(""));
  await tap(page, "done");
  const last = page.getByTestId("game").filter({ hasText: "Round 34" });
  const [before, after] = await placesAroundVisit(page, last);
  assert.deepEqual(after, before);
});

test("kept positions are told apart, renamed with Enter, and reopened", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "set-up");
  for (const fen of ["3aka3/9/9/9/9/9/9/9/9/RN1K5 w", "4k4/9/9/9/2P3P2/9/9/9/9/3K5 w"]) {
    await tap(page, "more", "type-fen");
    await page.getByTestId("fen").fill(fen);
    await page.keyboard.press("Enter");
    await page.locator(`[data-fen^="${fen}"]`).waitFor();
    await tap(page, "more", "keep-position", "dismiss");
  }
  await tap(page, "more", "open-position");
  await says(page, "game", "2 soldiers against a lone general");
  await page.locator(".entry").filter({ hasText: "Chariot, horse against 2 advisors" }).getByTestId("game-menu").tap();
  await tap(page, "rename");
  await page.getByTestId("game-name").fill("From the park");
  await page.keyboard.press("Enter");
  await page.getByTestId("game").filter({ hasText: "From the park" }).tap();
  await page.locator('.editor [data-fen^="3aka3/"]').waitFor();
});

test("the report names the encoding, shows a name as read, and takes another", async (t) => {
  const page = await library(t);
  await importFile(page, "one.pgn", AMBIGUOUS);
  await says(page, "encoding", /GBK\s*王/);
  await tap(page, "other-encoding", "encoding-big5");
  await says(page, "encoding", /Big5\s*卼/);
  await tap(page, "done");
  await says(page, "game", "卼 – An");
  await says(page, "library-count", "1 game");
});

test("a page of text opens with no board", async (t) => {
  const page = await library(t);
  await importFile(page, "preface.pgn", PAGE_OF_TEXT);
  await says(page, "page-text", "Study the endings first");
  assert.equal(await page.getByTestId("board").count(), 0);
});

test("right-to-left names and direction marks leave Red before Black", async (t) => {
  const page = await library(t);
  const pairs = [["דוד", "علي"], ["\u2069\u202eX", "Y"]];
  await importFile(page, "names.pgn", pairs.map(([red, black]) => `[Red "${red}"]\n[Black "${black}"]\n1. C2=5 *\n\n`).join(""));
  await tap(page, "done");
  for (const [row, pair] of pairs.entries()) {
    const [red, black] = await page.locator(".entry b").nth(row).evaluate((title, names) =>
      names.map((name) => {
        const at = title.textContent.indexOf(name.slice(-1));
        const range = document.createRange();
        range.setStart(title.firstChild, at);
        range.setEnd(title.firstChild, at + 1);
        return range.getBoundingClientRect().x;
      }), pair);
    assert.ok(red < black, pair.join());
  }
});

test("moves that the disk refused are written once there is room, with no further touch, or on exit", async (t) => {
  const browser = await launchBrowser(t);
  for (const exits of [false, true]) {
    const app = await startApp(t);
    const games = join(app.data, "games");
    writeFileSync(games, "");
    const page = await openPhone(t, app.url, { browser });
    await tap(page, "two-players", "start");
    await play(page, "h2e2");
    await says(page, "notice", "Cannot save");
    rmSync(games);
    if (exits) await app.kill("SIGTERM");
    else await page.getByTestId("notice").waitFor({ state: "detached" });
    assert.match(readFileSync(join(games, readdirSync(games)[0]), "utf8"), /h2e2/);
  }
});

test("kills all through the migration of the first release's folder lose nothing", async (t) => {
  const data = folder(t);
  cpSync(join(ROOT, "tests/fixtures/data-0.1"), data, { recursive: true });
  const batch = readFileSync(join(data, "imports/446f60937e8ffcc3-00000.json"), "utf8");
  for (let n = 1; n < 150; n++) {
    const name = `-${String(n).padStart(5, "0")}`;
    writeFileSync(join(data, `imports/446f60937e8ffcc3${name}.json`), batch.replaceAll("-00000", name));
    cpSync(join(data, "games/1798212159-430f2a82.json"), join(data, `games/copy-${n}.json`));
  }
  const left = () => [...readdirSync(join(data, "imports")), ...readdirSync(join(data, "games"))].filter((name) => name.endsWith(".json")).length;
  while (left() > 110) {
    const before = left();
    const app = await startApp(t, { data });
    // Only the first start has old settings to set the work going, and a page does so for the others.
    const page = await openPhone(t, app.url);
    await tap(page, "my-games");
    await until(() => left() < before || left() <= 110);
    await app.kill();
  }
  const page = await openPhone(t, (await startApp(t, { data })).url);
  await page.getByTestId("continue").waitFor();
  await tap(page, "my-games");
  await says(page, "library-count", "452 games");
  assert.ok(!existsSync(join(data, "index.json")));
});
