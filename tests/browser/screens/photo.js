// A position from a picture.
import { point } from "../harness.js";
import { blank, drawing, pickPicture, withThumb } from "../pictures.js";
import { go, id, see } from "../tour.js";

export async function* visit(page) {
  await go(page, "from-photo", id("pick-picture"));
  yield "photo";
  await pickPicture(page, Buffer.from("GIF89a"));
  await see(page, 'b:has-text("GIF")');
  yield "photo-refused";
  await pickPicture(page, await blank(page));
  await see(page, ".corner");
  yield "photo-no-board";
  await go(page, "another-picture", id("pick-picture"));
  await pickPicture(page, await withThumb(page));
  await see(page, ".close-up");
  yield "check";
  await go(page, "other-pieces", ".sheet");
  yield "check-choices";
  await go(page, "close from-photo", id("pick-picture"));
  await pickPicture(page, drawing("photo.jpg"));
  await see(page, ".editor");
  yield "check-clear";
  await point(page, "c5").tap();
  await go(page, "compare", ".comparing");
  yield "check-comparing";
  await go(page, "place-corners", ".corner");
  yield "photo-corners";
}
