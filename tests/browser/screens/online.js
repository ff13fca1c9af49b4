// Walks through the screens of network play, with a second page as the guest.
import { myTurn, openPhone, play, tap } from "../harness.js";

export async function* visit(t, page) {
  const reach = (id) => page.getByTestId(id).waitFor();
  await tap(page, "play-online");
  await reach("online-host");
  yield "online";
  await tap(page, "online-host", "clock-10");
  yield "online-terms";
  await tap(page, "online-start");
  await reach("online-qr");
  yield "online-invitation";

  const link = await page.getByTestId("online-link").innerText();
  const guest = await openPhone(t, link, { browser: page.context().browser() });
  await guest.getByTestId("online-name").fill("Minh 小兰");
  await tap(guest, "online-join");
  await myTurn(page);
  await play(page, "h2e2");
  yield "online-game";
  await tap(page, "online-say");
  await reach("online-phrase-hello");
  yield "online-phrases";
  await tap(page, "online-phrase-hello");
  await tap(guest, "online-draw");
  await reach("question");
  yield "online-request";
  await tap(page, "decline", "more");
  await reach("resign");
  yield "online-more";
  await tap(page, "close");
  await guest.context().close();
  await page.locator(".player.absent").waitFor();
  yield "online-away";
  await tap(page, "back");
  await reach("online-leave-resign");
  yield "online-leave";
  await tap(page, "online-stay", "more", "resign", "online-resign");
  await reach("result");
  yield "online-result";
  await tap(page, "back");
  await reach("online-host");
  await tap(page, "back");
  await reach("play-online");
}
