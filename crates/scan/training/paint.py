"""Colours, surfaces, and what a camera or a video does to a picture. Pictures are RGB, 0 to 1."""

import colorsys
import random
from random import uniform
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Image: TypeAlias = NDArray[np.float32]

_NOISE = np.random.default_rng(0).standard_normal((512, 512, 3), dtype=np.float32)
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)


def chance(share: float) -> bool:
    return random.random() < share


def either_way(most: float) -> float:
    return uniform(-most, most)


def log_uniform(low: float, high: float) -> float:
    return float(low * (high / low) ** random.random())


def hsv(degrees: float, saturation: float, value: float) -> Image:
    return np.array(colorsys.hsv_to_rgb(degrees / 360 % 1, saturation, value), np.float32)


def any_colour() -> Image:
    return hsv(uniform(0, 360), random.random() ** 1.5, random.random())


def lightness(colour: Image) -> float:
    return float(colour @ _LUMA)


def grain(height: int, width: int) -> Image:
    """White noise, in colour."""
    y, x = random.randrange(512 - height), random.randrange(512 - width)
    return _NOISE[y : y + height, x : x + width]


def clouds(size: int, rows: int, columns: int) -> Image:
    """Smooth noise in one channel, with so many bumps down and across."""
    coarse = np.ascontiguousarray(grain(rows, columns)[..., 0])
    smooth: Image = cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)
    return smooth


def flat(size: int, colour: Image) -> Image:
    picture: Image = cv2.merge([np.full((size, size), part, np.float32) for part in colour])
    return picture


def times(picture: Image, factor: Image) -> Image:
    product: Image = picture * cv2.merge([factor] * 3)
    return product


def cover(picture: Image, paint: Image, mask: Image) -> None:
    """Lays a colour, or a picture of the same size, over `picture` where `mask` is 1."""
    if paint.ndim == 1:
        paint = cv2.merge([np.full(mask.shape, part, np.float32) for part in paint])
    picture += (paint - picture) * cv2.merge([mask] * 3)


def surface(size: int, colour: Image, roughness: float) -> Image:
    """Wood, stone or cloth."""
    fine = random.randint(size // 8, size // 2 + 2)
    rows, columns = random.choice([(3, fine), (fine, 3), (fine, fine), (6, 6)])
    return times(flat(size, colour), 1 + roughness * clouds(size, rows, columns))


def blurred(picture: Image, sigma: float) -> Image:
    soft: Image = cv2.GaussianBlur(picture, (0, 0), sigma)
    return soft


def lit(picture: Image) -> Image:
    """Uneven light, the edge of a shadow, glare, and a wrong white balance."""
    size = len(picture)
    light = 1 + uniform(0, 0.12) * clouds(size, 3, 3)
    if chance(0.15):
        light *= 1 - uniform(0.15, 0.5) * np.clip(clouds(size, 3, 3) * uniform(1, 8), 0, 1)
    picture = times(picture, light)
    if chance(0.2):
        bumps = random.randint(3, 9)
        glare = np.clip((clouds(size, bumps, bumps) - uniform(0.3, 1.6)) * uniform(0.3, 2), 0, 1)
        cover(picture, np.ones(3, np.float32), glare * uniform(0.2, 0.7))
    if chance(0.06):
        # The stripes on a photo of a screen.
        y, x = np.mgrid[:size, :size].astype(np.float32)
        picture = times(
            picture, 1 + uniform(0.02, 0.1) * np.sin(either_way(0.9) * x + either_way(0.9) * y)
        )
    warmth, exposure = random.gauss(0, 0.08), uniform(0.6, 1.15)
    tint = (exposure * (1 + warmth), exposure * (1 + either_way(0.03)), exposure * (1 - warmth), 1)
    picture = cv2.multiply(picture, tint)
    if chance(0.3):
        haze = uniform(0, 0.35)
        picture = picture * (1 - haze) + haze * uniform(0.4, 1)
    return picture


def recorded(picture: Image, size: int, softness: float) -> NDArray[np.uint8]:
    """The picture as a file of `size` pixels a side has it: blurred, sharpened, noisy, packed."""
    if chance(0.5):
        picture = blurred(picture, uniform(0.3, softness))
    picture = cv2.resize(picture, (size, size), interpolation=cv2.INTER_AREA)
    if chance(0.3):
        picture = picture + uniform(0.3, 1.2) * (picture - blurred(picture, uniform(0.8, 2)))
    if chance(0.4):
        picture = picture + uniform(0, 0.025) * grain(size, size)
    pixels: NDArray[np.uint8] = (np.clip(picture, 0, 1) * 255).astype(np.uint8)
    if chance(0.65):
        quality = [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 95)]
        packed = cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), quality)[1]
        pixels = cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB)
    return pixels
