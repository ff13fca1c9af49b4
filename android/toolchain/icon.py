"""Draws the launcher and notification icons: a piece that bears 象, in the font that is given."""

import sys
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

DRAWABLES = Path(__file__).parent.parent / "res" / "drawable"
RED, WOOD, EDGE, WHITE = "#b3261e", "#f7e3b8", "#c99a55", "#ffffff"

# An adaptive icon is 108 units wide. A launcher's mask may cut all but a circle of 66.
LAUNCHER = 108


def glyph(font_file: str, centre: float, height: float) -> str:
    font = TTFont(font_file)
    glyphs = font.getGlyphSet()
    outline = glyphs[font.getBestCmap()[ord("象")]]
    bounds = BoundsPen(glyphs)
    outline.draw(bounds)
    left, bottom, right, top = bounds.bounds
    scale = height / (top - bottom)
    shift = (centre - scale * (left + right) / 2, centre + scale * (top + bottom) / 2)
    pen = SVGPathPen(glyphs, ntos=lambda number: f"{round(number, 2):g}")
    outline.draw(TransformPen(pen, (scale, 0, 0, -scale, *shift)))
    return str(pen.getCommands())


def circle(x: float, y: float, radius: float) -> str:
    half = f"a{radius:g},{radius:g} 0 1 0"
    return f"M{x - radius:g},{y:g}{half} {2 * radius:g},0{half} {-2 * radius:g},0Z"


def filled(colour: str, path: str) -> str:
    return f'<path android:fillColor="{colour}" android:pathData="{path}" />'


def stroked(colour: str, width: float, path: str) -> str:
    return (
        f'<path android:strokeColor="{colour}" android:strokeWidth="{width:g}"'
        f' android:pathData="{path}" />'
    )


def write(name: str, size: int, *paths: str) -> None:
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        "<!-- Made by android/icon. The glyph is from LXGW WenKai (SIL Open Font License 1.1). -->",
        '<vector xmlns:android="http://schemas.android.com/apk/res/android"',
        f'    android:width="{size}dp" android:height="{size}dp"',
        f'    android:viewportWidth="{size}" android:viewportHeight="{size}">',
        *(f"    {path}" for path in paths),
        "</vector>",
    ]
    (DRAWABLES / f"{name}.xml").write_text("\n".join(lines) + "\n")


def main(font: str) -> None:
    middle = LAUNCHER / 2
    write(
        "icon_piece",
        LAUNCHER,
        filled(EDGE, circle(middle, middle + 1.5, 28)),
        filled(WOOD, circle(middle, middle, 28)),
        stroked(RED, 1.3, circle(middle, middle, 24)),
        filled(RED, glyph(font, middle, 35)),
    )
    write(
        "icon_outline",
        LAUNCHER,
        stroked(WHITE, 2.5, circle(middle, middle, 24)),
        filled(WHITE, glyph(font, middle, 33)),
    )
    write(
        "notification",
        24,
        stroked(WHITE, 1.5, circle(12, 12, 10.5)),
        filled(WHITE, glyph(font, 12, 15)),
    )


if __name__ == "__main__":
    main(sys.argv[1])
