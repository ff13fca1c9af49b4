// The question that starts the ratings, and positions that are kept and reopened.
import { go, id, see } from "../tour.js";

const POSITIONS = ["3aka3/9/9/9/9/9/9/9/9/RN1K5 w", "2bak4/4a4/4b1n2/p3C3p/2r6/9/P3c3P/2N1B4/4A4/3RKAB2 w", "3k5/9/9/9/9/4P4/4P4/9/9/4K4 w"];

export async function* visit(page) {
  await go(page, "experience", id("experience-new"));
  yield "experience";
  await go(page, "back play-computer match-strength", id("experience-new"));
  yield "experience-sheet";
  await go(page, "experience-regular", `${id("level-5")}[aria-pressed="true"]`);
  yield "matching";
  await go(page, "back set-up", ".tray");
  for (const fen of POSITIONS) {
    await go(page, "more type-fen", id("fen"));
    await page.getByTestId("fen").fill(fen);
    await go(page, "done more keep-position dismiss", ".tray");
  }
  await see(page, ".ring-note");
  yield "editor-doubled";
  await go(page, "more open-position", ".sketch");
  yield "kept-positions";
}
