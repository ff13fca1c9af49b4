#!/usr/bin/env node
// A whole collection through the app, under a cap on its memory: in, listed, searched, out, backed up
// and restored. It fails if the app's peak passes 150 MB.
// Usage: cargo build --release && XIANGQI=target/release/xiangqi node benches/library.js FILE [WORDS]
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { folder, launchBrowser, openPhone, scoped, startApp, tap } from "../tests/browser/harness.js";

/** @typedef {import("../tests/node_modules/playwright-core").Page} Page */

const CAP = 256e6;
const MOST = 150e6;
const [file, words = "吕钦 1995"] = process.argv.slice(2);
if (!file) throw new Error("usage: benches/library.js FILE [WORDS]");

/** @param {number} bytes */
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
/** @param {Page} page */
const count = async (page) => parseInt((await page.getByTestId("library-count").filter({ hasText: /^\d/ }).innerText()).replace(/\D/g, ""));

/** @param {Page} page @param {string} path */
async function open(page, path) {
  const chooser = page.waitForEvent("filechooser");
  await tap(page, "import", "import-file");
  await (await chooser).setFiles(path);
}

await scoped(async (/** @type {{ after: (cleanUp: () => unknown) => void }} */ t) => {
  const browser = await launchBrowser(t);
  const scratch = folder(t);

  async function cappedApp() {
    const app = await startApp(t);
    // The limit is on all private memory that the process may write: its heap and its stacks.
    execFileSync("prlimit", [`--pid=${app.pid}`, `--data=${CAP}`]);
    const page = await openPhone(t, app.url, { browser });
    page.setDefaultTimeout(0);
    await tap(page, "my-games");

    /** @param {string} name @param {() => Promise<string>} work */
    async function step(name, work) {
      const began = performance.now();
      const outcome = await work();
      const seconds = ((performance.now() - began) / 1000).toFixed(2);
      const peak = Number(readFileSync(`/proc/${app.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]) * 1024;
      console.log(`${name.padEnd(8)} ${seconds.padStart(7)} s   peak ${megabytes(peak).padStart(6)}   ${outcome}`);
      if (peak > MOST) process.exitCode = 1;
    }
    const report = async () => {
      const lines = await page.locator(".sheet .column > p, .sheet .column > h2").filter({ hasText: /\d/ }).first().innerText();
      await tap(page, "done");
      return lines;
    };
    /** @param {string} name @param {string[]} ids */
    const save = async (name, ...ids) => {
      const download = page.waitForEvent("download");
      await tap(page, ...ids);
      await (await download).saveAs(join(scratch, name));
      return megabytes(statSync(join(scratch, name)).size);
    };
    return { page, step, report, save };
  }

  const { page, step, report, save } = await cappedApp();
  await open(page, file);
  await page.getByTestId("headway").filter({ hasText: /[1-9]\d*%/ }).waitFor();
  await step("stop", () => tap(page, "stop").then(report));
  await step("import", () => open(page, file).then(report));
  await tap(page, "back", "back");
  await step("list", async () => (await tap(page, "my-games"), `${await count(page)} games`));
  const all = await count(page);
  await step("search", async () => {
    await page.getByTestId("search").fill(words);
    await page.getByTestId("folder").waitFor({ state: "detached" });
    return `${await count(page)} games for ${words}`;
  });
  await step("export", () => save("all.pgn", "export-all"));
  await step("back up", () => save("backup.zip", "library-menu", "back-up"));
  const exported = readFileSync(join(scratch, "all.pgn"), "latin1").match(/^\[Game /gm)?.length;

  const other = await cappedApp();
  await other.step("restore", () => open(other.page, join(scratch, "backup.zip")).then(other.report));
  const restored = await count(other.page);
  if (exported !== all || restored !== all) throw new Error(`of ${all} games, ${exported} were exported and ${restored} restored`);
});
