// The explorer, the repertoire, entering and guessing a game, and where the player goes wrong.
import { ownGames, reviewed } from "../games.js";
import { myTurn, play, tap, touchMove } from "../harness.js";
import { go, id, see } from "../tour.js";

export const files = ownGames(7);

export async function* visit(page) {
  await go(page, "repertoire", ".empty");
  yield "repertoire-empty";
  await go(page, "add-lines explore-h2e2 explore-h9g7", id("explore-h0g2"));
  await go(page, "tab-library", id("game"));
  yield "explorer-library";
  await go(page, "tab-options", id("scope"));
  yield "explorer-scope";
  await go(page, "close tab-masters", id("explore-h0g2"));
  await play(page, "h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6");
  yield "explorer";
  await go(page, "prepare-short", ".sheet");
  yield "explorer-prepare";
  await go(page, "prepare-line-red tab-engine tab-options", id("lines-5"));
  yield "analysis-lines";
  await go(page, "lines-5 what-else", id("all-moves"));
  await go(page, "tab-masters", `${id("engine-line")} b`);
  yield "explorer-engine";
  await go(page, "analysis-stop back", id("line"));
  yield "repertoire";
  await tap(page, "begin-drill");
  await play(page, "h2e2");
  await myTurn(page);
  await touchMove(page, "b0c2");
  await see(page, ".arrow.good");
  yield "drill";
  for (const move of ["h0g2", "i0h0", "c3c4", "h0h6"]) {
    await myTurn(page);
    await play(page, move);
  }
  await see(page, id("next-line"));
  yield "drill-over";
  await go(page, "back back habits", id("failing"));
  yield "habits";
  await page.getByTestId("habits-by-level").scrollIntoViewIfNeeded();
  yield "habits-results";
  await go(page, "failing", id("slip"));
  yield "habits-positions";
  await page.getByTestId("slip").first().tap();
  await tap(page, "review");
  await reviewed(page);
  yield "review-repertoire";
  await go(page, "back back back back my-games filter", id("score-draw"));
  yield "filter";
  await go(page, "score-draw tag-opening opening-central-cannon", id("unfilter"));
  await page.locator(".sheet").waitFor({ state: "detached" });
  yield "filtered";
  await go(page, "enter-game", ".mine");
  await play(page, "h2e2");
  yield "enter";
  await tap(page, "type-moves");
  await page.getByTestId("typed-moves").fill("H8+7 2. H2+9 ");
  await see(page, ".typed.text-bad");
  yield "enter-typed";
  await page.getByTestId("typed-moves").fill("H8+7 2. H2+3");
  await go(page, "add-moves done", id("detail-red"));
  yield "enter-details";
  await go(page, "save dismiss more guess", id("guess-points"));
  await touchMove(page, "b2b9");
  await see(page, id("carry-on"));
  yield "guess";
}
