"""The top of a piece, and the close-ups that the reader of faces learns from."""

import math
import random
from dataclasses import dataclass
from random import uniform

import cv2
import numpy as np
from characters import PIECES, SIZE, Glyphs
from numpy.typing import NDArray
from paint import (
    Image,
    any_colour,
    blurred,
    chance,
    clouds,
    cover,
    either_way,
    flat,
    hsv,
    lightness,
    lit,
    log_uniform,
    recorded,
    surface,
    times,
)

# A face is drawn in a square of SIZE, with this radius.
RADIUS = 24
# How a face is coloured, in the order of the reader's outputs.
RED, DARK_ON_LIGHT, LIGHT_ON_DARK = range(3)

_Y, _X = (np.mgrid[:SIZE, :SIZE].astype(np.float32) - (SIZE - 1) / 2) / RADIUS
_FROM_CENTRE = np.hypot(_X, _Y)


def disc(radius: float, x: float = 0, y: float = 0, softness: float = 1) -> Image:
    distance = np.hypot(_X - x, _Y - y) if x or y else _FROM_CENTRE
    mask: Image = np.clip((radius - distance) * (RADIUS / softness) + 0.5, 0, 1)
    return mask


def ring(radius: float, width: float) -> Image:
    return disc(radius) - disc(radius - width)


def board_colour() -> Image:
    kind = random.random()
    if kind < 0.5:
        return hsv(uniform(22, 58), uniform(0.15, 0.8), uniform(0.55, 1))
    if kind < 0.72:
        return hsv(uniform(0, 360), uniform(0, 0.12), uniform(0.7, 1))
    if kind < 0.85:
        return hsv(uniform(0, 30), uniform(0.4, 0.8), uniform(0.3, 0.7))
    return any_colour()


def _red() -> Image:
    return hsv(uniform(-35, 16), uniform(0.55, 1), uniform(0.42, 1))


def _dark() -> Image:
    if chance(0.65):
        return hsv(uniform(0, 360), uniform(0, 0.5), uniform(0, 0.25))
    return hsv(uniform(95, 245), uniform(0.5, 1), uniform(0.2, 0.65))


@dataclass
class Style:
    """The look of one side's pieces. Lengths are in radii."""

    colouring: int
    body: Image
    ink: Image
    wall: Image
    # Each has a radius, a width and a colour.
    rings: list[tuple[float, float, Image]]
    # Half the width of the character.
    reach: float
    dome: float
    carved: float
    grain: float


def style(colouring: int, printed: bool) -> Style:
    pale = hsv(uniform(20, 60), uniform(0, 0.2), uniform(0.85, 1))
    if not printed and chance(0.5):
        pale = hsv(uniform(20, 50), uniform(0.15, 0.65), uniform(0.62, 1))
    elif not printed and chance(0.15):
        pale = hsv(uniform(90, 230), uniform(0.05, 0.35), uniform(0.7, 1))
    strong = _red() if colouring == RED else _dark()
    filled = colouring == LIGHT_ON_DARK or (colouring == RED and chance(0.22))
    if filled and colouring != RED and not printed and chance(0.25):
        strong = hsv(uniform(20, 40), uniform(0.2, 0.6), uniform(0.15, 0.35))
    if colouring == RED and lightness(pale) - lightness(strong) < 0.12:
        strong *= 0.7
    body, ink = (strong, pale) if filled else (pale, strong)
    rings, room = [], 0.95
    if printed or chance(0.25):
        edge = strong if printed or chance(0.5) else body * uniform(0.3, 0.8)
        rings.append((1.0, uniform(0.03, 0.11), edge))
    if chance(0.25 if printed else 0.7):
        radius, width = uniform(0.76, 0.93), uniform(0.03, 0.12)
        rings.append((radius, width, ink if chance(0.75) else body * uniform(0.5, 1.2)))
        room = radius - width * 0.6
    if not printed and chance(0.12):
        rings.append(
            (1.0, uniform(0.1, 0.2), hsv(uniform(20, 50), uniform(0, 0.8), uniform(0.4, 1)))
        )
        room = min(room, 0.84)
    shaded = not printed and chance(0.6)
    return Style(
        colouring,
        body,
        ink,
        wall=(body if chance(0.85) else pale) * uniform(0.55, 1.02),
        rings=rings,
        reach=room * uniform(0.58, 0.86),
        dome=uniform(0, 0.35) if shaded else 0,
        carved=uniform(0.2, 0.9) if not printed and chance(0.35) else 0,
        grain=uniform(0, 0.07) if shaded else 0,
    )


def placed(glyph: Image, reach: float, angle: float, shift: float) -> Image:
    """A character in the middle of a face, turned clockwise by `angle`."""
    scale, squat = reach * RADIUS / 26, log_uniform(0.72, 1.15) if chance(0.6) else 1
    cos, sin = math.cos(angle) * scale, math.sin(angle) * scale
    turn = np.array([[cos, -sin], [sin, cos]]) * (squat**-0.3, squat**0.7)
    middle = np.full(2, (SIZE - 1) / 2)
    offset = middle - turn @ middle + np.random.normal(0, shift * RADIUS, 2)
    mask: Image = cv2.warpAffine(blurred(glyph, 0.45), np.c_[turn, offset], (SIZE, SIZE))
    return mask


