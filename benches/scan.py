#!/usr/bin/env python3
"""scan.py PROGRAM [FOLDER]: how well and how fast `xiangqi scan` reads. Needs Pillow.

FOLDER holds real pictures and their `pictures.tsv`, with the columns file, kind and fen, and for
those with no FEN, corners. The time is of our own drawing, as a camera's 12-megapixel JPEG.
"""

import csv
import json
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageChops, ImageOps

DRAWING = Path(__file__).parent.parent / "crates/scan/drawings/photo.jpg"


def scan(program: str, path: Path) -> Any:
    run = subprocess.run([program, "scan", path, "--json"], capture_output=True, check=False)
    return json.loads(run.stdout) if run.returncode == 0 else None


def points(fen: str) -> dict[str, str]:
    ranks = fen.split()[0].split("/")
    rows = ["".join("." * int(c) if c.isdigit() else c for c in rank) for rank in ranks]
    return {f"{f}{9 - y}": c for y, row in enumerate(rows) for f, c in zip("abcdefghi", row)}


def area(corners: list[complex]) -> float:
    """Negative if they go anticlockwise."""
    return sum((a.conjugate() * b).imag for a, b in pairwise([*corners, corners[0]])) / 2


def fills_outline(report: Any, labelled: str) -> bool:
    """The labels are the board's edge, so a grid that is off by a row crosses it."""
    shares = [100 * float(number) for number in labelled.split()]
    outline = [complex(x, y) for x, y in zip(shares[::2], shares[1::2])]
    grid = [complex(x, y) for x, y in report["corners"]]
    sides = list(pairwise([*outline, outline[0]]))
    is_inside = all(area([a, b, corner]) * area(outline) > 0 for a, b in sides for corner in grid)
    return is_inside and abs(area(grid)) > 0.7 * abs(area(outline))


def accuracy(program: str, folder: Path) -> None:
    count: Counter[str] = Counter()
    most_ringed = 0
    with (folder / "pictures.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    for row in rows:
        report = scan(program, folder / row["file"])
        if not row["fen"]:
            count["grids"] += 1
            count["grids found"] += bool(report and fills_outline(report, row["corners"]))
            continue
        read = points(report["fen"]) if report else {}
        wrong = {point for point, piece in points(row["fen"]).items() if read.get(point) != piece}
        ringed = set(report["doubtful"] if report else [])
        kind = "photos" if row["kind"] == "photo" else "screenshots and diagrams"
        count[kind] += 1
        count[f"{kind} read exactly"] += not wrong
        count[f"{kind} with at most two points wrong"] += len(wrong) <= 2
        count["wrong points"] += len(wrong)
        count["wrong points ringed"] += len(wrong & ringed)
        count["right points ringed"] += len(ringed - wrong)
        most_ringed = max(most_ringed, len(ringed - wrong))
        if wrong or ringed:
            print(f"{row['file']}: wrong {sorted(wrong)}, ringed {sorted(ringed)}")
    for measure, number in sorted(count.items()):
        print(f"{measure}: {number}")
    print(f"most right points ringed in one picture: {most_ringed}")


def speed(program: str) -> None:
    size = (4032, 3024)
    photo = ImageOps.exif_transpose(Image.open(DRAWING)).resize(size)
    grain = Image.effect_noise(size, 6).convert("RGB")
    pictures = {
        "a board": ImageChops.add(photo, grain, offset=-128),
        "no board": ImageChops.add(Image.new("RGB", size, "tan"), grain, offset=-128),
    }
    with TemporaryDirectory() as folder:
        for name, picture in pictures.items():
            path = Path(folder) / "photo.jpg"
            picture.save(path, quality=92)
            # A child of this process would start with its memory.
            command = ["/usr/bin/time", "--format=%U %S %M", program, "scan", str(path)]
            runs = [subprocess.run(command, capture_output=True, check=False) for _ in range(5)]
            figures = [[float(n) for n in run.stderr.splitlines()[-1].split()] for run in runs]
            seconds = sorted(user + system for user, system, _ in figures)[2]
            memory = max(kilobytes for _, _, kilobytes in figures) / 1000
            print(
                f"12 megapixels, {path.stat().st_size / 1e6:.1f} MB, {name}: "
                f"exit {runs[0].returncode}, {seconds:.2f} s, {memory:.0f} MB"
            )


if __name__ == "__main__":
    if len(sys.argv) > 2:
        accuracy(sys.argv[1], Path(sys.argv[2]))
    speed(sys.argv[1])
