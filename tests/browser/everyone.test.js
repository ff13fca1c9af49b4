// Every screen, at the extremes of size; and play without sight or touch.
// XIANGQI_LANGUAGES lists the languages to lay out. With XIANGQI_SHOTS naming a folder, it saves a picture of each.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { QUICK_MATE } from "./games.js";
import { openPhone, startApp } from "./harness.js";
import { SIZES, layoutFaults, resize, settle } from "./layout.js";
import { everyScreen } from "./tour.js";

/** The pictures of each screen: small with large text, sideways, tablet and phone. */
const PICTURED = ["320x568-200", "568x320-100", "1280x800-100", "360x800-100"];

const shoot = (page, name) => process.env.XIANGQI_SHOTS && page.screenshot({ path: join(process.env.XIANGQI_SHOTS, `${name}.png`) });

const THEMES = { en: "light", "zh-Hans": "light", "zh-Hant": "dark", vi: "dark" };

for (const lang of (process.env.XIANGQI_LANGUAGES ?? "en").split(" ")) {
  test(`no text is clipped or overlaps, and no control is small, in ${lang}`, async (t) => {
    const faults = [];
    for await (const [screen, page] of everyScreen(t, lang, THEMES[lang])) {
      for (const [width, height, text] of SIZES) {
        await resize(page, [width, height, text]);
        const size = `${width}x${height}-${text}`;
        faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${screen} ${size} ${fault}`));
        if (PICTURED.includes(size)) await shoot(page, `${lang}-${size}-${screen}`);
      }
    }
    assert.equal(faults.join("\n"), "");
  });
}

test("the layout check finds planted faults", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await page.addStyleTag({ content: ".icon-button { width: 30px } .tile b { white-space: nowrap; font-size: 60px } .resume b { margin-bottom: -22px } .today small { width: 20px }" });
  const kinds = new Set((await page.evaluate(layoutFaults)).map((fault) => fault.split(":")[0]));
  for (const kind of ["small", "clipped", "broken", "overlap"]) assert.ok(kinds.has(kind), kind);
});

test("axe finds no violation on any screen, in either theme", async (t) => {
  const faults = [];
  for await (const [screen, page] of everyScreen(t, "en", "light")) {
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await settle(page);
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      faults.push(...violations.map(({ id, nodes }) => `${screen} ${colorScheme} ${id}: ${nodes[0].html.slice(0, 120)}`));
    }
  }
  assert.equal(faults.join("\n"), "");
});

test("a whole game is played by accessible names and keys alone", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url, { hasTouch: false, isMobile: false });
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function tabTo(name) {
    await page.getByRole("button", { name }).first().waitFor();
    for (let presses = 0; !name.test(await focused()); presses++) {
      assert.ok(presses < 20, `Tab never reaches ${name}`);
      await page.keyboard.press("Tab");
    }
  }
  async function choose(square) {
    for (let here; (here = (await focused()).slice(0, 2)) !== square; ) {
      await page.keyboard.press(here[0] < square[0] ? "ArrowRight" : here[0] > square[0] ? "ArrowLeft" : here[1] < square[1] ? "ArrowUp" : "ArrowDown");
    }
    await page.keyboard.press("Enter");
  }
  for (const name of [/^Two players/, /^Start$/]) {
    await tabTo(name);
    await page.keyboard.press("Enter");
  }
  await tabTo(/^e0, red general$/);
  for (const move of QUICK_MATE.split(" ")) {
    const [from, to] = [move.slice(0, 2), move.slice(2)];
    await choose(from);
    await page.getByRole("button", { name: new RegExp(`^${to}.*possible move`) }).waitFor();
    await choose(to);
    await page.getByRole("status").filter({ hasText: new RegExp(`from ${from} .*${to}`) }).waitFor();
  }
  assert.match(await page.getByRole("status").textContent(), /red cannon from b4 to e4.*Red wins/);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Play the computer" }).waitFor();
});
