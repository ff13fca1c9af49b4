// The pictures for `scripts/screenshots`. The games are played once, and opened in each language.
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { drawArtwork } from "./artwork.js";
import { advise, reviewed, solve } from "./games.js";
import { PROGRAM, ROOT, fen, folder, launchBrowser, myTurn, openPhone, play, scoped, startApp, tap } from "./harness.js";
import { go, id, see } from "./tour.js";

const REVIEWED = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6h3 h9h3 g2e1 a9b9";
/** A store takes no picture that is more than twice as tall as it is wide. */
const viewport = { width: 400, height: 800 };

const isMate = (position, move) => JSON.parse(execFileSync(PROGRAM, ["judge", "--fen", position, move])).result === "red-wins";

function copyOf(t, data) {
  const copy = folder(t);
  cpSync(data, copy, { recursive: true });
  return copy;
}

/** Data folders whose unfinished game has been reviewed, is one move from a first win, and is under way. */
async function prepare(t, browser) {
  const app = await startApp(t);
  const page = await openPhone(t, app.url, { browser, reducedMotion: "reduce" });
  await tap(page, "two-players", "start");
  await play(page, REVIEWED);
  await tap(page, "more", "resign", "confirm-resign", "review");
  await reviewed(page);
  await go(page, "back undo", ".mine");
  const review = copyOf(t, app.data);

  await go(page, "back experience experience-occasional play-computer level-2 start", ".mine");
  let move = advise(await fen(page));
  while (!isMate(await fen(page), move)) {
    await play(page, move);
    await myTurn(page);
    move = advise(await fen(page));
  }
  const win = copyOf(t, app.data);
  await play(page, move);

  await tap(page, "back", "home-daily");
  await solve(page);
  await go(page, "back play-computer level-5 clock clock-10 start", ".mine");
  while (!(await page.getByTestId("captured-black").count()) || / \d$/.test(await fen(page))) {
    await play(page, advise(await fen(page)));
    await myTurn(page);
  }
  await go(page, "back", ".home");
  await app.kill();
  return { review, win, mate: move, game: app.data };
}

await scoped(async (t) => {
  const browser = await launchBrowser(t);
  const { review, win, mate, game } = await prepare(t, browser);
  for (const [store, lang] of Object.entries({ "en-US": "en", "zh-CN": "zh-Hans", "zh-TW": "zh-Hant", vi: "vi" })) {
    const listing = join(ROOT, "fastlane/metadata/android", store);
    async function open(data, colorScheme) {
      const app = await startApp(t, { lang, data: copyOf(t, data) });
      const page = await openPhone(t, app.url, { browser, viewport, colorScheme, deviceScaleFactor: 2, reducedMotion: "reduce" });
      await see(page, id("continue"));
      return page;
    }
    const shoot = (page, number) => page.screenshot({ path: join(listing, `images/phoneScreenshots/${number}.png`) });

    const playing = await open(game, "light");
    await shoot(playing, 1);
    await go(playing, "continue", ".mine");
    await shoot(playing, 2);
    await drawArtwork(browser, listing, lang, await playing.getByTestId("board").screenshot());

    const winning = await open(win, "light");
    await go(winning, "continue", ".mine");
    await play(winning, mate);
    await shoot(winning, 3);

    const reviewing = await open(review, "dark");
    await tap(reviewing, "continue", "more", "resign", "confirm-resign", "review");
    await reviewed(reviewing);
    await shoot(reviewing, 4);
    await Promise.all([playing, winning, reviewing].map((page) => page.close()));
  }
});
