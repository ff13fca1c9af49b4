// Games for tests to play.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PROGRAM, ROOT, START, fen, myTurn, openPhone, play, startApp, tap } from "./harness.js";

const PUZZLES = readFileSync(join(ROOT, "crates/coach/data/puzzles.tsv"), "utf8").split("\n");

export const LADDER = readFileSync(join(ROOT, "crates/coach/data/ladder.tsv"), "utf8").trim().split("\n").map((row) => {
  const [topic, , line] = row.split("\t");
  return { topic, line: line.split(" ") };
});

export const MATE_IN_FIVE = "3k1a3/2P1a1R2/2P1b4/5N3/9/9/2C6/9/2r4r1/5K3 w";

/** A mate that either chariot may begin, a whole game, and a draw. */
export const BOOK = `[Title "Two chariots"]
[FEN "4k4/9/9/9/9/9/9/9/9/RR1K5 w"]
1. a0a8 e9f9 2. b0b9 1-0

[Event "Cup"]
1. C2=5 *

[Title "All the guards"]
[FEN "4k4/9/9/r8/9/9/9/4B4/4A4/2BAK4 w"]
1. e0f0 1/2-1/2
`;

/** As `progress.json` holds it: the cannon takes a soldier that a horse guards. */
// Level 1 against itself. Its deep review takes several seconds.
export const LONG_GAME = "b2e2 h9g7 g3g4 b7d7 b0c2 b9c7 a0b0 c6c5 b0b6 c9e7 b6c6 a9c9 h2h5 h7h8 i0i2 e6e5 c0a2 d7d5 h5d5 i9i8 d5d6 g7e6 d6d3 c7e8 c6c9 e7c9 e2e5 h8h9 d3d2 c5c4 a2c4 h9h7 c4e2 g9i7 d2d4 a6a5 d4e4 c9e7 e4e6 i7g9 e5e7 g9e7 e6e8 h7h5 e8h8 i8h8 e2c0 f9e8 i2e2 h5e5 c3c4 e5e2 i3i4 e2h2 e3e4 h2h3 h0g2 h3h2 c0a2 h2c2 g4g5 e7g5 g2e3 c2b2 e4e5 b2e2 g0e2 h8h0 e2c0 h0h5 e5e6 h5h2 e6d6 h2h1 d6e6 h1h7 e6f6 h7h6 f6g6 h6g6";

export const OWN_MISTAKE = { fen: "r1bakabnr/9/1cn4c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR w - - 2 2", played: "e2e6", best: "h0g2", streak: 0, due: 0 };

/** Red's doubled cannons mate on the fourth move. */
export const QUICK_MATE = "h2e2 a6a5 e2e6 a5a4 b2b4 a4a3 b4e4";

/** The second game has a variation and a comment with markup; the third has an illegal move. */
export const COLLECTION = `[Event "Spring cup"]
[Red "甲"]
[Black "乙"]
1. 炮二平五 马８进７ 2. 马二进三 车９平８ 1-0

[Event "Club <i>night</i>"]
[Red "An"]
[Black "Bình"]
1. C2=5 {<img src=x onerror=alert(1)> & more} H8+7 (1... C8=5 2. H2+3) 2. C5+4 H7+5 0-1

[Event "Misprint"]
1. C2=5 H8+7 2. H8+6 *
`;

/** Red's name is 王 in GBK, and 卼 in Big5. */
export const AMBIGUOUS = Buffer.from('[Red "\xcd\xf5"]\n[Black "An"]\n1. h2e2 *\n', "latin1");

export const PAGE_OF_TEXT = `[Title "Preface"]
[Content "Text"]
{Study the endings first, for they show what each piece can do alone.
學棋先學殘局，殘局之中見子力的本性。} *
`;

/**
 * The files of so many games in which the player, as Red, gives a cannon for a soldier. All but the
 * last have a review.
 */