def face(look: Style, glyph: Image, angle: float) -> Image:
    """The top of a piece, whose colour goes on beyond its edge."""
    top = surface(SIZE, look.body, look.grain) if look.grain else flat(SIZE, look.body)
    for radius, width, colour in look.rings:
        cover(top, colour, ring(radius if radius < 1 else 2, width if radius < 1 else 1 + width))
    mask = placed(glyph, look.reach, angle, 0.02)
    if look.carved:
        edge = np.roll(mask, (random.choice([-1, 1]), random.choice([-1, 0, 1])), (0, 1))
        cover(top, np.full(3, random.choice([0.1, 1, 1]), np.float32), edge * look.carved)
    if chance(0.15):
        mask = mask * np.clip(1 + 0.35 * clouds(SIZE, 12, 12), 0.3, 1)
    cover(top, look.ink, mask)
    if look.carved and chance(0.25):
        # Glossy paint catches the light.
        cover(top, np.ones(3, np.float32), mask * np.clip(clouds(SIZE, 14, 14) - 0.3, 0, 0.9))
    if look.dome:
        slope = either_way(0.6) * _X + either_way(0.6) * _Y
        top = times(top, 1 + look.dome * (slope - _FROM_CENTRE**4 + 0.2))
    return top


def _under(glyphs: Glyphs, printed: bool) -> tuple[Image, Image]:
    """A scrap of board with a crossing on it, and the colour of its lines."""
    colour = hsv(45, uniform(0, 0.15), uniform(0.8, 1)) if printed else board_colour()
    board = surface(SIZE, colour, uniform(0, 0.06))
    line = colour * uniform(0, 0.6) if chance(0.8) else _red()
    x, y, width = (
        SIZE // 2 + random.randint(-9, 9),
        SIZE // 2 + random.randint(-9, 9),
        1 + chance(0.4),
    )
    for dx, dy in [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)]:
        if chance(0.12 if dx and dy else 0.8):
            cv2.line(board, (x, y), (x + dx * SIZE, y + dy * SIZE), line.tolist(), width)
    if chance(0.1):
        cover(board, line, np.roll(glyphs.other(), random.choice([-24, 24]), chance(0.5)))
    return board, line


def close_up(glyphs: Glyphs) -> tuple[NDArray[np.uint8], int, int, float]:
    """A picture of one point, with its character's number (or one more, for none), colouring and angle."""
    printed = chance(0.18)
    picture, line = _under(glyphs, printed)
    colouring = random.choices(
        [RED, DARK_ON_LIGHT, LIGHT_ON_DARK], [4, 4, 3.5 if printed else 1.3]
    )[0]
    angle = uniform(0, math.tau)
    if chance(0.07):
        number = len(PIECES)
        if chance(0.55):
            ink = line if chance(0.7) else any_colour()
            cover(picture, ink, placed(glyphs.other(), uniform(0.5, 1.1), angle, 0.15))
        elif chance(0.7):
            # What apps leave where a piece came from, or may go.
            radius = uniform(0.15, 1)
            mark = disc(radius) if chance(0.5) else ring(radius, uniform(0.05, 0.2))
            cover(picture, any_colour(), mark * uniform(0.4, 1))
    else:
        # The forms that most sets use come oftenest.
        number = random.choices(
            range(len(PIECES)), [4, 2, 4, 2, 3, 3, 4, 5, 6, 2, 3, 5, 2, 3, 5, 3, 2, 6, 5]
        )[0]
        look = style(colouring, printed)
        if not printed:
            x, y = either_way(0.3), either_way(0.3)
            picture = times(picture, 1 - uniform(0, 0.6) * disc(1.05, x, y, uniform(2, 8)))
            if chance(0.6):
                cover(picture, look.wall, disc(1, either_way(0.3), either_way(0.3)))
            if chance(0.08):
                cover(picture, any_colour(), ring(uniform(1.1, 1.3), 0.2))
        cover(picture, face(look, glyphs.varied(PIECES[number]), angle), disc(1))
        if chance(0.04):
            # An app's arrow, or a subtitle's stroke.
            stroke = np.zeros((SIZE, SIZE), np.float32)
            start, end = (
                (random.randrange(SIZE), 0),
                (random.randint(20, 44), random.randint(20, 64)),
            )
            cv2.line(stroke, start, end, uniform(0.3, 0.8), random.randint(2, 7))
            cover(picture, any_colour(), stroke)
    if not printed or chance(0.4):
        picture = lit(picture)
    if chance(0.12):
        # Seen from low down, a face has less detail one way.
        picture = cv2.blur(picture, random.choice([(1, 3), (3, 1), (1, 5), (5, 1)]))
    size = round(log_uniform(24, 70))
    pixels = recorded(picture, min(size, SIZE), 1.3)
    return cv2.resize(pixels, (SIZE, SIZE)), number, colouring, angle
