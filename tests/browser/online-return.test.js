// A seat's holder gets back to it, and is told the truth meanwhile.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { test } from "node:test";
import { fen, launchBrowser, myTurn, openPhone, play, startApp, tap } from "./harness.js";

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
  assert.ok(await guest.locator(".offline").isVisible());

  way.mend();
  await guest.clock.resume();
  await shows(guest, await fen(page));
  assert.ok(await guest.locator(".offline").isHidden());
  await play(guest, "h9g7");
  await shows(page, await fen(guest));
});
