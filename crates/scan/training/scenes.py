"""Scraps of pictures of boards, with where their crossings and pieces are, for the finder."""

import math
import random
from collections.abc import Sequence
from random import uniform

import cv2
import numpy as np
import pieces
from characters import SIZE, Glyphs
from numpy.typing import NDArray
from paint import (
    Image,
    any_colour,
    blurred,
    chance,
    cover,
    either_way,
    hsv,
    lightness,
    lit,
    log_uniform,
    recorded,
    surface,
    times,
)

SIDE = 96
STRIDE = 4
# Scenes are drawn this many times too large, and shrunk.
ZOOM = 2
CANVAS = SIDE * ZOOM
# The targets at each cell: a bare crossing, the top of a piece, and for either its offset; then a
# piece's half width and half height (as logarithms of cells), and the way to its foot. The last two
# say where the offset counts, and where what follows it does.
CHANNELS = 10

Line = tuple[tuple[float, float], ...]

_MARKED = [(x, y) for y in (3, 6) for x in (0, 2, 4, 6, 8)] + [
    (x, y) for y in (2, 7) for x in (1, 7)
]
_CELLS = np.mgrid[: SIDE // STRIDE, : SIDE // STRIDE].astype(np.float32) + 0.5


class Scene:
    """A camera on part of a board. Places on the board are in squares, from one corner."""

    def __init__(self, glyphs: Glyphs) -> None:
        self.glyphs = glyphs
        kind = random.choices(["print", "screen", "straightened", "photo"], [12, 20, 25, 43])[0]
        self.printed, self.solid = kind == "print", kind in ("straightened", "photo")
        pitch = ZOOM * (uniform(19, 26) if kind == "straightened" else log_uniform(14, 36))
        tilt = math.radians(uniform(0, 1) ** 0.9 * 68) if self.solid else 0
        turn = random.randrange(4) * math.pi / 2
        if kind == "photo" or (kind != "straightened" and chance(0.25)):
            turn += either_way(math.pi / 4 if chance(0.6) else 0.15)
        # A straightened picture has square squares again, and its pieces lean away.
        squash = math.cos(tilt) if kind != "straightened" else 1
        pitch = max(pitch, ZOOM * 10 / squash)
        bearing = uniform(0, math.tau) if chance(0.4) or kind == "straightened" else either_way(0.2)
        lean = uniform(0.2, 0.5) * pitch * math.sin(tilt) * squash / math.cos(tilt)
        self.lean = _turned(bearing) @ (0, -min(lean, 1.1 * pitch))
        linear = _turned(bearing) @ np.diag([1, squash]) @ _turned(turn - bearing) * pitch
        self.oblong = log_uniform(0.86, 1.16) if chance(0.5) else 1
        self.view = np.eye(3)
        self.view[:2, :2] = linear if kind == "straightened" else linear * (1, self.oblong)
        centre = (uniform(0.3, 7.7), uniform(0.3, 8.7)) if chance(0.93) else (-4, uniform(0, 9))
        self.view[:2, 2] = -self.view[:2, :2] @ centre
        depth = np.eye(3)
        if kind == "photo":
            depth[2, :2] = _turned(bearing) @ (0, -math.sin(tilt) * uniform(0.02, 0.08) / pitch)
        self.view = (
            np.array([[1, 0, CANVAS / 2], [0, 1, CANVAS / 2], [0, 0, 1]]) @ depth @ self.view
        )
        self.pitch = pitch
        self.picture = surface(CANVAS, any_colour(), uniform(0, 0.25))
        self.targets = np.zeros((CHANNELS, SIDE // STRIDE, SIDE // STRIDE), np.float32)

    def at(self, *places: tuple[float, float]) -> Image:
        seen = np.c_[np.array(places), np.ones(len(places))] @ self.view.T
        pixels: Image = seen[:, :2] / np.maximum(seen[:, 2:], 0.15)
        return pixels

    def frame(self, x: float, y: float) -> tuple[Image, Image]:
        """Where a place is, and what the camera makes of small steps from it."""
        here, across, down = self.at((x, y), (x + 0.1, y), (x, y + 0.1))
        return here, np.stack([across - here, down - here], 1) * 10

    def stamp(self, paint: Image, mask: Image, centre: Image, linear: Image) -> None:
        """Lays a colour, or a drawing of SIZE pixels, through a mask of that size."""
        reach = np.abs(linear).sum(1) * SIZE / 2
        left, top = np.maximum(centre - reach, 0).astype(int)
        right, bottom = np.minimum(centre + reach + 1, CANVAS).astype(int)
        if right <= left or bottom <= top:
            return
        warp = np.c_[linear, centre - (left, top) - linear @ np.full(2, (SIZE - 1) / 2)]
        size = (int(right - left), int(bottom - top))
        if paint.ndim == 3:
            paint = cv2.warpAffine(paint, warp, size)
        cover(self.picture[top:bottom, left:right], paint, cv2.warpAffine(mask, warp, size))

    def draw_surroundings(self) -> None:
        for _ in range(random.randrange(9)):
            a, b = ((random.randrange(CANVAS), random.randrange(CANVAS)) for _ in range(2))
            colour, shape = any_colour().tolist(), random.randrange(4)
            if shape == 0:
                cv2.line(self.picture, a, b, colour, random.randint(1, 12))
            elif shape == 1:
                cv2.rectangle(self.picture, a, b, colour, random.choice([-1, -1, 2]))
            else:
                cv2.circle(self.picture, a, random.randint(4, 60), colour, random.choice([-1, 3]))

    def draw_board(self) -> None:
        paper = hsv(45, uniform(0, 0.15), uniform(0.8, 1))
        colour = paper if self.printed else pieces.board_colour()
        wide, deep = (uniform(0.35, 1.2 if chance(0.7) else 4) for _ in range(2))
        edge = np.zeros((CANVAS, CANVAS), np.float32)
        cv2.fillConvexPoly(edge, self.at(*_box(wide, deep)).astype(np.int32), 1)
        roughness = 0 if chance(0.25) else log_uniform(0.01, 0.04 if self.printed else 0.1)
        cover(self.picture, surface(CANVAS, colour, roughness), edge)

        ink = colour * uniform(0, 0.72)
        if lightness(colour) < 0.25 or (
            not self.printed and chance(0.3 if lightness(colour) < 0.55 else 0.04)
        ):
            ink = colour + (hsv(50, uniform(0, 0.6), 1) - colour) * uniform(0.4, 1)
        elif chance(0.15) and lightness(colour) > 0.55:
            ink = hsv(random.choice([0, 0, 130, 220]), 0.8, uniform(0.4, 0.85))
        width = max(0.55, self.pitch * log_uniform(0.013, 0.06))
        lines = [((0, y), (8, y)) for y in range(10)] + [((x, 0), (x, 9)) for x in (0, 8)]
        lines += [((x, y), (x, y + 4)) for x in range(1, 8) for y in (0, 5)]
        lines += [((x, y), (8 - x, y + 2)) for x in (3, 5) for y in (0, 7)]
        if chance(0.05):
            lines += [((x, 4), (x + 2 * way, 5)) for x in (2, 6) for way in (-1, 1)]
        if not self.printed and chance(0.15):
            # A groove has a lit side.
            aside = [tuple((x + 0.035, y + 0.035) for x, y in line) for line in lines]
            self.draw_lines(aside, colour * uniform(1.1, 1.4), width)
        self.draw_lines(lines, ink, width)
        if chance(0.75):
            gap, arm = uniform(0.05, 0.12), uniform(0.1, 0.22)
            marks = [
                ((x + dx * gap, y + dy * gap), (x + dx * (gap + a), y + dy * (gap + arm - a)))
                for x, y in _MARKED
                for dx in (-1, 1)
                for dy in (-1, 1)
                for a in (0, arm)
                if 0 < x + dx * gap < 8
            ]
            self.draw_lines(marks, ink, width)
        if chance(0.7):
            gap = uniform(0.06, 0.22) * chance(0.8)
            self.draw_outline(_box(gap, gap), ink, width * uniform(1, 4))
        if not self.printed and chance(0.5):
            inset = uniform(0, 0.3)
            self.draw_outline(
                _box(wide - inset, deep - inset), colour * uniform(0.3, 1.3), uniform(1, 9)
            )
        if self.solid and chance(0.35):
            # The fold of a board, and the creases of a sheet.
            self.draw_lines(
                [((-wide, 4.5), (8 + wide, 4.5))], colour * uniform(0.1, 0.8), uniform(1, 3)
            )
        if self.solid and chance(0.25):
            xs, ys = [uniform(0, 8) for _ in range(4)], [uniform(0, 9) for _ in range(4)]
            creases = [((x, -0.5), (x, 9.5)) for x in xs] + [((-0.5, y), (8.5, y)) for y in ys]
            self.draw_lines(creases, colour * uniform(0.85, 1.2), uniform(1, 4))
        self.draw_writing(ink if chance(0.7) else any_colour())

    def draw_lines(self, lines: Sequence[Line], ink: Image, width: float) -> None:
        ends = (self.at(*(end for line in lines for end in line)) * 16).astype(np.int32)
        mask = np.zeros((CANVAS, CANVAS), np.uint8)
        thickness = max(1, round(width - 0.6))
        cv2.polylines(mask, ends.reshape(-1, 2, 2), False, 255, thickness, cv2.LINE_AA, 4)
        cover(self.picture, ink, mask.astype(np.float32) * (min(1, width / 1.3) / 255))

    def draw_outline(self, box: list[tuple[float, float]], ink: Image, width: float) -> None:
        self.draw_lines(list(zip(box, box[1:] + box[:1])), ink, width)

    def draw_writing(self, ink: Image) -> None:
        size = uniform(0.45, 0.9)
        words = [(x + either_way(0.4), 4.5, size) for x in (1.4, 2.6, 5.4, 6.6) if chance(0.85)]
        if chance(0.5):
            out, size = uniform(0.4, 0.8), uniform(0.2, 0.45)
            words += [(x, y, size) for x in range(9) for y in (-out, 9 + out)]
        for _ in range(random.randrange(3)):
            out, size, start = uniform(0.4, 2), uniform(0.2, 0.6), uniform(0, 7)
            steps = [start + n * size * 1.1 for n in range(random.randint(3, 9))]
            row = random.choice([-out, 4.5, 9 + out])
            column = random.choice([-out, 8 + out])
            level = chance(0.6)
            words += [(s, row, min(size, 0.4)) if level else (column, s, size) for s in steps]
        turn = _turned(random.randrange(4) * math.pi / 2)
        for x, y, size in words:
            centre, linear = self.frame(x, y)
            if _near(centre, 20):
                glyph = self.glyphs.other() if chance(0.85) else self.glyphs.plain()
                self.stamp(ink, blurred(glyph, 0.5 / size), centre, linear @ turn * size / 52)

    def draw_pieces(self) -> None:
        sides = random.choice(
            [(1, 2), (1, 2), (0, 1), (0, 2)] if self.printed else [(0, 1)] * 5 + [(0, 2)]
        )
        looks = [pieces.style(colouring, self.printed) for colouring in sides]
        radius = uniform(0.33, 0.49) if self.solid else uniform(0.39, 0.5)
        crowd, slack = uniform(0.05, 0.5), uniform(0.02, 0.13) * self.solid
        standing, bare = [], []
        for x in range(9):
            for y in range(10):
                if chance(crowd * (1.8 if y in (0, 9) else 1)):
                    standing.append(self.frame(random.gauss(x, slack), random.gauss(y, slack)))
                else:
                    bare.append((x, y))
        if self.solid and chance(0.3):
            standing += [
                self.frame(random.choice([-1.3, 9.3]), y + either_way(0.1)) for y in range(10)
            ]
        standing = [(foot, linear) for foot, linear in standing if _near(foot, self.pitch)]
        standing.sort(key=lambda piece: -float(piece[0] @ self.lean))
        scale = np.array([self.oblong**0.5, self.oblong**-0.5]) * radius / pieces.RADIUS
        # On screens pieces have a drawn thickness, and stand where their tops are.
        wall = (
            -self.lean
            if self.solid
            else np.random.normal(0, 0.04, 2) * self.pitch * (not self.printed)
        )
        shade, fall = (
            uniform(0, 0.6) * (not self.printed),
            np.random.normal(0, 0.09, 2) * self.pitch,
        )
        shadow = pieces.disc(1.03, softness=uniform(2, 12)) * shade
        whole = pieces.disc(1)
        for foot, linear in standing:
            self.stamp(np.zeros(3, np.float32), shadow, foot + fall, linear * scale)
        faces = [
            (look, blurred(pieces.face(look, self.glyphs.plain(), uniform(0, math.tau)), 0.6))
            for look in looks * 2
        ]
        tops = []
        for foot, linear in standing:
            look, drawn = random.choice(faces)
            top, linear = foot + self.lean, linear * scale
            steps = math.ceil(float(np.hypot(*wall)) / 6)
            for step in range(steps, 0, -1):
                self.stamp(
                    look.wall * (1 - 0.15 * step / steps), whole, top + wall * step / steps, linear
                )
            self.stamp(drawn, whole, top, linear @ _turned(uniform(0, math.tau) * self.solid))
            halves = np.linalg.norm(linear, axis=1) * pieces.RADIUS / (ZOOM * STRIDE)
            self.mark(1, top, [*np.log(halves), *(-self.lean / (ZOOM * STRIDE))])
            tops += [(place, np.linalg.inv(linear)) for place in (top, foot)]
        for place in self.at(*bare) if bare else []:
            if _near(place, 4) and all(
                np.hypot(*(back @ (place - top))) > pieces.RADIUS for top, back in tops
            ):
                self.mark(0, place, [])
                if not self.solid and chance(0.03):
                    dot = pieces.disc(1) if chance(0.5) else pieces.ring(1, 0.3)
                    self.stamp(
                        any_colour(),
                        dot * uniform(0.4, 1),
                        place,
                        np.eye(2) * self.pitch * uniform(0.003, 0.01),
                    )

    def draw_overlays(self) -> None:
        """What an app draws over its board."""
        if not self.solid and chance(0.15):
            mask = np.zeros((CANVAS, CANVAS), np.float32)
            a, b = ((random.randrange(CANVAS), random.randrange(CANVAS)) for _ in range(2))
            cv2.arrowedLine(mask, a, b, uniform(0.4, 0.9), random.randint(2, 7))
            cover(self.picture, any_colour(), mask)
        if not self.solid and chance(0.3):
            x, y, reach = random.randrange(9), random.randrange(10), uniform(0.3, 0.5)
            brackets: list[Line] = [
                (
                    (x + dx * reach, y + dy * reach),
                    (x + dx * (reach - a), y + dy * (reach - 0.2 + a)),
                )
                for dx in (-1, 1)
                for dy in (-1, 1)
                for a in (0, 0.2)
            ]
            self.draw_lines(brackets, any_colour(), uniform(2, 4))
        if chance(0.1):
            self.picture = times(
                self.picture, np.full((CANVAS, CANVAS), uniform(0.4, 0.8), np.float32)
            )

    def mark(self, channel: int, place: Image, shape: list[float]) -> None:
        x, y = (place + 0.5) / (ZOOM * STRIDE)
        dx, dy = x - _CELLS[1], y - _CELLS[0]
        heat = np.exp(-(dx**2 + dy**2) / 0.9)
        near = (heat > 0.2) & (heat > self.targets[:2].max(0))
        self.targets[channel] = np.maximum(self.targets[channel], heat)
        self.targets[2][near], self.targets[3][near] = dx[near], dy[near]
        self.targets[8][near], self.targets[9][near] = heat[near], heat[near] * channel
        for index, value in enumerate(shape):
            self.targets[4 + index][near] = value


def _turned(angle: float) -> Image:
    return np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])


def _box(wide: float, deep: float) -> list[tuple[float, float]]:
    return [(-wide, -deep), (8 + wide, -deep), (8 + wide, 9 + deep), (-wide, 9 + deep)]


def _near(place: Image, margin: float) -> bool:
    return bool(-margin < place[0] < CANVAS + margin and -margin < place[1] < CANVAS + margin)


def scene(glyphs: Glyphs) -> tuple[NDArray[np.uint8], Image]:
    drawing = Scene(glyphs)
    drawing.draw_surroundings()
    drawing.draw_board()
    drawing.draw_pieces()
    drawing.draw_overlays()
    picture = lit(drawing.picture) if drawing.solid or chance(0.3) else drawing.picture
    return recorded(picture, SIDE, 1.5), drawing.targets
