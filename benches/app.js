#!/usr/bin/env node
// The app's speed and memory in the browser host, each beside its baseline in the same run.
// Usage: cargo build --release && XIANGQI=target/release/xiangqi node benches/app.js [NAME…]
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { importFile } from "../tests/browser/games.js";
import { folder, launchBrowser, openPhone, play, says, startApp, tap } from "../tests/browser/harness.js";

/** @typedef {import("../tests/node_modules/playwright-core").Page} Page */

/** @type {(() => unknown)[]} */
const cleanUps = [];
const t = { after: (/** @type {() => unknown} */ cleanUp) => cleanUps.push(cleanUp) };
const browser = await launchBrowser(t);

/** @param {number[]} values @param {number} part */
const quantile = (values, part) => values.sort((a, b) => a - b)[Math.floor(part * (values.length - 1))];
/** @param {number[]} values */
const spread = (values) => `median ${quantile(values, 0.5).toFixed(1)} ms, 95% under ${quantile(values, 0.95).toFixed(1)} ms`;
/** @param {number} pid @param {string} file */
const proc = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
/** @param {number} pid */
const megabytes = (pid) => Number(proc(pid, "status").match(/VmRSS:\s*(\d+)/)?.[1]) / 1024;
/** Processor time of all threads, in milliseconds. @param {number} pid */
const busy = (pid) =>
  readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + parseInt(proc(pid, `task/${task}/schedstat`)) / 1e6, 0);

/**
 * From a click to the change in the board's position, timed inside the page.
 * @param {Page} page @param {string} selector
 * @returns {Promise<number>}
 */
const timeTap = (page, selector) =>
  page.evaluate((target) => new Promise((done) => {
    const board = /** @type {Element} */ (document.querySelector("[data-fen]"));
    const watcher = new MutationObserver(() => (watcher.disconnect(), done(performance.now() - start)));
    watcher.observe(board, { attributeFilter: ["data-fen"] });
    const start = performance.now();
    /** @type {HTMLElement} */ (document.querySelector(target)).click();
  }), selector);

/** @type {Record<string, () => Promise<void>>} */
const benchmarks = {
  // Level 12 is set to think for 30 s, so every undo interrupts a search.
  async taps() {
    const page = await openPhone(t, (await startApp(t)).url, { browser });
    await tap(page, "play-computer", "level-12", "think-30", "start");
    const [moves, undos] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let round = 0; round < 60; round++) {
      await page.locator('[data-square="e0"].mine').tap();
      await page.locator(".target").waitFor();
      moves.push(await timeTap(page, '[data-square="e1"]'));
      await sleep(250);
      undos.push(await timeTap(page, '[data-testid="undo"]'));
    }
    console.log(`tap to changed board, engine idle:     ${spread(moves)}`);
    console.log(`tap to changed board, engine thinking: ${spread(undos)}`);
  },

  async library() {
    const [empty, app] = [folder(t), await startApp(t)];
    const page = await openPhone(t, app.url, { browser });
    await tap(page, "two-players", "start");
    await play(page, "h2e2");
    await tap(page, "back", "my-games");
    const moves = "1. C2=5 H8+7 2. H2+3 R9=8 3. R1=2 H2+3 4. P7+1 P7+1 5. R2+6 C8=9 6. R2=3 C9-1 1-0";
    const games = Array.from({ length: 5000 }, (_, n) => `[Event "Round ${n}"]\n[Red "甲${n}"]\n[Black "乙"]\n${moves}\n\n`);
    await importFile(page, "many.pgn", games.join(""));
    await tap(page, "done", "back");
    await says(page, "library-count", "5001 games");
    await app.kill();
    const [own] = readdirSync(join(app.data, "games"));
    for (let n = 1; n < 5000; n++) cpSync(join(app.data, "games", own), join(app.data, "games", `copy-${n}.json`));

    const starts = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
    for (let round = 0; round < 40; round++) {
      const began = performance.now();
      const started = await startApp(t, { data: [empty, app.data][round % 2] });
      await (await fetch(started.url)).text();
      starts[round % 2].push(performance.now() - began);
      await started.kill();
    }
    const [none, many] = starts.map((times) => quantile(times, 0.5));
    console.log(`start to first page: ${none.toFixed(1)} ms with no games, ${many.toFixed(1)} ms with 10,000 (${(many / none).toFixed(2)}×)`);

    for (const index of ["stale", "current"]) {
      const started = await startApp(t, { data: app.data });
      await page.goto(started.url);
      /** @param {() => Promise<unknown>} act @param {string} count */
      const time = async (act, count) => {
        const began = performance.now();
        await act();
        await page.waitForFunction((text) => document.querySelector('[data-testid="library-count"]')?.textContent === text, count);
        return (performance.now() - began).toFixed(0);
      };
      await page.getByTestId("my-games").waitFor();
      const opening = await time(() => page.getByTestId("my-games").dispatchEvent("click"), "10000 games");
      const searching = await time(() => page.getByTestId("search").fill("甲4999"), "1 game");
      console.log(`My games with 10,000, index ${index}: opens in ${opening} ms, searches in ${searching} ms`);
      await sleep(1000);
      await started.kill();
    }
  },

  async idle() {
    const app = await startApp(t);
    const page = await openPhone(t, app.url, { browser });
    await tap(page, "play-computer", "level-12", "think-30", "start");
    const use = async () => {
      await sleep(1000);
      const before = busy(app.pid);
      await sleep(5000);
      return (busy(app.pid) - before).toFixed(1);
    };
    const waiting = await use();
    await play(page, "e0e1");
    console.log(`processor time in 5 s: ${waiting} ms waiting for the player, ${await use()} ms thinking`);
  },

  async memory() {
    const app = await startApp(t);
    const page = await openPhone(t, app.url, { browser });
    await tap(page, "play-computer", "level-3", "side-black", "start");
    const sizes = [];
    for (let game = 1; game <= 200; game++) {
      for (const selector of [".mine[data-square^='b']", ".target", '[data-testid="more"]', '[data-testid="resign"]', '[data-testid="confirm-resign"]', '[data-testid="rematch"]']) {
        await page.locator(selector).first().dispatchEvent("click");
      }
      await page.getByTestId("result").waitFor({ state: "detached" });
      if (game % 50 === 0) sizes.push(`${megabytes(app.pid).toFixed(1)} MB after ${game}`);
    }
    console.log(`memory over short games: ${sizes.join(", ")}`);
  },
};

try {
  const names = process.argv.slice(2);
  for (const name of names.length ? names : Object.keys(benchmarks)) await benchmarks[name]();
} finally {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
}
