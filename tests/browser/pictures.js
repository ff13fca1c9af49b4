// Pictures of our own drawing, and the ways to hand one to the app.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tap } from "./harness.js";

const FOLDER = join(ROOT, "crates/scan/drawings");
export const POSITIONS = Object.fromEntries(readFileSync(join(FOLDER, "positions.tsv"), "utf8").trim().split("\n").map((line) => line.split("\t")));
export const drawing = (name) => readFileSync(join(FOLDER, name));

/** Picks a file on the screen that asks for a picture. */
export async function pickPicture(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await tap(page, "pick-picture");
  await (await chooser).setFiles({ name: "picture", mimeType: "image/png", buffer });
}

/** A drawing as a PNG, after `paint` has had its canvas. */
export async function repainted(page, name, paint) {
  const source = `data:image/png;base64,${drawing(name).toString("base64")}`;
  const url = await page.evaluate(`(async () => {
    const image = Object.assign(new Image(), { src: "${source}" });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    const context = canvas.getContext("2d");
    context.drawImage(image, 0, 0);
    (${paint})(context);
    return canvas.toDataURL();
  })()`);
  return Buffer.from(url.split(",")[1], "base64");
}

/** The diagram, with a thumb over the cannon on e5. */
export const withThumb = (page) =>
  repainted(page, "diagram.png", (context) => {
    context.fillStyle = "#dcaa8c";
    context.arc(210, 193, 28, 0, 7);
    context.fill();
  });

export const blank = (page) => repainted(page, "diagram.png", (context) => context.clearRect(0, 0, 999, 999));
