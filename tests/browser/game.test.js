// Playing by touch, and what survives a kill.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PROGRAM, START, centre, fen, folder, myTurn, openPhone, play, point, says, startApp, status, tap, touchMove } from "./harness.js";
import { QUICK_MATE, advise, twoPlayers } from "./games.js";
import { layoutFaults } from "./layout.js";

test("a level is picked by touch, the game is killed and resumed, and played to a result", async (t) => {
  const first = await startApp(t);
  const page = await openPhone(t, first.url);
  await tap(page, "play-computer", "level-1", "side-red", "start");
  await play(page, "h2e2");
  await myTurn(page);
  const afterReply = await fen(page);
  await play(page, advise(afterReply));
  await first.kill();

  await page.goto((await startApp(t, { data: first.data })).url);
  await tap(page, "continue");
  await myTurn(page);
  assert.match(await fen(page), / w - - \d+ 3$/, "the computer has made its move");
  await tap(page, "undo");
  await page.locator(`[data-fen="${afterReply}"]`).waitFor();

  while (!(await page.getByTestId("result").count())) {
    await play(page, advise(await fen(page)));
    await myTurn(page);
  }
  await says(page, "result", /Red wins.*You won/);
  assert.equal(JSON.parse(readFileSync(join(first.data, "settings.json"))).level, 1);
  await tap(page, "review");
  await page.getByTestId("next-level").waitFor({ state: "detached" });
  await tap(page, "back", "next-level");
  await page.getByRole("heading", { name: "Level 2" }).waitFor();
  assert.equal(await fen(page), START);
});

test("the seats show captures and the lead, and the moves give way only to a message", async (t) => {
  const page = await twoPlayers(t);
  await play(page, "h2e2 h9g7 e2e6 g7e6");
  await page.getByRole("img", { name: "Captured: red cannon. Ahead by 3." }).waitFor();
  await page.getByRole("img", { name: "Captured: black soldier." }).waitFor();
  assert.equal(await page.locator(".recent .last").innerText(), "H7+5");
  assert.ok(await page.evaluate(() => !document.querySelector(".telling, .urgent")));
});

test("a clock is set to any time and increment, with a limit for each move", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "two-players", "clock");
  await page.getByTestId("dial-minutes").fill("7");
  await says(page, "dial-minutes-value", "8 min");
  await tap(page, "dial-minutes-1", "dial-increment+1", "dial-increment+1", "clock-use", "move-time", "move-time-45", "start");
  await says(page, "seat-red", /7:00 45 s/);
  await play(page, "h2e2");
  await says(page, "seat-red", /7:02$/);
});

test("calls are spoken by a voice on the device, and never by one on the network", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await page.evaluate(() => {
    const voices = [["en-US", false], ["en-GB", true], ["vi-VN", false]].map(([lang, localService]) => ({ lang, localService }));
    Object.assign(window, { heard: [], SpeechSynthesisUtterance: class { constructor(text) { this.text = text; } } });
    Object.assign(speechSynthesis, { getVoices: () => voices, speak: ({ text, voice }) => window.heard.push(`${voice.lang} ${text}`) });
  });
  await tap(page, "settings", "language-vi", "back", "two-players", "start");
  await play(page, QUICK_MATE.slice(0, 14));
  await tap(page, "more", "settings", "language-en", "back");
  await play(page, QUICK_MATE.slice(15));
  await page.waitForFunction(() => window.heard.length > 1);
  assert.deepEqual(await page.evaluate(() => window.heard), ["en-GB Capture!", "en-GB Checkmate!"]);
});

test("text is doubled by the setting, and whose turn it is still shows", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "settings", "text-200");
  await page.locator("html.large-text").waitFor();
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), "30px");
  await tap(page, "back", "two-players", "start");
  await page.getByTestId("seat-red").getByText("Your move").waitFor();
});

test("a data folder that has become a file is told of in plain words, clear of the board", async (t) => {
  const app = await startApp(t);
  const page = await openPhone(t, app.url);
  await tap(page, "two-players", "start");
  await play(page, "h2e2");
  rmSync(join(app.data, "games"), { recursive: true });
  writeFileSync(join(app.data, "games"), "");
  await play(page, "h9g7");
  await says(page, "notice", "Cannot save: the data folder is missing. You can play on");
  assert.deepEqual(await page.evaluate(layoutFaults), []);
  await app.kill();
});

test("a refused move says why, and no message moves the board", async (t) => {
  const page = await twoPlayers(t);
  const box = await page.getByTestId("board").boundingBox();
  assert.equal(box.width, 360);
  await touchMove(page, "b0d1");
  await says(page, "status", "the red elephant blocks its leg");
  await tap(page, "hint", "hint");
  assert.deepEqual(await page.getByTestId("board").boundingBox(), box);
  assert.equal(await fen(page), START);
});

