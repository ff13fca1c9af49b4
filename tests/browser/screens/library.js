// Collections and their folders, encodings, backups and the bin.
import { AMBIGUOUS, COLLECTION, PAGE_OF_TEXT, download, importFile, zip } from "../games.js";
import { go, id, see } from "../tour.js";

export async function* visit(page) {
  await go(page, "my-games library-menu", id("back-up"));
  yield "library-options";
  await go(page, "bin", ".empty b");
  yield "bin-empty";
  await go(page, "back", id("import"));
  await importFile(page, "one.pgn", AMBIGUOUS);
  await see(page, id("encoding"));
  yield "import-encoding";
  await go(page, "other-encoding", id("encoding-big5"));
  yield "encodings";
  await go(page, "close done", id("game"));
  await importFile(page, "preface.pgn", PAGE_OF_TEXT);
  await see(page, id("page-text"));
  yield "page-of-text";
  await go(page, "close", id("game"));
  await importFile(page, "masters.zip", zip({ "呂欽/a.pgn": COLLECTION, "Five Rams Cup/b.pgn": COLLECTION, "c.pgn": "1. C2=5 *" }));
  await go(page, "done", id("folder"));
  yield "collection";
  await go(page, "back", id("shelf-all"));
  yield "collections";
  const backup = await download(page, "library-menu", "back-up");
  await importFile(page, "backup.zip", backup);
  await see(page, id("done"));
  yield "restored";
  await go(page, "done folder-menu", id("delete-collection"));
  yield "folder-menu";
  await go(page, "delete-collection dismiss", id("game"));
  await page.getByTestId("game-menu").first().tap();
  await go(page, "delete dismiss library-menu bin", id("deleted"));
  yield "bin";
  await go(page, "empty-bin", id("delete-for-good"));
  yield "empty-bin";
}
