// The ladder, an imported collection as one, the endings of the tables, and the solver.
import { BOOK, LADDER, MATE_IN_FIVE, importFile, playLine, solveFen } from "../games.js";
import { play } from "../harness.js";
import { go, id, see } from "../tour.js";

export async function* visit(page) {
  await go(page, "my-games", id("import"));
  await importFile(page, "manual.pgn", BOOK);
  await go(page, "done library-menu play-as-ladder", id("stage-2"));
  yield "ladder-book";
  await go(page, "back back back home-ladder ladder-begin", ".mine");
  await playLine(page, LADDER[0].line);
  await see(page, id("ladder-next"));
  yield "stage-cleared";
  await go(page, "back", id("book-0"));
  yield "ladder";
  await go(page, "chapter-4", ".resume");
  yield "ladder-chapter";
  await go(page, "ladder-begin", ".mine");
  yield "stage";
  await go(page, "back back classic-seven-stars", ".mine");
  await play(page, "i4i5");
  await see(page, id("practice-retry"));
  yield "stage-refuted";
  await go(page, "back practice-endings", id("ending-Na"));
  yield "endings";
  await go(page, "ending-Na", ".mine");
  yield "ending";
  await go(page, "back back back", ".home");
  await solveFen(page, MATE_IN_FIVE);
  await see(page, `${id("solver-show-trap")}:enabled`);
  yield "solver";
  await play(page, "c7b7");
  await see(page, ".status.bad");
  yield "solver-try";
}
