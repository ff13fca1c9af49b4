// The store listing's icon and feature graphic, for `scripts/screenshots`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./harness.js";

const [RED, PAPER] = ["#b3261e", "#f6f0e4"];

/** The launcher's own icon as SVG, cut as a launcher cuts it. */
function piece() {
  const paths = readFileSync(join(ROOT, "android/res/drawable/icon_piece.xml"), "utf8").match(/<path .*\/>/g).join("");
  const names = { fillColor: "fill", strokeColor: "stroke", strokeWidth: "stroke-width", pathData: "d" };
  return `<svg viewBox="18 18 72 72" fill="none">${paths.replace(/android:(\w+)/g, (_, name) => names[name])}</svg>`;
}

/** `listing` is a language's folder, and `board` a picture of a game. */
export async function drawArtwork(browser, listing, lang, board) {
  const page = await browser.newPage();
  async function shoot(name, width, height, html) {
    await page.setViewportSize({ width, height });
    await page.setContent(`<body lang="${lang}" style="margin:0;overflow:hidden;background:${RED};color:${PAPER}">${html}`);
    await page.screenshot({ path: join(listing, "images", name) });
  }
  const text = (name) => readFileSync(join(listing, `${name}.txt`), "utf8").trim();
  const sentences = text("short_description").split(/\. |。/).map((line) => `<p style="margin:10px 0">${line}</p>`);
  await shoot("icon.png", 512, 512, piece());
  await shoot("featureGraphic.png", 1024, 500, `
    <div style="display:flex;align-items:center;gap:40px;height:500px;padding:0 64px;font:25px/1.3 Roboto,sans-serif">
      <div style="flex:1">
        <h1 style="display:flex;align-items:center;margin:0 0 20px;font-size:76px"><span style="width:132px;height:132px;margin:0 6px 0 -15px">${piece()}</span>${text("title")}</h1>
        ${sentences.join("")}
      </div>
      <img src="data:image/png;base64,${board.toString("base64")}" style="height:420px;border-radius:14px;box-shadow:0 8px 28px #0007">
    </div>`);
  await page.close();
}
