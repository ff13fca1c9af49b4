"""The characters on pieces, in many hands: from fonts, and written stroke by stroke."""

import json
import random
import re
from itertools import pairwise
from pathlib import Path
from random import uniform

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from paint import Image, blurred, chance, clouds, either_way
from PIL import Image as Pillow
from PIL import ImageDraw, ImageFont

# In the order of the reader's outputs, which `src/faces.rs` repeats.
PIECES = "帥帅將将仕士相象馬马傌車车俥炮砲包兵卒"
# What else is written on and around boards.
OTHERS = "楚河漢汉界棋中國国大王一二三四五六七八九观不语真君子起手無回丈夫123456789ABCGHKPRSTX"
SIZE = 64
# Red's forms with the radical 亻. Its simplified ones are read as the same.
WITH_RADICAL = [("俥", "車"), ("傌", "馬"), ("俥", "车"), ("傌", "马")]
# Forms that carvers take from the running and clerical hands, and that no open font has. Each stroke
# is a list of x and y, from 0 to 99.
CARVED = {
    "卒": [
        "44 4 52 14|24 26 76 22|36 32 24 52|32 42 42 50|68 28 56 48|62 40 76 48|4 64 96 60|50 30 50 99",
        "48 2 50 16|22 22 78 20|38 28 26 48 42 42|66 26 56 44 74 46|6 60 94 58|50 22 50 98",
        "50 4 50 18|16 22 84 22|34 28 16 50|34 36 46 48|66 28 54 48|66 36 84 50|2 68 98 68|50 50 50 96",
    ],
    "兵": [
        "62 4 32 20|32 20 34 58|36 36 72 30|58 34 54 58|4 66 96 58 60 70|38 74 20 94|62 74 82 94",
        "58 4 34 18 36 56|38 34 68 30 54 38 52 56|6 64 90 56|42 68 24 92 62 74 80 92",
        "72 10 28 18|28 18 28 60|28 36 80 36|62 36 62 60|2 62 98 62|38 72 14 90|62 72 88 90",
    ],
    "馬": [
        "30 8 28 56|32 12 74 8|32 26 68 23|32 40 68 37|52 12 50 54|28 56 86 52 82 82 68 96 58 88|10 80 64 70",
        "24 10 24 58|24 10 82 10|24 26 76 26|24 42 76 42|52 10 52 58|24 58 90 58 88 86 72 94|14 72 6 90|30 72 30 86|48 72 50 86|64 70 68 82",
    ],
    "車": [
        "28 20 72 15|24 34 30 62|26 35 76 30 70 60|32 48 68 45|30 62 70 59|4 78 96 72|50 0 50 99",
        "16 18 84 18|22 34 22 62|22 34 78 34 78 62|22 48 78 48|22 62 78 62|0 78 99 78|50 4 50 96",
    ],
    "象": [
        "46 2 26 20|42 10 64 8 50 24|24 26 30 44|26 27 76 22 70 40 30 44|52 26 44 44 14 62|42 48 56 66 54 92 42 96 36 88|46 60 14 78|52 70 12 94|78 48 58 62|58 62 74 80 98 88",
    ],
    "將": [
        "12 22 14 44 30 40|32 2 32 98|4 62 32 56|18 60 8 86|68 2 48 26|64 12 86 10 50 50|56 26 64 34|42 60 98 56|78 42 78 94 64 88|54 70 60 80",
    ],
}

SYSTEM_FONTS = [
    "truetype/smiley-sans/SmileySans-Oblique.ttf",
    "truetype/cwtex/*.ttf",
    "truetype/aoyagi-*/*.ttf",
    "truetype/cns11643/TW-Kai-98_1.ttf",
    "truetype/wqy/wqy-zenhei.ttc",
    "truetype/kouzan-mouhitsu/kouzan-*.ttf",
    "truetype/arphic*/*kai*.tt?",
    "truetype/arphic/uming.ttc",
    "truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf",
    "opentype/noto/NotoS*CJK-Bold.ttc",
    "opentype/noto/NotoS*CJK-Regular.ttc",
]
PACKAGED_FONTS = ["*/files/*-chinese-simplified-400-*.woff", "*/files/*-japanese-400-*.woff"]
# Real sets are mostly brushed, so these fonts count twice.
BRUSHED = "kouzan|ma-shan|zhi-mang|yuji|tw-kai"


def _boxed(mask: Image, width: int = SIZE - 12, height: int = SIZE - 12) -> Image:
    """The ink alone, stretched to a size. A flat or a thin character stays somewhat so."""
    x, y, w, h = cv2.boundingRect((mask > 0.3).astype(np.uint8))
    width, height = round(width * min(1, w / h) ** 0.5), round(height * min(1, h / w) ** 0.5)
    ink = cv2.resize(mask[y : y + h, x : x + w], (width, height), interpolation=cv2.INTER_AREA)
    boxed = np.zeros((SIZE, SIZE), np.float32)
    top, left = (SIZE - height) // 2, (SIZE - width) // 2
    boxed[top : top + height, left : left + width] = ink
    return boxed


def _printed(path: Path) -> dict[str, Image]:
    known = TTFont(path, fontNumber=0, lazy=True).getBestCmap()
    font = ImageFont.truetype(path, 96)
    masks = {}
    for character in PIECES + OTHERS:
        if ord(character) in known:
            page = Pillow.new("L", (160, 160))
            ImageDraw.Draw(page).text((80, 80), character, 255, font, anchor="mm")
            if page.getbbox():
                masks[character] = _boxed(np.asarray(page, np.float32) / 255)
    # Few fonts have the forms with the radical 亻, which 仕 lends.
    for character, base in WITH_RADICAL:
        if character not in masks and base in masks and "仕" in masks:
            joined = np.zeros((SIZE, SIZE), np.float32)
            joined[:, :23] = masks["仕"][:, :23]
            body = cv2.resize(masks[base], (44, SIZE), interpolation=cv2.INTER_AREA)
            joined[:, 18:62] = np.maximum(joined[:, 18:62], body)
            masks[character] = joined
    return masks


