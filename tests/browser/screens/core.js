// Starts at Home, yields a name on each screen, and returns to Home.
import { COLLECTION, QUICK_MATE, importFile } from "../games.js";
import { play, point, tap, touchMove } from "../harness.js";

const see = (page, selector) => page.locator(selector).first().waitFor();
const id = (name) => `[data-testid="${name}"]`;

export async function* visit(t, page) {
  async function go(ids, selector) {
    await tap(page, ...ids.split(" "));
    await see(page, selector);
  }
  yield "home-first";
  await go("settings", id("theme-dark"));
  yield "settings";
  await go("rules", ".sheet");
  yield "rules";
  await go("close back my-games", ".empty");
  yield "library-empty";
  await go("back play-computer level-12", id("think-3"));
  yield "new-game";
  await go("level-3 odds", ".sheet");
  yield "handicap";
  await go("close clock", ".sheet");
  yield "clock";
  await go("clock-60 start", ".mine");
  await touchMove(page, "b0d1");
  await see(page, ".refused");
  yield "game";
  await go("more", ".sheet");
  yield "game-menu";
  await go("change-level", ".levels");
  yield "game-level";
  await go("close back", id("continue"));
  yield "home";
  await go("two-players clock clock-0", ".preview");
  yield "two-players";
  await go("start", ".mine");
  await play(page, "h0g2 h9g7 g2h0 g7h9 h0g2 h9g7 g2h0");
  await touchMove(page, "g7h9");
  await see(page, id("question"));
  yield "repetition";
  await go("choose-another more start-over", '[data-fen$=" 0 1"]');
  await play(page, QUICK_MATE);
  yield "result";
  await go("review", id("accuracy"));
  await go("previous", id("try-again"));
  yield "review";
  await go("moves", ".sheet");
  yield "moves";
  await go("close analyse", ".status .line");
  yield "analysis";
  await go("analyse share", ".sheet");
  yield "share";
  await go("close back my-games", id("game"));
  await importFile(page, "club.pgn", COLLECTION);
  await see(page, id("problems"));
  yield "import";
  await go("done", 'text="Spring cup"');
  yield "library";
  await page.getByTestId("game").filter({ hasText: "Club <i>" }).tap();
  await go("next", id("comment"));
  yield "replay";
  await go("more edit-comment", "textarea");
  yield "comment";
  await go("close back", id("search"));
  await go("back set-up clear tray-red-elephant", ".target");
  await point(page, "e2").tap();
  yield "editor";
  await go("back", ".home");
}
