"""Measures the reading of records against the Python package cchess, and checks our XQF with it.

    cargo build --release --no-default-features --features lab
    python3 benches/records.py speed|scale|read-back target/release/xiangqi

Times are processor time. Ours include starting the program, and those of cchess do not.
"""

import argparse
import contextlib
import io
import json
import os
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cchess  # type: ignore[import-untyped,import-not-found,unused-ignore]

DATA = Path(os.environ.get("XIANGQI_TEST_DATA", Path(__file__).parents[2] / "shared/data"))
SAMPLES = [
    '[Red "吕钦"] {前言} 1. 炮二平五 马8进7 {屏风马} (1... 炮8平5 2. 马二进三) 2. 马二进三 1-0',
    "3k5/9/9/9/9/9/9/r8/1R7/4K4 b\n1... 车1平2 2. 车八进一",
]


def convert(program: str, record: bytes, *options: str) -> bytes:
    command = [program, "convert", "-", "--to", *options]
    return subprocess.run(command, input=record, capture_output=True, check=True).stdout


def our_time(program: str, file: Path, times: int) -> tuple[float, int, int]:
    """Seconds for one reading, the games read, and the peak memory in KiB."""
    command = [program, "lab", "read-record", str(file), "--times", str(times)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        assert child.stdout
        games = int(child.stdout.read())
        usage = os.wait4(child.pid, 0)[2]
    return (usage.ru_utime + usage.ru_stime) / times, games, usage.ru_maxrss


def their_games(file: Path) -> list[Any]:
    with contextlib.redirect_stdout(io.StringIO()):
        if file.suffix == ".cbl":
            return list(cchess.Game.read_from_lib(str(file))["games"])
        return [cchess.Game.read_from(str(file))]


def their_time(file: Path) -> float:
    start = time.process_time()
    their_games(file)
    return time.process_time() - start


def real_files() -> list[list[str]]:
    table = DATA / "records/expected.tsv"
    return [line.split("\t") for line in table.read_text().splitlines()[1:]]


def speed(program: str, folder: Path) -> None:
    """On each real file of which cchess reads all the games."""
    totals: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for name, games, _, _, _, readers, *_ in real_files():
        file = DATA / "records" / name
        if file.suffix == ".pgn" and "gbk" in name:
            # cchess opens PGN in the locale's encoding, so both programs get a copy in UTF-8.
            text, file = file.read_text("gb18030"), folder / name
            file.write_text(text, "utf-8")
        if "cchess" in readers and len(their_games(file)) == int(games):
            theirs = min(their_time(file) for _ in range(2))
            ours = min(our_time(program, file, 200)[0] for _ in range(2))
            totals[file.suffix].append((theirs, ours))
            totals["all"].append((theirs, ours))
    for kind, pairs in sorted(totals.items()):
        theirs, ours = (sum(column) for column in zip(*pairs, strict=True))
        least = min(a / b for a, b in pairs)
        print(
            f"{kind:5} {len(pairs):2} files: cchess {theirs * 1e3:7.1f} ms, "
            f"ours {ours * 1e3:6.3f} ms, {theirs / ours:.0f} times as fast (least {least:.0f})"
        )


def scale(program: str, folder: Path) -> None:
    """On the master games, repeated to 10,000 and to 100,000."""
    masters = (DATA / "games.tsv").read_bytes().split(b"\n", 1)[1]
    for options in (["pgn"], ["pgn", "--notation", "iccs"], ["dhtmlxq"]):
        record, seconds = convert(program, masters, *options), []
        for count in (10_000, 100_000):
            file = folder / "games"
            with file.open("wb") as out:
                out.writelines([record] * (count // len(masters.splitlines())))
            least, games, memory = min(our_time(program, file, 1) for _ in range(2))
            assert games == count
            seconds.append(least)
            size = file.stat().st_size >> 20
            print(
                f"{' '.join(options)}: {count} games, {size} MiB: {least:.2f} s, {memory >> 10} MiB"
            )
        print(f"  ratio {seconds[1] / seconds[0]:.1f}")


def records_to_write() -> Iterator[tuple[str, bytes]]:
    yield from ((sample, sample.encode()) for sample in SAMPLES)
    if not DATA.exists():
        print(f"skipped: {DATA} is not here, so only the built-in games are checked")
        return
    yield from ((name, (DATA / "records" / name).read_bytes()) for name, *_ in real_files())


def their_nodes(game: Any) -> int:
    """The moves of all lines."""
    count, waiting = 0, [game.first_move] if game.first_move else []
    while waiting:
        move = waiting.pop()
        count += 1
        waiting += [linked for linked in (move.next_move, move.sibling_next) if linked]
    return count


def read_back(program: str, folder: Path) -> None:
    """The start, the main line and the size of the tree must all come back."""
    file, count = folder / "game.xqf", 0
    for name, record in records_to_write():
        file.write_bytes(convert(program, record, "xqf", "--game", "1"))
        ours = json.loads(convert(program, record, "json", "--game", "1"))[0]
        (theirs,) = their_games(file)
        assert theirs.init_board.to_fen().split()[0] == ours["start"].split()[0], name
        assert (theirs.dump_iccs_moves() or [[]])[0] == ours["moves"], name
        assert their_nodes(theirs) == ours["nodes"] - ours["unplayable"], name
        count += 1
    print(f"cchess read back all {count} XQF files")


def main() -> None:
    tasks = {"speed": speed, "scale": scale, "read-back": read_back}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("program")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        tasks[arguments.task](arguments.program, Path(folder))


if __name__ == "__main__":
    main()
