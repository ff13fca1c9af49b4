// The pages that a server shows to guests in a browser.
import { QUICK_MATE } from "../games.js";
import { folder, myTurn, play, run } from "../harness.js";
import { go, id, see } from "../tour.js";

export async function* visit(_app, open, t) {
  const server = await run(t, ["serve", "--listen", "127.0.0.1:0", "--data-dir", folder(t)]);
  const red = await open(server.url);
  await go(red, "online-join", id("online-slip"));
  yield ["guest-front", red];
  await go(red, "online-create", id("online-start"));
  yield ["guest-terms", red];
  await go(red, "online-start", id("online-code"));
  yield ["guest-invitation", red];

  const lost = await open(`${server.url}/r/222222`);
  yield ["guest-dead-code", lost];

  const link = await red.getByTestId("online-link").innerText();
  const black = await open(link);
  yield ["guest-door", black];
  await go(black, "online-join", id("board"));
  const third = await open(link);
  await go(third, "online-join", `.waiting ${id("online-watch")}`);
  yield ["guest-refused", third];
  await go(third, "online-watch", id("board"));
  yield ["guest-watching", third];
  await see(red, id("online-spectators"));
  yield ["guest-game", red];
  await go(red, "more", ".sheet");
  yield ["guest-more", red];
  await go(red, "close", ".mine");
  for (const [ply, move] of QUICK_MATE.split(" ").entries()) {
    const mover = ply % 2 ? black : red;
    await myTurn(mover);
    await play(mover, move);
  }
  await see(black, id("online-download"));
  yield ["guest-result", black];
  await server.kill();
  await see(black, "html.disconnected");
  yield ["guest-disconnected", black];
}
