// A seat's holder gets back to it, and is told the truth meanwhile.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, truncateSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join as joinPath } from "node:path";
import { test } from "node:test";
import { fen, folder, launchBrowser, myTurn, openPhone, play, run, says, startApp, tap } from "./harness.js";

const shows = (page, position) => page.locator(`[data-testid="board"][data-fen="${position}"]`).waitFor();

async function host(t, browser, options) {
  const app = await startApp(t, options);
  const page = await openPhone(t, app.url, { browser });
  await tap(page, "play-online", "online-host", "side-red", "online-start");
  return { ...app, page, link: await page.getByTestId("online-link").innerText() };
}

async function join(t, browser, link) {
  const guest = await openPhone(t, link, { browser });
  await tap(guest, "online-join");
  await guest.getByTestId("board").waitFor();
  return guest;
}

/** A way to `link` that can fail without a word. What was open at the time stays dead. */
async function unreliableLink(t, link) {
  const url = new URL(link);
  const port = Number(url.port);
  const sockets = new Set();
  let isUp = true;
  const keep = (socket) => (sockets.add(socket), socket.on("error", () => {}));
  const relay = createServer((near) => {
    keep(near);
    if (isUp) near.pipe(keep(connect(port, "127.0.0.1"))).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = relay.address().port;
  return {
    url: url.href,
    drop() {
      isUp = false;
      for (const socket of sockets) socket.unpipe();
    },
    mend: () => (isUp = true),
  };
}

test("a guest gets back past twelve idle tabs, which keep out only strangers", async (t) => {
  const browser = await launchBrowser(t);
  const { page, link } = await host(t, browser);
  const guest = await join(t, browser, link);
  await guest.goto("about:blank");
  await page.locator(".player.absent").waitFor();
  const idlers = await browser.newContext();
  for (let tab = 0; tab < 12; tab++) {
    const idler = await idlers.newPage();
    await idler.goto(new URL("/r/222222", link).href);
    await idler.locator(".app").waitFor();
  }
  assert.equal((await fetch(link)).status, 503);

  await play(page, "h2e2");
  await guest.goto(link);
  await myTurn(guest);
  await play(guest, "h9g7");
  await shows(page, await fen(guest));
  assert.equal((await fetch(link)).status, 503);
});

test("a guest whose network drops in silence is warned within five seconds, and comes back", async (t) => {
  const browser = await launchBrowser(t);
  const { page, link } = await host(t, browser);
  const way = await unreliableLink(t, link);
  const guest = await openPhone(t, way.url, { browser });
  await guest.clock.install();
  await guest.reload();
  await tap(guest, "online-join");
  await myTurn(page);

  await guest.clock.pauseAt((await guest.evaluate(() => Date.now())) + 1000);
  way.drop();
  await play(page, "h2e2");
  await guest.clock.runFor(5000);
  assert.match(await guest.locator(".offline").innerText(), /^The host cannot be reached/);
  assert.ok(await guest.locator(".offline").isVisible());

  way.mend();
  await guest.clock.resume();
  await shows(guest, await fen(page));
  assert.ok(await guest.locator(".offline").isHidden());
  await play(guest, "h9g7");
  await shows(page, await fen(guest));
});

test("a dead code is no invitation", async (t) => {
  const server = await run(t, ["serve", "--listen", "127.0.0.1:0", "--data-dir", folder(t)]);
  const page = await openPhone(t, `${server.url}/r/222222`);
  assert.equal(await page.getByTestId("online-join").count(), 0);
  await says(page, "status", "no such room");
});

test("guests are told when the host is away, and when the host has gone for good", async (t) => {
  const browser = await launchBrowser(t);
  const { page, link } = await host(t, browser);
  const guest = await join(t, browser, link);
  const latecomer = await openPhone(t, link, { browser });
  const spectator = await openPhone(t, link, { browser });
  await tap(spectator, "online-watch");
  await says(page, "online-spectators", "1 watching");
  await play(page, "h2e2");
  await tap(page, "back", "online-leave-for-now");
  await says(guest, "seat-red", "Away");

  await tap(page, "play-online");
  await page.locator(".player:not(.absent)").nth(1).waitFor();
  await says(page, "online-spectators", "1 watching");
  await tap(page, "back", "online-leave-resign");
  for (const each of [guest, spectator, latecomer]) {
    await each.locator("html.disconnected").waitFor();
    assert.ok(await each.locator(".offline").isHidden());
  }
  await says(latecomer, "status", "The room has closed");
  for (const each of [guest, spectator]) await says(each, "result", "Black wins");
});

test("a room file that is cut short is set aside, the host is told, and hosting works again", async (t) => {
  const browser = await launchBrowser(t);
  const first = await host(t, browser);
  await first.kill();
  const file = joinPath(first.data, "hosted.redb");
  truncateSync(file, 3000);
  const damaged = readFileSync(file);

  const page = await openPhone(t, (await startApp(t, { data: first.data })).url, { browser });
  await tap(page, "play-online");
  await page.getByText("It has been kept as hosted.redb.damaged-1").waitFor();
  assert.deepEqual(readFileSync(`${file}.damaged-1`), damaged);
  await tap(page, "dismiss", "online-back");
  await tap(page, "online-host", "online-start");
  await join(t, browser, await page.getByTestId("online-link").innerText());
});

test("a server is found by its host and port, and the link has its scheme", async (t) => {
  const server = await run(t, ["serve", "--listen", "127.0.0.1:0", "--data-dir", folder(t)]);
  const page = await openPhone(t, (await startApp(t)).url);
  await tap(page, "play-online");
  await page.getByTestId("online-server").fill(new URL(server.url).host);
  await tap(page, "online-create", "online-start");
  await says(page, "online-link", `${server.url}/r/`);
});
