// Network play in an app that hosts, with a second page as its guest.
import { myTurn, play, tap } from "../harness.js";
import { go, id, see } from "../tour.js";

/** Runs in the guest's page, and asks for the seat as an app on the same Wi-Fi does. */
function knock() {
  const socket = new WebSocket(`ws://${location.host}/knock`);
  socket.onopen = () => socket.send(JSON.stringify({ type: "knock", version: 1, secret: "k".repeat(32), name: "Minh 小兰" }));
}

export async function* visit(page, open) {
  await go(page, "play-online online-create", id("online-slip"));
  yield "online";
  await go(page, "online-host clock-10", `${id("clock-10")}[aria-pressed="true"]`);
  yield "online-terms";
  await go(page, "online-start", id("online-qr"));
  yield "online-invitation";
  await go(page, "back", id("online-close-room"));
  yield "online-leave-invitation";
  await go(page, "online-stay", id("online-qr"));

  const guest = await open(await page.getByTestId("online-link").innerText());
  await guest.evaluate(knock);
  await see(page, id("question"));
  yield "online-knock";
  await tap(page, "decline");
  await guest.getByTestId("online-name").fill("Minh 小兰");
  await tap(guest, "online-join");
  await myTurn(page);
  await play(page, "h2e2");
  yield "online-game";
  await go(page, "online-say", id("online-phrase-hello"));
  yield "online-phrases";
  await go(page, "online-phrase-one-moment", id("online-said"));
  yield "online-said";
  await tap(guest, "online-draw");
  await see(page, id("question"));
  yield "online-request";
  await guest.goto("about:blank");
  await see(page, ".asking.urgent");
  yield "online-request-away";
  await go(page, "decline more", id("resign"));
  yield "online-more";
  await go(page, "close", ".player.absent");
  yield "online-away";
  await go(page, "back", id("online-leave-unfinished"));
  yield "online-leave-unfinished";
  await tap(page, "online-stay");
  await guest.goBack();
  await go(page, "back", id("online-leave-resign"));
  yield "online-leave";
  await go(page, "online-stay more resign", id("online-resign"));
  yield "online-resign";
  await go(page, "online-resign", id("result"));
  yield "online-result";
  await see(guest, id("result"));
  await go(page, "back", id("online-host"));
  await see(guest, ".stage.closed");
  yield ["guest-host-gone", guest];
}
