// From a picture to a position that is solved.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { centre, fen, openPhone, point, says, startApp, tap } from "./harness.js";
import { POSITIONS, drawing, pickPicture, withThumb } from "./pictures.js";

const shows = (page, name) => page.locator(`.editor [data-fen^="${POSITIONS[name]} "]`).waitFor();

async function touch(page, ...steps) {
  const finger = await page.context().newCDPSession(page);
  for (const step of steps) {
    if (typeof step === "function") await step();
    else await finger.send("Input.dispatchTouchEvent", { type: `touch${step[0]}`, touchPoints: step.slice(1) });
  }
}

test("a picture is read, mended with a tap and solved, and is not kept", async (t) => {
  const app = await startApp(t);
  const page = await openPhone(t, app.url);
  await tap(page, "from-photo");
  await pickPicture(page, await withThumb(page));
  await page.locator('[data-square="e5"].ring-note').waitFor();

  const picture = page.locator(".source");
  await touch(page, ["Start", await centre(page, "a5")], () => picture.waitFor(), ["End"], () => picture.waitFor({ state: "hidden" }));
  assert.equal(await page.locator(".held").getAttribute("data-square"), "e5", "a hold is not a tap");

  await tap(page, "other-pieces", "choose-black-cannon");
  await shows(page, "diagram.png");
  await point(page, "h3").tap();
  await page.locator('[data-testid="mend-black-soldier"][aria-pressed="true"]').waitFor();
  await tap(page, "mend-nothing");
  await page.locator('[data-square="h3"]:not(.occupied)').waitFor();
  assert.equal(await fen(page), "3k5/9/2P6/9/4c4/9/9/9/R8/4K2N1 w - - 0 1");

  await tap(page, "solve");
  await says(page, "verdict", /Red mates within \d/);
  for (const name of readdirSync(app.data, { recursive: true })) {
    const path = join(app.data, name);
    assert.ok(!statSync(path).isFile() || !/PNG|iVBOR/.test(readFileSync(path, "latin1")), name);
  }
});

test("a picture is dropped or pasted on any screen, and its corners are dragged", async (t) => {
  const page = await openPhone(t, (await startApp(t)).url);
  const hand = (how, name) =>
    page.evaluate(([how, name, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name));
      dispatchEvent(how === "drop" ? new DragEvent(how, { dataTransfer: data }) : new ClipboardEvent(how, { clipboardData: data }));
    }, [how, name, drawing(name).toString("base64")]);
  await hand("paste", "screenshot.webp");
  await shows(page, "screenshot.webp");
  assert.ok((await centre(page, "e9")).y > (await centre(page, "e0")).y, "Black is at the bottom, as in the picture");
  await hand("drop", "photo.jpg");
  await shows(page, "photo.jpg");

  await tap(page, "place-corners");
  const middleOf = async (id) => {
    const box = await page.getByTestId(id).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const [first, third] = [await middleOf("corner-1"), await middleOf("corner-3")];
  const inside = { x: (first.x + 3 * third.x) / 4, y: (first.y + 3 * third.y) / 4 };
  // A finger that is still moving as it lifts starts a fling, which takes the next tap.
  const rest = () => page.waitForTimeout(400);
  await rest();
  await touch(page, ["Start", first], ["Move", inside], () => page.locator(".loupe").waitFor(), rest, ["End"]);
  await tap(page, "read-picture");
  await says(page, "status", "not the corners");
  await touch(page, ["Start", inside], ["Move", { x: first.x + 3, y: first.y - 3 }], rest, ["End"]);
  await tap(page, "read-picture");
  await shows(page, "photo.jpg");
});
