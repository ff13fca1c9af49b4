#!/usr/bin/env python3
"""Asks Fairy-Stockfish for a second opinion on the coach's blunders and mate puzzles.

benches/coach.py blunders ROWS   # rows from `xiangqi lab audit-coach --rows ROWS`
benches/coach.py mates crates/coach/data/puzzles.tsv
"""

import argparse
import math
import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

# The coach's thresholds, as lost winning chances.
BLUNDER, MISTAKE, INACCURACY = 0.30, 0.18, 0.10
# The coach's curve gives even odds times e for a lead of about a quarter of a chariot.
CHARIOTS_PER_ODDS = 0.25
MATE = 100_000
LEVEL = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
WITHOUT_CHARIOT = LEVEL.replace("rnbakabnr", "1nbakabnr")


class Peer:
    """A UCI engine whose ranks run from 1 to 10."""

    def __init__(self, path: str) -> None:
        self.process = subprocess.Popen(
            [path], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.send("uci", "setoption name UCI_Variant value xiangqi")
        self.send("setoption name UCI_AnalyseMode value true", "setoption name Contempt value 0")

    def send(self, *commands: str) -> None:
        assert self.process.stdin
        print(*commands, sep="\n", file=self.process.stdin, flush=True)

    def score(self, fen: str, limit: str, only: str = "") -> int:
        """The mover's score in hundredths of a soldier; a mate in n is MATE - n."""
        moves = re.sub(r"\d", lambda rank: str(int(rank[0]) + 1), only)
        self.send(f"position fen {fen}", f"go {limit}" + (f" searchmoves {moves}" if only else ""))
        assert self.process.stdout
        score = 0
        for line in self.process.stdout:
            if line.startswith("bestmove"):
                return score
            if found := re.search(r"score (cp|mate) (-?\d+) nodes", line):
                n = int(found[2])
                score = n if found[1] == "cp" else (MATE if n > 0 else -MATE) - n
        raise SystemExit("the engine ended early")


def blunders(peer: Peer, rows: list[list[str]], nodes: int | None, sample: int) -> bool:
    """Without `nodes`, the peer's three searches share ten times the coach's time for the move."""
    limit = "nodes 300000"
    # Engines differ in scale, so both are measured in chariots.
    scale = CHARIOTS_PER_ODDS * (peer.score(WITHOUT_CHARIOT, limit) - peer.score(LEVEL, limit))

    def chance(score: int) -> float:
        return 0.5 + math.tanh(score / scale / 2) / 2

    found = [row for row in rows if row[0] == "blunder"]
    chosen = random.Random(1).sample(found, min(sample, len(found)))
    losses = []
    for _, fen, played, better, seconds, *_ in chosen:
        limit = f"nodes {nodes}" if nodes else f"movetime {math.ceil(10_000 * float(seconds) / 3)}"
        best = max(peer.score(fen, limit), peer.score(fen, limit, better))
        kept = peer.score(fen, limit, played)
        loss = chance(best) - chance(kept)
        allows_short_mate = kept <= 2 - MATE and loss >= INACCURACY
        losses.append(1.0 if allows_short_mate else loss)
    for name, least in [("a blunder", BLUNDER), ("a mistake or worse", MISTAKE)]:
        agreed = sum(loss >= least for loss in losses)
        print(f"{name}: {agreed} of {len(losses)} ({agreed / len(losses):.1%})")
    return sum(loss >= BLUNDER for loss in losses) >= 0.9 * len(losses)


def mates(peer: Peer, rows: list[list[str]], nodes: int) -> bool:
    right: Counter[int] = Counter()
    wrong = 0
    for fen, line, _, themes in rows:
        if "mate" not in themes:
            continue
        moves = (len(line.split()) + 1) // 2
        # A pruning search may see a longer mate first, so it gets more time until it agrees.
        for effort in (1, 10, 100, 1000):
            found = MATE - peer.score(fen, f"nodes {nodes * effort}")
            if found <= moves:
                break
        if found == moves:
            right[moves] += 1
        else:
            wrong += 1
            print(f"{fen}: mate in {moves}, but the peer scores {MATE - found}", flush=True)
    print(f"right by length: {dict(sorted(right.items()))}; {right.total()} right, {wrong} not")
    return wrong == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["blunders", "mates"])
    parser.add_argument("rows", type=Path)
    parser.add_argument("--engine", default="/usr/games/fairy-stockfish")
    parser.add_argument("--nodes", type=int, help="for each of the peer's searches")
    parser.add_argument("--sample", type=int, default=200, help="how many blunders to check")
    arguments = parser.parse_args()
    rows = [line.split("\t") for line in arguments.rows.read_text().splitlines()]
    peer = Peer(arguments.engine)
    if arguments.check == "blunders":
        passed = blunders(peer, rows, arguments.nodes, arguments.sample)
    else:
        passed = mates(peer, rows, arguments.nodes or 5_000)
    peer.send("quit")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
