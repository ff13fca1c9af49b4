// The longest that each kind of message can be, put together from a language's own files.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./harness.js";

/** The messages that can fill each argument. Any other that is no figure or move is a piece's name. */
const FILLERS = {
  deed: /^deed-(?!named)/,
  why: /^(coach-(allows|ends.*)|flaw-.*|two-sentences)$/,
  second: /^lapse-in-all$/,
  opponent: /^side-/,
  ruling: /^ruling$/,
  outcome: /^outcome-/,
  reason: /^reason-/,
  side: /^side-/,
  loser: /^(opponent-computer|result-friend)$/,
  name: /^mate-name-/,
  how: /^mate-how-/,
  cause: /^cause-(full|read-only|in-use|no-folder|other)$/,
};

const longestOf = (texts) => texts.reduce((a, b) => (b.length > a.length ? b : a));

/** Returns a function from a pattern of ids to the longest of those messages. */
export function longestIn(lang) {
  const folder = join(ROOT, "assets/locales", lang);
  const source = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8")).join("");
  const messages = new Map([...source.matchAll(/^([a-z][\w-]*) =(.*(?:\n +.*)*)/gm)].map(([, id, text]) => [id, text]));
  const move = { en: "C2=5", vi: "Xt.4" }[lang] ?? "炮二平五";

  function fill(name, id) {
    if (name === "loser" && id.startsWith("lapse-")) return longest(FILLERS.side);
    if (FILLERS[name]) return longest(FILLERS[name]);
    if (name === "first" && id === "two-sentences") return longest(/^lapse-(?!in-all)/);
    if (/^(move|first|reply)$/.test(name)) return move;
    if (name === "moves" && /^(coach|hint)-/.test(id)) return longest(/^coach-moves$/);
    if (/^(moves|count|seconds|level|rating)$/.test(name)) return "120";
    if (name === "file") return "8";
    const piece = longest(/^piece-(red|black)-/);
    if (id === "piece-on-file" || /^(kind|gives|item|rest)$/.test(name)) return piece;
    // Two pieces for one, which is as involved as the exchanges that the coach words get.
    if (name === "wins" || name === "bare") return longest(id.startsWith("deed-") ? /^spoils$/ : /^spoils-and$/);
    return longest(/^piece-on-file$/);
  }

  function longest(pattern) {
    const found = [...messages].filter(([id]) => pattern.test(id));
    const variants = found.flatMap(([id, text]) => text.split("\n").filter((line) => !/->$|^\s*\}$/.test(line)).map((line) => [id, line.replace(/^\s*\*?\[\w+\]/, "").trim()]));
    return longestOf(variants.map(([id, text]) => text.replace(/\{ \$(\w+) \}/g, (_, name) => fill(name, id))));
  }
  return longest;
}

/** Runs in the page: puts `text` in place of the last text in an element. */
export function reword([selector, text]) {
  const walker = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  nodes.filter((node) => node.data.trim()).pop().data = text;
}
