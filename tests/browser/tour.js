// Walks through every screen. Each file in `screens` is one tour, of an app that is new to it.
import { readdirSync } from "node:fs";
import { folder, launchBrowser, openPhone, plant, startApp, tap } from "./harness.js";

/** Every tour, or those whose names match XIANGQI_SCREENS. */
export const TOURS = readdirSync(new URL("screens", import.meta.url)).filter((name) => name.match(process.env.XIANGQI_SCREENS ?? ""));

/** The selector of a `data-testid`. */
export const id = (name) => `[data-testid="${name}"]`;
export const see = (page, selector) => page.locator(selector).first().waitFor();

/** Taps the controls in `ids`, separated by spaces, and waits for `selector`. */
export async function go(page, ids, selector) {
  await tap(page, ...ids.split(" "));
  await see(page, selector);
}

/**
 * Yields the name and page of each screen on one tour.
 *
 * A tour's `visit` gets the app's page, and `open` for more pages. It yields a name when the app
 * shows a screen, or a name and another page. Its `files` are put in the data folder first.
 */
export async function* stopsOf(t, browser, tour, lang = "en", colorScheme = "light") {
  const open = (url) => openPhone(t, url, { browser, colorScheme, locale: lang, reducedMotion: "reduce" });
  const { visit, files = {} } = await import(`./screens/${tour}`);
  const data = folder(t);
  plant(data, files);
  const app = await startApp(t, { data, lang });
  try {
    const page = await open(app.url);
    for await (const stop of visit(page, open, t)) yield typeof stop === "string" ? [stop, page] : stop;
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await app.kill();
  }
}

export async function* everyScreen(t, lang, colorScheme) {
  const browser = await launchBrowser(t);
  for (const tour of TOURS) yield* stopsOf(t, browser, tour, lang, colorScheme);
}
