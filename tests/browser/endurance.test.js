// Seeded abuse of the real program. XIANGQI_KILLS and XIANGQI_MONKEY_SECONDS set how much.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PROGRAM, folder, openPhone, startApp, tap } from "./harness.js";

/** Numbers from 0 to 1, the same on every run. */
const seeded = (state) => () => (state = (state * 48271) % 2147483647) / 2147483647;

/** Runs in the page: plays random moves as fast as the app takes them. */
function playOnAndOn(seed) {
  const any = (selector) => {
    const points = document.querySelectorAll(selector);
    return points[(seed = (seed * 48271) % 2147483647) % points.length];
  };
  setInterval(() => (any('[data-testid="play-on"]') ?? any(".target") ?? any(".mine"))?.click(), 4);
}

test("a kill at any moment loses no move that was shown", async (t) => {
  const random = seeded(7);
  let data = folder(t);
  let page;
  for (let kill = 0; kill < Number(process.env.XIANGQI_KILLS ?? 6); kill++) {
    const app = await startApp(t, { data });
    if (page) await page.goto(app.url);
    else page = await openPhone(t, app.url);
    await page.getByTestId("two-players").waitFor();
    await tap(page, ...((await page.getByTestId("continue").count()) ? ["continue"] : ["two-players", "start"]));
    await page.getByTestId("board").waitFor();
    await page.evaluate(playOnAndOn, kill + 1);
    await sleep(50 + random() * 400);
    await app.kill();
    const shown = await page.getByTestId("board").getAttribute("data-fen");

    const [file, ...others] = readdirSync(join(data, "games")).filter((name) => name.endsWith(".json"));
    assert.deepEqual(others, []);
    const stored = JSON.parse(readFileSync(join(data, "games", file)));
    const [, turn, , , , number] = shown.split(" ");
    const plies = 2 * (number - 1) + (turn === "b" ? 1 : 0);
    assert.ok(stored.table.ply >= plies, `${plies} plies were shown, and ${stored.table.ply} stored`);
    const moves = (stored.lines[0]?.moves ?? "").split(" ").slice(0, plies).join(" ");
    const final = execFileSync(PROGRAM, ["judge", ...moves.split(" ").filter(Boolean)], { encoding: "utf8" });
    if (JSON.parse(final).ply === plies) assert.equal(JSON.parse(final).fen, shown);
    if (stored.table.ruling) data = folder(t);
  }
});

/** Earlier taps may still be on their way, so each step is chosen by what the page shows then. */
async function goHomeAndOpenSettings(page) {
  let wasHome = false;
  for (let step = 0; step < 200; step++) {
    const pressed = await page.evaluate(() => {
      const button = document.querySelector('.home [data-testid="settings"], [data-testid="online-leave-for-now"]');
      button?.click();
      return button?.dataset.testid;
    });
    if (!pressed) await page.keyboard.press("Escape");
    wasHome ||= pressed === "settings";
    await sleep(300);
    if (wasHome && (await page.getByTestId("theme-dark").count())) return;
  }
  assert.fail(`the app is stuck at: ${await page.locator(".app").innerText()}`);
}

test("random taps on the page never stop the app", async (t) => {
  const random = seeded(11);
  const app = await startApp(t, { env: { XIANGQI_HOST_ADDRESS: "127.0.0.1" } });
  const page = await openPhone(t, app.url);
  page.on("filechooser", () => {});
  const screens = new Set();
  let taps = 0;
  // On a busy machine the same taps land elsewhere, and may take longer to leave a game.
  const needsMore = () => taps < 100 || (screens.size <= 2 && taps < 3000);
  for (const end = Date.now() + 1000 * Number(process.env.XIANGQI_MONKEY_SECONDS ?? 15); Date.now() < end || needsMore(); taps++) {
    const { x, y, title } = await page.evaluate(([a, b]) => {
      const selector = a < 0.25 ? ".target, .mine" : a < 0.5 ? ".target" : "button:not(.point):enabled";
      const found = [...(document.querySelector(".sheet") ?? document).querySelectorAll(selector)];
      const element = found[Math.floor(b * found.length)];
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getBoundingClientRect() ?? { x: 360 * b, y: 1600 * (a % 0.5), width: 0, height: 0 };
      return { x: box.x + box.width / 2, y: box.y + box.height / 2, title: document.querySelector(".app > *").className };
    }, [random(), random()]);
    screens.add(title);
    await page.touchscreen.tap(x, y);
  }
  t.diagnostic(`${taps} taps`);
  assert.ok(screens.size > 2, "the monkey got about");
  // The controller still answers, so no thread that it needs has died.
  await goHomeAndOpenSettings(page);
  assert.deepEqual(readdirSync(app.data, { recursive: true }).filter((name) => name.includes("damaged")), []);
});
