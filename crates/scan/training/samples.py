"""Draws the whole boards in `../drawings`, which the tests read. No network learns from them."""

import math
import random
import sys
from pathlib import Path

import cv2
import numpy as np
import pieces
from characters import Glyphs
from paint import Image, cover, flat, hsv
from PIL import Image as Pillow

FOLDER = Path(__file__).parent.parent / "drawings"
CHARACTERS = dict(zip("KABNRCPkabnrcp", "帥仕相傌俥炮兵將士象馬車砲卒"))
PITCH, SIDE = 56, 700
# Where the point in the top left corner is.
LEFT, TOP = 126, 98
ORIENTATION = 0x0112


def look(colouring: int, body: Image, ink: Image, ring: float) -> pieces.Style:
    return pieces.Style(colouring, body, ink, body * 0.8, [(ring, 0.06, ink)], 0.62, 0, 0, 0)


def board(glyphs: Glyphs, fen: str, colour: Image, looks: list[pieces.Style], solid: bool) -> Image:
    picture, ink = flat(SIDE, colour), (colour * 0.25).tolist()
    lines = [((0, y), (8, y)) for y in range(10)] + [((x, 0), (x, 9)) for x in (0, 8)]
    lines += [((x, y), (x, y + 4)) for x in range(1, 8) for y in (0, 5)]
    lines += [((x, y), (8 - x, y + 2)) for x in (3, 5) for y in (0, 7)]
    for ends in lines:
        cv2.line(picture, *((LEFT + x * PITCH, TOP + y * PITCH) for x, y in ends), ink, 2)
    for y, rank in enumerate(fen.split("/")):
        letters = "".join("." * int(c) if c.isdigit() else c for c in rank)
        for x, letter in enumerate(letters):
            if letter == ".":
                continue
            style = looks[letter.islower()]
            left, top = (random.randint(-4, 4) * solid - 32 for _ in range(2))
            left, top = left + LEFT + x * PITCH, top + TOP + y * PITCH
            for lean in range(9 * solid):
                wall = picture[top : top + 64, left + lean : left + lean + 64]
                cover(wall, style.wall, pieces.disc(1))
            left += 9 * solid
            glyph = random.choice(glyphs.printed[CHARACTERS[letter]][:6])
            face = pieces.face(style, glyph, random.uniform(0, math.tau) * solid)
            cover(picture[top : top + 64, left : left + 64], face, pieces.disc(1))
    return picture


def pillow(picture: Image) -> Pillow.Image:
    return Pillow.fromarray((np.clip(picture, 0, 1) * 255).astype(np.uint8))


def main(work: Path) -> None:
    random.seed(1)
    np.random.seed(1)
    glyphs = Glyphs(work / "node_modules")
    fens = dict(line.split("\t") for line in (FOLDER / "positions.tsv").read_text().splitlines())
    white, ivory, black, red = hsv(0, 0, 1), hsv(45, 0.12, 0.96), hsv(0, 0, 0.1), hsv(0, 0.85, 0.75)

    # From beside the board and at a slant, by a camera that was held upright.
    looks = [look(0, ivory, red, 0.88), look(1, ivory, hsv(150, 0.8, 0.3), 0.88)]
    above = board(glyphs, fens["photo.jpg"], hsv(36, 0.55, 0.82), looks, True)[40:660, 66:634]
    corners = np.array([(0, 0), (568, 0), (568, 620), (0, 620)], np.float32)
    seen = np.array([(30, 560), (170, 120), (640, 90), (770, 500)], np.float32)
    view = cv2.getPerspectiveTransform(corners, seen)
    photo = cv2.warpPerspective(above, view, (800, 600), borderValue=(0.3, 0.32, 0.3))
    exif = Pillow.Exif()
    exif[ORIENTATION] = 6
    pillow(photo).rotate(90, expand=True).save(FOLDER / "photo.jpg", quality=70, exif=exif)

    # Black's player is at the bottom.
    looks = [look(0, red, ivory, 0.9), look(2, black, ivory, 0.9)]
    screen = board(glyphs, fens["screenshot.webp"][::-1], hsv(140, 0.2, 0.8), looks, False)
    pillow(screen[:, 80:620]).save(FOLDER / "screenshot.webp", quality=70)

    looks = [look(1, white, black, 1), look(2, black, white, 1)]
    page = pillow(board(glyphs, fens["diagram.png"], white, looks, False))
    page.convert("L").resize((420, 420)).save(FOLDER / "diagram.png", optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
