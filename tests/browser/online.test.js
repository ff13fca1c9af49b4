// Whole games between real pages: through a hosting app, and through `xiangqi serve`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { reviewed } from "./games.js";
import { PROGRAM, START, fen, folder, launchBrowser, myTurn, openPhone, play, run, says, startApp, tap } from "./harness.js";
import { layoutFaults, resize } from "./layout.js";

const MATE = "h2e2 h9i7 e2e6 a9a8 b2b4 a8a7 b4e4".split(" ");
const MARKUP = "<img src=x onerror=a()>";

const serve = (t, data, listen = "127.0.0.1:0", ...more) => run(t, ["serve", "--listen", listen, "--data-dir", data, ...more]);
const shows = (page, position) => page.locator(`[data-testid="board"][data-fen="${position}"]`).waitFor();

/** Plays the moves of `MATE` from `first` up to `end`, each until the other page has it too. */
async function playOn(pages, first, end) {
  for (let ply = first; ply < end; ply++) {
    const mover = pages[ply % 2];
    await myTurn(mover);
    await play(mover, MATE[ply]);
    await shows(pages[1 - (ply % 2)], await fen(mover));
  }
}

async function openApp(t, browser, options = {}) {
  const app = await startApp(t, options);
  const page = await openPhone(t, app.url, { browser });
  await tap(page, "play-online");
  return { ...app, page };
}

async function invite(page, ...taps) {
  await tap(page, ...taps, "online-start");
  return page.getByTestId("online-link").innerText();
}

async function reopen(page, url) {
  const context = page.context();
  await page.close();
  return async () => {
    const again = await context.newPage();
    await again.goto(url);
    return again;
  };
}

function savedGames(data) {
  return readdirSync(join(data, "games")).filter((name) => name.endsWith(".json")).map((name) => readFileSync(join(data, "games", name), "utf8"));
}

test("a host and a browser guest play to mate, though each drops out once", async (t) => {
  const browser = await launchBrowser(t);
  let host = await openApp(t, browser);
  const link = await invite(host.page, "online-host");
  let guest = await openPhone(t, link, { browser, locale: "zh-CN" });
  await guest.getByTestId("online-name").fill(MARKUP);
  await tap(guest, "online-join");
  await says(host.page, "seat-black", MARKUP);
  assert.equal(await host.page.locator("img").count(), 0);
  assert.equal(await host.page.getByTestId("hint").count(), 0);
  await playOn([host.page, guest], 0, 2);

  const comeBack = await reopen(guest, link);
  await says(host.page, "seat-black", "Away");
  await play(host.page, MATE[2]);
  guest = await comeBack();
  await shows(guest, await fen(host.page));
  await playOn([host.page, guest], 3, 4);

  await host.kill();
  await host.page.close();
  host = await openApp(t, browser, { data: host.data });
  await host.page.locator(".player:not(.absent)").nth(1).waitFor();
  await tap(host.page, "online-say", "online-phrase-good-move");
  await says(guest, "online-said", "好棋");
  await playOn([host.page, guest], 4, 7);
  await says(host.page, "result", "Red wins");

  const origin = new URL(link).origin;
  for (const path of ["/", "/metrics", "/new", "/settings.json", new URL(host.url).pathname]) {
    assert.equal((await fetch(origin + path)).status, 404, path);
  }

  await tap(host.page, "review");
  await reviewed(host.page);
  await tap(guest, "rematch");
  await tap(host.page, "back");
  await says(host.page, "question", "wants a rematch");
  await tap(host.page, "back");
  await guest.locator("html.disconnected").waitFor();
  await assert.rejects(fetch(link), "the host stops listening");
  const [download] = await Promise.all([guest.waitForEvent("download"), tap(guest, "online-download")]);
  const [record] = JSON.parse(execFileSync(PROGRAM, ["convert", await download.path(), "--to", "json"], { encoding: "utf8" }));
  assert.deepEqual([record.moves, record.result], [MATE, "1-0"]);
  const [saved, ...others] = savedGames(host.data);
  assert.ok(saved.includes("b4e4") && saved.includes("checkmate") && others.length === 0);
});