export function ownGames(count) {
  const game = (number) => {
    const [outcome, loss] = [["black-wins", "draw", "red-wins"][number % 3], 480 - 30 * number];
    const evidence = [[2, ["h0g2 i9h9", null], ["g7e6 h0g2 i9h9 i0h0", null]]];
    const review = { best: "h2e2 h9g7 h0g2 g7e6", grades: ["best", "best", "blunder", "best"], chances: [520, 520, 520 - loss, 520 - loss], losses: [0, 0, loss, 0], evidence, deep: true };
    const table = { seats: ["human", { computer: 1 + (number % 2) }], ply: 4, start_ply: 0, limit: "fifty", clock: null, ruling: { outcome, reason: outcome === "draw" ? "agreement" : "resignation" }, flipped: false, casual: true, ignores_repetition: false };
    const [id, time] = [`own-${number}`, 1.7e9 + 86400 * number];
    const stored = { version: 2, id, created: time, updated: time, tags: [], outcome, table, start: START, lines: [{ from: 0, moves: "h2e2 h9g7 e2e6 g7e6" }], review: number < count - 1 ? review : undefined };
    return [`games/${id}.json`, JSON.stringify(stored)];
  };
  return Object.fromEntries(Array.from({ length: count }, (_, number) => game(number)));
}

/** A ZIP of these files, by their paths. */
export function zip(files) {
  const script = `import json, sys, zipfile
with zipfile.ZipFile(sys.stdout.buffer, "w") as out:
    for name, text in json.load(sys.stdin).items(): out.writestr(name, text)`;
  return execFileSync("python3", ["-c", script], { input: JSON.stringify(files) });
}

/** A strong move, from the program's own engine. */
export function advise(fen) {
  const input = `uci\nposition fen ${fen}\ngo nodes 20000\n`;
  return execFileSync(PROGRAM, ["engine"], { input, encoding: "utf8" }).match(/bestmove (\w{4})/)[1];
}

export async function twoPlayers(t, options) {
  const page = await openPhone(t, (await startApp(t)).url, options);
  await tap(page, "two-players", "start");
  await page.getByTestId("board").waitFor();
  return page;
}

/** From My games, imports a file through the browser's own file chooser. */
export async function importFile(page, name, content) {
  const chooser = page.waitForEvent("filechooser");
  await tap(page, "import", "import-file");
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

/** Taps the controls in turn, and returns the file that the browser is given. */
export async function download(page, ...ids) {
  const started = page.waitForEvent("download");
  await tap(page, ...ids);
  return readFileSync(await (await started).path());
}

/** Plays the stored solution of the puzzle on the board. */
export async function solve(page) {
  await myTurn(page);
  const shown = await fen(page);
  const line = PUZZLES.find((row) => row.startsWith(`${shown}\t`))?.split("\t")[1] ?? "";
  await playLine(page, line.split(" "));
  await page.getByTestId("practice-next-puzzle").waitFor();
}

/** Plays every other move of a line, each when the opponent has answered. */
export async function playLine(page, line) {
  for (const move of line.filter((_, ply) => ply % 2 === 0)) {
    await myTurn(page);
    await play(page, move);
  }
}

/** From Home, types a position into the editor and has it solved. */
export async function solveFen(page, position) {
  await tap(page, "set-up", "more", "type-fen");
  await page.getByTestId("fen").fill(position);
  await page.getByTestId("fen").press("Enter");
  await page.locator(`[data-fen^="${position}"]`).waitFor();
  await tap(page, "solve");
}

/** Waits for a review's deep pass, which is slow in a debug build beside other tests. */
export const reviewed = (page) => page.getByTestId("accuracy").waitFor({ timeout: 180_000 });

/** Scrolls to `row` and opens its board. Returns where the row stood, and where it stands after Back. */
export async function placesAroundVisit(page, row) {
  await row.scrollIntoViewIfNeeded();
  const before = await row.boundingBox();
  await row.tap();
  await page.getByTestId("board").waitFor();
  await tap(page, "back");
  return [before, await row.boundingBox()];
}
