#!/usr/bin/env python3
"""Asks Fairy-Stockfish for a second opinion on the coach's mate puzzles.

benches/coach.py crates/coach/data/puzzles.tsv
"""

import argparse
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

MATE = 100_000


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

    def score(self, fen: str, limit: str) -> int:
        """The mover's score in hundredths of a soldier; a mate in n is MATE - n."""
        self.send(f"position fen {fen}", f"go {limit}")
        assert self.process.stdout
        score = 0
        for line in self.process.stdout:
            if line.startswith("bestmove"):
                return score
            if found := re.search(r"score (cp|mate) (-?\d+) nodes", line):
                n = int(found[2])
                score = n if found[1] == "cp" else (MATE if n > 0 else -MATE) - n
        raise SystemExit("the engine ended early")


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
    parser.add_argument("rows", type=Path)
    parser.add_argument("--engine", default="/usr/games/fairy-stockfish")
    parser.add_argument("--nodes", type=int, default=5_000, help="for each of the peer's searches")
    arguments = parser.parse_args()
    rows = [line.split("\t") for line in arguments.rows.read_text().splitlines()]
    peer = Peer(arguments.engine)
    passed = mates(peer, rows, arguments.nodes)
    peer.send("quit")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
