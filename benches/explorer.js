#!/usr/bin/env node
// The explorer over a large library in the real app: start-up, the time from a tap to a position's
// moves and games, and indexing through a kill. It fails if a count is wrong or the app passes 150 MB.
// Usage: cargo build --release && XIANGQI=target/release/xiangqi node benches/explorer.js GAMES.pgn [COPIES…]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PROGRAM, folder, launchBrowser, openPhone, scoped, startApp, tap } from "../tests/browser/harness.js";

/** @typedef {import("../tests/node_modules/playwright-core").Page} Page */

const MOST_BYTES = 150e6;
const PLIES = 24;
const [file, ...sizes] = process.argv.slice(2);
if (!file) throw new Error("usage: benches/explorer.js GAMES.pgn [COPIES…]");
/** @type {{ games: number }[]} */
const firstMoves = JSON.parse(execFileSync(PROGRAM, ["explore", file], { encoding: "utf8" })).moves;

/** @param {number[]} values */
const spread = (values) => `median ${values.sort((a, b) => a - b)[values.length >> 1].toFixed(0)} ms, most ${Math.max(...values).toFixed(0)} ms`;
/** @param {string} name @param {string} text */
const report = (name, text) => console.log(`  ${name.padEnd(10)} ${text}`);
/** @param {number} pid */
const peak = (pid) => Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]) * 1024;
/** Processor time of all threads, in milliseconds. @param {number} pid */
const busy = (pid) => readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8")) / 1e6, 0);

/**
 * From a click to a new list that has games, timed inside the page.
 * @param {Page} page @param {string} selector
 * @returns {Promise<number>}
 */
const timeTap = (page, selector) =>
  page.evaluate((target) => new Promise((done) => {
    const old = document.querySelector(".figures");
    const watcher = new MutationObserver(() => {
      const list = document.querySelector(".figures");
      if (list === old || !list?.querySelector(".entry")) return;
      watcher.disconnect();
      done(performance.now() - start);
    });
    watcher.observe(document.body, { childList: true, subtree: true });
    const start = performance.now();
    /** @type {HTMLElement} */ (document.querySelector(target)).click();
  }), selector);

await scoped(async (/** @type {{ after: (cleanUp: () => unknown) => void }} */ t) => {
  const [browser, data, scratch] = [await launchBrowser(t), folder(t), folder(t)];

  async function open() {
    const app = await startApp(t, { data });
    const page = await openPhone(t, app.url, { browser });
    page.setDefaultTimeout(0);
    const close = async () => {
      const bytes = peak(Number(app.pid));
      if (bytes > MOST_BYTES) process.exitCode = 1;
      await page.context().close();
      await app.kill();
      return `peak ${(bytes / 1e6).toFixed(0)} MB`;
    };
    return { page, close, spent: () => busy(Number(app.pid)) };
  }

  /** To the first page that is served. */
  async function startUp() {
    const [times, work] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let run = 0; run < 7; run++) {
      const began = performance.now();
      const app = await startApp(t, { data });
      await (await fetch(app.url)).text();
      times.push(performance.now() - began);
      work.push(busy(Number(app.pid)));
      await app.kill();
    }
    return `${spread(times)}; processor: ${spread(work)}`;
  }

  /** Each copy differs by a space, and so is a collection of its own. @param {number} number */
  async function add(number) {
    const copy = join(scratch, "games.pgn");
    copyFileSync(file, copy);
    appendFileSync(copy, " ".repeat(number));
    const { page, close, spent } = await open();
    const chooser = page.waitForEvent("filechooser");
    await tap(page, "my-games", "import", "import-file");
    await (await chooser).setFiles(copy);
    await page.getByTestId("done").waitFor();
    return `${(spent() / 1000).toFixed(1)} s of processor for one copy, ${await close()}`;
  }

  /** Down the commonest line, from the position that every game has. @param {number} copies */
  async function explore(copies) {
    const { page, close, spent } = await open();
    await tap(page, "explorer");
    await page.locator(".played").first().waitFor();
    const [times, work] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let ply = 0; ply <= PLIES; ply++) {
      await sleep(400);
      const before = spent();
      times.push(await timeTap(page, ply ? ".played" : '[data-testid="tab-library"]'));
      work.push(spent() - before);
      if (!ply) assert.deepEqual(await page.locator(".played > small").allInnerTexts(), firstMoves.map(({ games }) => `${games * copies}`));
    }
    return `tap to moves and games: ${spread(times)}; the app's processor: ${spread(work)}; ${await close()}`;
  }

  async function reindex() {
    rmSync(join(data, "index"), { recursive: true });
    report("start-up", `with no index: ${await startUp()}`);
    const first = await open();
    await tap(first.page, "my-games");
    await first.page.getByTestId("headway").filter({ hasText: /[4-9]\d%/ }).waitFor();
    const spent = first.spent();
    await first.close();
    const second = await open();
    await tap(second.page, "my-games");
    const resumed = parseInt((await second.page.getByTestId("headway").locator("small").innerText()));
    assert.ok(resumed >= 39, `indexing began again at ${resumed}%`);
    await second.page.getByTestId("folder").first().waitFor();
    const bytes = readdirSync(join(data, "index")).reduce((sum, name) => sum + statSync(join(data, "index", name)).size, 0);
    return `${((spent + second.spent()) / 1000).toFixed(1)} s of processor, killed at 40% and taken up at ${resumed}%, ${(bytes / 1e6).toFixed(0)} MB on disk, ${await second.close()}`;
  }

  console.log("no games");
  report("start-up", await startUp());
  let present = 0;
  for (const copies of sizes.length ? sizes.map(Number) : [1]) {
    console.log(`${copies} × ${file}`);
    let imported = "";
    while (present < copies) imported = await add(present++);
    report("import", imported);
    report("start-up", await startUp());
    report("indexing", await reindex());
    report("explore", await explore(copies));
  }
});
