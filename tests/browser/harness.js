// Starts the real program, and opens it in Chromium as a phone.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PROGRAM = process.env.XIANGQI ?? join(ROOT, "target/debug/xiangqi");
export const START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

// `t` is a test's context, or anything else with `after`, which is given the clean-up.

/** Runs `work` with something like a test's context, and cleans up after it. */
export async function scoped(work) {
  const cleanUps = [];
  try {
    return await work({ after: (cleanUp) => cleanUps.push(cleanUp) });
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}

export function folder(t) {
  const path = mkdtempSync(join(tmpdir(), "xiangqi-"));
  t.after(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
  return path;
}

/** Writes texts into a folder, by their paths. */
export function plant(root, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
}

/** Runs a command whose first line of output is its URL. */
export async function run(t, args, env = {}) {
  const child = spawn(PROGRAM, args, { stdio: ["ignore", "pipe", "inherit"], env: { ...process.env, XIANGQI_HOST_ADDRESS: "127.0.0.1", ...env } });
  const exited = once(child, "exit");
  const kill = (signal = "SIGKILL") => (child.kill(signal), exited);
  t.after(() => kill());
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  if (typeof url !== "string") throw new Error(`xiangqi ${args[0]} exited with ${url}`);
  return { url, kill, pid: child.pid };
}

export async function startApp(t, { data = folder(t), lang = "en", env, args = [] } = {}) {
  const language = lang ? ["--lang", lang] : [];
  return { data, ...(await run(t, ["app", "--browser", "--no-open", "--data-dir", data, ...language, ...args], env)) };
}

export async function launchBrowser(t) {
  const candidates = process.env.PATH.split(delimiter).map((path) => join(path, "chromium"));
  const quiet = ["background-networking", "component-update", "sync", "quic", "gpu"].map((name) => `--disable-${name}`);
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? candidates.find(existsSync),
    chromiumSandbox: process.getuid() !== 0,
    args: [...quiet, "--no-first-run"],
  });
  t.after(() => browser.close());
  return browser;
}

/** A page at 360×800 with touch. An uncaught error in the page fails the test. */
export async function openPhone(t, url, { browser, ...options } = {}) {
  const phone = { viewport: { width: 360, height: 800 }, hasTouch: true, isMobile: true };
  const context = await (browser ?? (await launchBrowser(t))).newContext({ ...phone, ...options });
  const page = await context.newPage();
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto(url);
  await page.locator(".app").waitFor();
  return page;
}

/** Taps the controls with these `data-testid`s in turn. */
export async function tap(page, ...ids) {
  for (const id of ids) await page.getByTestId(id).tap();
}

export const point = (page, square) => page.locator(`[data-square="${square}"]`);
export const fen = (page) => page.getByTestId("board").getAttribute("data-fen");
export const status = (page) => page.getByTestId("status").innerText();

export async function centre(page, square) {
  const box = await point(page, square).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Taps a move's two points, and expects nothing of it. */
export async function touchMove(page, move) {
  await point(page, move.slice(0, 2)).tap();
  await point(page, move.slice(2)).tap();
}

/** Plays ICCS moves, separated by spaces, each until the board shows it. */
export async function play(page, moves) {
  for (const move of moves.split(" ")) {
    const before = await fen(page);
    await touchMove(page, move);
    await page.locator(`[data-testid="board"]:not([data-fen="${before}"])`).waitFor();
  }
}

/** Waits until the player may move, or the game is over. */
export const myTurn = (page) => page.locator('.point.mine, [data-testid="result"]').first().waitFor();

/** Waits until the element with this `data-testid` has this text or pattern in it. */
export const says = (page, id, text) => page.getByTestId(id).filter({ hasText: text }).waitFor();
