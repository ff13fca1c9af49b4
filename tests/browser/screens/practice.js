// Lessons, puzzles, endgames and the rating.
import { OWN_MISTAKE, solve } from "../games.js";
import { fen, play, touchMove } from "../harness.js";
import { go, id, see } from "../tour.js";

const history = [1650, 1410, 1530, 1495].map((rating, day) => ({ day: 20000 + day, rating, level: day === 2 ? undefined : 5 }));
export const files = { "progress.json": JSON.stringify({ version: 1, rating: { value: 1495, doubt: 200 }, history, mistakes: [OWN_MISTAKE] }) };

export async function* visit(page) {
  await go(page, "learn", id("lesson-begin"));
  yield "lessons";
  await go(page, "lesson-begin", ".mine");
  yield "lesson";
  await play(page, "h2e2");
  await go(page, "back back", ".home");
  yield "home-learning";
  await go(page, "learn lesson-cannon hint", ".arrow");
  yield "lesson-hint";
  await go(page, "back lesson-notation", ".mine");
  await play(page, "b2e2");
  yield "lesson-wrong";
  await go(page, "back lesson-value", ".mine");
  await play(page, "g2g6");
  yield "lesson-done";
  await go(page, "back lesson-opening", ".mine");
  await play(page, "b2e2");
  yield "lesson-mirrored";
  await go(page, "practice-next practice-skip", ".mine");
  await play(page, "i0h0");
  yield "lesson-skipped";
  await go(page, "back back puzzles", id("streak"));
  yield "puzzles";
  await go(page, "puzzle-theme-mate-in-one", ".mine");
  yield "puzzle";
  await solve(page);
  yield "puzzle-solved";
  await go(page, "back practice-mistakes", ".arrow.bad");
  await play(page, OWN_MISTAKE.played);
  await see(page, id("practice-retry"));
  yield "puzzle-failed";
  await go(page, "back practice-puzzle-rating", ".rating-graph");
  yield "rating";
  await go(page, "back puzzle-theme-mate-in-two hint", ".ring-note");
  yield "puzzle-hinted";
  await go(page, "back practice-failed", id("failed-0"));
  yield "puzzles-missed";
  await go(page, "back practice-endgames", id("drill-soldier"));
  yield "endgames";
  await go(page, "drill-cannon-advisor hint", ".ring-note");
  yield "endgame";
  await go(page, "back drill-horse", ".mine");
  for (let turn = 0; !(await page.locator(".arrow.bad").count()); turn++) {
    const before = await fen(page);
    await touchMove(page, turn % 2 ? "d1d0" : "d0d1");
    await see(page, `.arrow.bad, ${id("board")}:not([data-fen="${before}"]) .mine`);
  }
  yield "endgame-repeating";
}
