"""Shows that a record past each limit is refused within two seconds, under a cap of 256 MB.

    cargo build --release --no-default-features
    python3 benches/limits.py target/release/xiangqi [COLLECTION...]

Each COLLECTION is then converted under the same cap. Times are processor time.
"""

import argparse
import itertools
import multiprocessing
import os
import struct
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

MIB = 1 << 20
CAP = 256 * MIB
SECONDS = 2
SHUFFLE = ["h0g2 ", "h9g7 ", "g2h0 ", "g7h9 "]

Maker = Callable[[Path], None]


def shuffle(plies: int, after: str = "") -> str:
    return "".join(move + after for move in itertools.islice(itertools.cycle(SHUFFLE), plies))


def long_file(path: Path) -> None:
    with path.open("wb") as out:
        out.truncate(256 * MIB + 1)


def archive_of_blanks(path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("games.pgn", b" " * (256 * MIB + 1))


def archive_of_many(path: Path) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for number in range(200_001):
            archive.writestr(f"{number}.txt", "h2e2")


def library(size: int, path: Path) -> None:
    """A compressed CBL of one record that fills it."""
    start = bytes(5 * 4 + 38) + struct.pack("<3I", 1, 0, size - 66)
    header = b"CCBridge" + struct.pack("<3I", 21, 1, size)
    path.write_bytes(header + zlib.compress(start.ljust(size, b"\0")))


def text(make: Callable[[], str]) -> Maker:
    def write(path: Path) -> None:
        path.write_text(make(), "utf-8")

    return write


# Each input, and the words of its refusal.
CASES: list[tuple[str, Maker, str]] = [
    ("A file of 256 MiB and a byte", long_file, "MiB in a file"),
    ("A ZIP that inflates past 256 MiB", archive_of_blanks, "once unpacked"),
    ("A CBL that inflates past 256 MiB", partial(library, 256 * MIB + 1), "once unpacked"),
    ("A CBL with a game of 250 MiB", partial(library, 250 * MIB), "for one game"),
    ("A ZIP of 200,001 files", archive_of_many, "files in an archive"),
    ("200,001 games of one move", text(lambda: "h2e2 *\n" * 200_001), "games, or as many"),
    ("A comment that is open for 100 MiB", text(lambda: "h2e2 {" + "a " * 50 * MIB), "one game"),
    ("100 MiB of prose", text(lambda: "Not a game.\n" * (100 * MIB // 12)), "one game"),
    ("A game of a million plies", text(lambda: shuffle(1_000_000)), "moves in a game"),
    ("A line of 2,001 plies", text(lambda: shuffle(2001)), "moves in one line"),
    ("1,001 nested variations", text(lambda: "h2e2 " + "(c3c4 " * 1001), "nested"),
    ("251 variations on a move", text(lambda: "h2e2 " + "(c3c4)" * 251), "on one move"),
    ("100,000 tags", text(lambda: '[A "b"]\n' * 100_000), "tags in a game"),
    ("A tag of a megabyte", text(lambda: f'[Red "{"a" * MIB}"] h2e2'), "in a tag"),
    ("A comment of 100 KB", text(lambda: f"h2e2 {{{'车a' * 25_000}}}"), "in a comment"),
    ("4 MB of comments", text(lambda: shuffle(400, f"{{{'a' * 10_000}}}")), "the comments"),
]


def convert(program: str, file: Path) -> tuple[int, str, float, float]:
    """The exit status, the last line on standard error, the seconds, and the peak memory in MiB."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as errors:
        child = os.posix_spawnp(
            "prlimit",
            ["prlimit", f"--as={CAP}", program, "convert", str(file), "--to", "fen"],
            os.environ,
            file_actions=[
                (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
                (os.POSIX_SPAWN_DUP2, errors.fileno(), 2),
            ],
        )
        _, status, usage = os.wait4(child, 0)
        errors.seek(0)
        last = "".join(errors.read().splitlines()[-1:])
    seconds = usage.ru_utime + usage.ru_stime
    return os.waitstatus_to_exitcode(status), last, seconds, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("collections", nargs="*", type=Path)
    arguments = parser.parse_args()
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "record"
        for name, make, words in CASES:
            # In a process of its own, since a child's peak memory starts from its parent's.
            maker = multiprocessing.get_context("fork").Process(target=make, args=[file])
            maker.start()
            maker.join()
            status, message, seconds, memory = convert(arguments.program, file)
            is_refused = status == 1 and words in message and seconds < SECONDS
            failures += not is_refused
            verdict = "" if is_refused else f"  FAILED with status {status}: {message}"
            print(f"{name:38} {seconds:5.2f} s {memory:4.0f} MiB{verdict}")
    for collection in arguments.collections:
        status, _, seconds, memory = convert(arguments.program, collection)
        failures += status not in (0, 1)
        print(f"{collection.name:38} {seconds:5.2f} s {memory:4.0f} MiB  status {status}")
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
