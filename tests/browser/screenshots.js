// The pictures for `scripts/screenshots`.
import { join } from "node:path";
import { drawArtwork } from "./artwork.js";
import { reviewed } from "./games.js";
import { ROOT, launchBrowser, myTurn, openPhone, play, point, scoped, startApp, tap } from "./harness.js";

const OPENING = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7";
/** A store takes no picture that is more than twice as tall as it is wide. */
const viewport = { width: 400, height: 800 };

await scoped(async (t) => {
  const browser = await launchBrowser(t);
  for (const [store, lang] of Object.entries({ "en-US": "en", "zh-CN": "zh-Hans", "zh-TW": "zh-Hant", vi: "vi" })) {
    const page = await openPhone(t, (await startApp(t, { lang })).url, { browser, viewport, deviceScaleFactor: 2, reducedMotion: "reduce" });
    const listing = join(ROOT, "fastlane/metadata/android", store);
    async function shoot(number, selector) {
      await page.locator(selector).first().waitFor();
      await page.screenshot({ path: join(listing, `images/phoneScreenshots/${number}.png`) });
    }
    await tap(page, "two-players", "start");
    await play(page, OPENING);
    await tap(page, "back", "my-games", "game-menu", "replay");
    await page.getByTestId("scrubber").fill("10");
    await page.locator('[data-fen$=" 6"]').waitFor();
    await tap(page, "play-from-here", "level-5", "start");
    await myTurn(page);
    await drawArtwork(browser, listing, lang, await page.getByTestId("board").screenshot());
    await point(page, "h6").tap();
    await shoot(3, ".target");
    await tap(page, "back", "back", "back");
    await shoot(1, ".home");
    await tap(page, "play-computer");
    await shoot(2, ".levels");
    await tap(page, "back", "two-players", "start");
    await play(page, `${OPENING} h6h3 h9h3 g2e1 a9b9`);
    await page.emulateMedia({ colorScheme: "dark" });
    await tap(page, "more", "resign", "confirm-resign", "review");
    await reviewed(page);
    await shoot(4, '[data-testid="moment"]');
  }
});