test("a host who steps away keeps the room up, and a friend who never returns costs no loss", async (t) => {
  const browser = await launchBrowser(t);
  const { page: host, data } = await openApp(t, browser);
  const link = await invite(host, "online-host", "clock-5");
  await tap(host, "back", "online-leave-for-now");
  const guest = await openPhone(t, link, { browser });
  await tap(guest, "online-join");
  await says(guest, "seat-red", "Away");
  await tap(host, "play-online");
  await playOn([host, guest], 0, 2);

  await tap(host, "back", "online-leave-for-now");
  await says(guest, "status", "away");
  const shown = await guest.getByTestId("seat-red").getByRole("timer").innerText();
  await guest.getByTestId("seat-red").getByRole("timer").filter({ hasNotText: shown }).waitFor();
  await guest.close();
  await tap(host, "play-online");
  await says(host, "seat-black", "Away");
  await tap(host, "back", "online-leave-unfinished", "back", "my-games", "game");
  await says(host, "status", "Step through");
  const [saved, ...others] = savedGames(data);
  assert.ok(saved.includes("h9i7") && !saved.includes("resignation") && others.length === 0);
});

test("a host's resignation on leaving reaches the guest, and both records", async (t) => {
  const browser = await launchBrowser(t);
  const { page: host } = await openApp(t, browser);
  const guest = await openPhone(t, await invite(host, "online-host"), { browser });
  await tap(guest, "online-join");
  await playOn([host, guest], 0, 2);
  await tap(host, "back", "online-leave-resign");
  await says(guest, "result", "Black wins");
  await tap(host, "back", "my-games");
  await says(host, "game", "Lost");
});

test("an app and a browser play through a server that is killed, with a spectator", async (t) => {
  const [browser, data] = [await launchBrowser(t), folder(t)];
  const server = await serve(t, data);
  const { page: app } = await openApp(t, browser);
  await app.getByTestId("online-server").fill(server.url);
  const link = await invite(app, "online-create", "clock-10");
  let guest = await openPhone(t, server.url, { browser });
  await guest.getByTestId("online-room-code").fill((await app.getByTestId("online-code").innerText()).toLowerCase());
  await tap(guest, "online-join");
  await guest.getByTestId("online-watch").waitFor();
  await tap(guest, "online-join");
  await playOn([app, guest], 0, 2);

  const third = await openPhone(t, link, { browser });
  await tap(third, "online-join");
  await says(third, "status", "Both seats are taken");
  await tap(third, "online-watch");
  await says(app, "online-spectators", "1 watching");

  await tap(guest, "online-draw");
  await says(app, "question", "offers a draw");
  await server.kill();
  await says(app, "status", "Reconnecting");
  await resize(app, [360, 640, 100]);
  assert.deepEqual(await app.evaluate(layoutFaults), [], "the question leaves the clock and the news in view");
  const comeBack = await reopen(guest, link);
  await play(app, MATE[2]);
  await serve(t, data, new URL(server.url).host);
  guest = await comeBack();
  await shows(guest, await fen(app));

  await tap(app, "online-draw");
  await tap(guest, "decline");
  await says(app, "status", "declined the draw");
  await tap(app, "undo");
  await tap(guest, "accept");
  await playOn([app, guest], 2, 7);
  await says(third, "result", "Red wins");

  await tap(guest, "rematch");
  await tap(app, "accept");
  await shows(third, START);
  await says(guest, "seat-red", "You");
  assert.equal(await guest.getByRole("timer").first().innerText(), "10:00");
});

test("a browser makes a room, and an app joins by its link and resigns", async (t) => {
  const browser = await launchBrowser(t);
  const server = await serve(t, folder(t));
  const founder = await openPhone(t, server.url, { browser });
  const link = await invite(founder, "online-create");
  const { page: app, data } = await openApp(t, browser);
  const enter = async (text) => {
    await app.getByTestId("online-link-or-code").fill(text);
    await tap(app, "online-join");
  };
  await enter(`${server.url}/r/222222`);
  await says(app, "status", "no such room");
  await tap(app, "online-back");
  await enter(`Play with me: ${link}!`);
  await playOn([founder, app], 0, 2);
  await tap(app, "more", "resign", "online-resign");
  await says(founder, "result", "Red wins");
  await says(app, "result", "Red wins");
  assert.equal(savedGames(data).length, 1);
});

test("browsers have a limit of their own, and a page's stray messages do no harm", async (t) => {
  const server = await serve(t, folder(t), "127.0.0.1:0", "--max-browsers", "1");
  const page = await openPhone(t, server.url);
  const refusal = await fetch(server.url);
  assert.equal(refusal.status, 503);
  assert.match(await refusal.text(), /no place left/);
  await page.evaluate(() => {
    const click = { name: "click", element: 99999, bubbles: true, data: {} };
    const messages = [{ method: "query", params: { method: "drop", id: 77 } }, { method: "user_event", params: click }, []];
    for (const message of messages) Reflect.get(window, "ipc").ws.send(JSON.stringify(message));
  });
  await tap(page, "online-join");
  await says(page, "online-slip", "six letters");
});
