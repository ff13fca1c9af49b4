// Lessons, puzzles, endgames and the rating.
import { OWN_MISTAKE, solve } from "../games.js";
import { play } from "../harness.js";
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
  await go(page, "back practice-rating", ".rating-graph");
  yield "rating";
  await go(page, "back practice-endgames", id("drill-soldier"));
  yield "endgames";
  await go(page, "drill-cannon-advisor hint", ".ring-note");
  yield "endgame";
}