test("a drag moves a piece, and one that leaves the board puts it back", async (t) => {
  const page = await twoPlayers(t);
  const screen = await page.context().newCDPSession(page);
  async function drag(from, to, end = "touchEnd") {
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
    await page.locator(".point.held").waitFor();
    await screen.send("Input.dispatchTouchEvent", { type: end, touchPoints: [] });
    await page.locator(".point.held").waitFor({ state: "detached" });
  }
  await drag(await centre(page, "h2"), { x: 180, y: 700 });
  await drag(await centre(page, "h2"), await centre(page, "e2"), "touchCancel");
  assert.equal(await fen(page), START);
  await drag(await centre(page, "h2"), await centre(page, "e2"));
  assert.match(await fen(page), /1C2C4/);
  assert.equal(await page.locator(".dragging").count(), 0);
});

test("a near miss goes to the nearest legal point", async (t) => {
  const page = await twoPlayers(t);
  await point(page, "b0").tap();
  await page.locator(".point.held").waitFor();
  const { x, y } = await centre(page, "c2");
  await page.touchscreen.tap(x + 24, y);
  await page.locator('[data-fen*="/1CN4C1/"]').waitFor();
});

test("a reload and a second tab show the same game", async (t) => {
  const page = await twoPlayers(t);
  await play(page, "h2e2");
  await page.reload();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await play(other, "h9g7");
  await page.locator(`[data-fen="${await fen(other)}"]`).waitFor();
});

test("a mate is named, and its result stays in view", async (t) => {
  const page = await twoPlayers(t);
  await play(page, QUICK_MATE);
  await says(page, "result", "Red wins: Black is checkmated");
  assert.match(await status(page), /Double cannons/i);
});

test("a perpetual chase is warned of, with the pieces shown, before it loses", async (t) => {
  const page = await twoPlayers(t);
  await play(page, "a0a1 h7h4 a1d1 i6i5 d1d4 h4h5 d4d5 h5h4 d5d4 h4h5 d4d5 h5h4");
  await touchMove(page, "d5d4");
  await says(page, "question", "The red chariot keeps chasing the black cannon");
  assert.equal(await page.locator(".arrow.bad").count(), 1);
  await tap(page, "play-anyway");
  await says(page, "result", "Red chased one piece without end (Asian rules)");
});

test("two computers pause and step", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "play-computer", "level-1", "side-watch", "start");
  await page.locator('[data-testid="board"]:not([data-fen$=" 1"])').waitFor();
  await tap(page, "pause");
  await says(page, "status", "Paused");
  const paused = await fen(page);
  await tap(page, "step");
  await page.locator(`[data-testid="board"]:not([data-fen="${paused}"])`).waitFor();
  await says(page, "status", "Paused");
});

test("language and theme follow the system until they are chosen", async (t) => {
  const app = await startApp(t, { lang: null });
  const page = await openPhone(t, app.url, { locale: "zh-CN", colorScheme: "dark" });
  const paper = () => page.locator(".app").evaluate((element) => getComputedStyle(element).backgroundColor);
  await says(page, "play-computer", "人机对弈");
  assert.equal(await paper(), "rgb(24, 21, 19)");
  await tap(page, "settings", "theme-light", "language-vi", "back");
  await says(page, "play-computer", "Đấu với máy");
  await app.kill();
  await page.goto((await startApp(t, { data: app.data, lang: null })).url);
  await says(page, "play-computer", "Đấu với máy");
  assert.equal(await paper(), "rgb(246, 240, 228)");
});

test("a damaged file and a second copy are each named", async (t) => {
  const data = folder(t);
  writeFileSync(join(data, "settings.json"), '{"version":1,');
  const page = await openPhone(t, (await startApp(t, { data })).url);
  await says(page, "notice", "settings.json is damaged");
  const second = spawnSync(PROGRAM, ["app", "--browser", "--no-open"], { env: { XIANGQI_DATA_DIR: data }, encoding: "utf8" });
  assert.equal(second.status, 1);
  assert.match(second.stderr, /another copy/);
});

test("a full disk is named, and the moves are stored once there is room", async (t) => {
  const data = folder(t);
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=64k", "tmpfs", data]).status !== 0) return t.skip("cannot mount a small disk");
  try {
    const app = await startApp(t, { data });
    const page = await openPhone(t, app.url);
    assert.throws(() => writeFileSync(join(data, "filler"), Buffer.alloc(1 << 17)), /ENOSPC/);
    await tap(page, "two-players", "start");
    await play(page, "h2e2");
    await says(page, "notice", "the storage is full");
    writeFileSync(join(data, "filler"), "");
    await play(page, "h9g7");
    const shown = await fen(page);
    await app.kill();
    await page.goto((await startApp(t, { data })).url);
    await tap(page, "continue");
    assert.equal(await fen(page), shown);
  } finally {
    execFileSync("umount", ["--lazy", data]);
  }
});