def _strokes(folder: Path) -> dict[str, list[list[Image]]]:
    """For each form of a character, the middle line of each stroke, in the order of writing, in a square of side 1."""

    def read(character: str) -> list[Image]:
        medians = json.loads((folder / f"{character}.json").read_text())["medians"]
        return [_evenly(np.array([(x, 900 - y) for x, y in line]) / 1024) for line in medians]

    def carved(form: str) -> list[Image]:
        lines = [np.array(line.split(), np.float32).reshape(-1, 2) for line in form.split("|")]
        return [_evenly(0.1 + line / 125) for line in lines]

    forms = {c: [read(c), *map(carved, CARVED.get(c, []))] for c in PIECES if c not in "俥傌"}
    for character, base in WITH_RADICAL:
        for form in forms[base]:
            body = [line * (0.72, 1) + (0.27, 0) for line in form]
            forms.setdefault(character, []).append(forms["仕"][0][:2] + body)
    return forms


def _evenly(line: Image) -> Image:
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(line, axis=0), axis=1))])
    steps = np.linspace(0, along[-1], max(4, int(along[-1] * 18)))
    return np.stack([np.interp(steps, along, line[:, axis]) for axis in (0, 1)], 1)


def _written(strokes: list[Image]) -> Image:
    """One writing of a character: regular, running (strokes join) or clerical (flat, flaring)."""
    page = np.zeros((160, 160), np.uint8)
    running, clerical = chance(0.45), chance(0.3)
    weight, unrest = uniform(5, 12) * (9 / (len(strokes) + 2)) ** 0.3, uniform(0.008, 0.034)
    contrast, swell = uniform(-0.15, 0.4), uniform(0, 0.55)
    rise = -0.1 if clerical else uniform(-0.06, 0.14)
    last = None
    for stroke in strokes:
        middle = stroke.mean(0)
        bend = np.linspace(-1, 1, len(stroke))[:, None]
        line = middle + (stroke - middle) * uniform(0.8, 1.3)
        line = line + np.random.normal(0, unrest, 2) + bend * np.random.normal(0, unrest * 0.7, 2)
        line = line + (bend**2 - 0.5) * np.random.normal(0, unrest, 2)
        line[:, 1] -= rise * (line[:, 0] - 0.5)
        if running and len(line) > 6:
            line[1:-1] = (line[:-2] + line[1:-1] + line[2:]) / 3
        points = [(int(x), int(y)) for x, y in line * 128 + 16]
        if running and last and chance(0.4) and np.hypot(*np.subtract(last, points[0])) < 60:
            cv2.line(page, last, points[0], 255, max(1, int(weight * uniform(0.2, 0.7))))
        first, final = (1 + either_way(swell) for _ in range(2))
        if clerical and points[-1][0] - points[0][0] > 55:
            final = uniform(1.2, 1.8)
        for index, (a, b) in enumerate(pairwise(points)):
            level = abs(b[0] - a[0]) > 2 * abs(b[1] - a[1])
            width = weight * (first + (final - first) * index / len(points))
            cv2.line(page, a, b, 255, max(2, round(width * (1 - contrast * level))))
        last = points[-1]
    return _boxed(page.astype(np.float32) / 255)


class Glyphs:
    def __init__(self, packages: Path) -> None:
        system, packaged = Path("/usr/share/fonts"), packages / "@fontsource"
        paths = [path for pattern in SYSTEM_FONTS for path in sorted(system.glob(pattern))]
        paths += [path for pattern in PACKAGED_FONTS for path in sorted(packaged.glob(pattern))]
        fonts = []
        for path in paths:
            fonts += [_printed(path)] * (2 if re.search(BRUSHED, path.name.lower()) else 1)
        self.printed = {c: [font[c] for font in fonts if c in font] for c in PIECES + OTHERS}
        self.strokes = _strokes(packages / "hanzi-writer-data")
        self.grid = np.mgrid[:SIZE, :SIZE].astype(np.float32)

    def other(self) -> Image:
        return random.choice(self.printed[random.choice(OTHERS)])

    def plain(self) -> Image:
        return random.choice(self.printed[random.choice(PIECES)])

    def varied(self, character: str) -> Image:
        """The character as no font has it: bent, and made heavier or lighter."""
        if chance(0.4):
            mask = _written(random.choice(self.strokes[character]))
        else:
            mask = random.choice(self.printed[character])
        y, x = self.grid
        bend, bumps = uniform(0, 3.2), random.randint(3, 6)
        # Carvers swell a character to fill its circle.
        swell = 1 + uniform(-0.05, 0.22) * (((x - 32) ** 2 + (y - 32) ** 2) / 900 - 0.8)
        across = 32 + (x - 32) * swell + bend * clouds(SIZE, bumps, bumps)
        down = 32 + (y - 32) * swell + bend * clouds(SIZE, bumps, bumps)
        across += either_way(0.14) * (y - 32)
        down += either_way(0.16) * (x - 32)
        mask = cv2.remap(mask, across, down, cv2.INTER_LINEAR)
        if chance(0.7):
            # The more ink there is already, the less is added.
            edge = np.clip(uniform(0.5, 1.7) * float(mask.mean()), 0.12, 0.55)
            edge = edge + 0.05 * clouds(SIZE, 5, 5)
            mask = np.clip(
                (blurred(mask, uniform(0.8, 1.5)) - np.maximum(edge, 0.1)) * 5 + 0.5, 0, 1
            )
        return mask.astype(np.float32)
