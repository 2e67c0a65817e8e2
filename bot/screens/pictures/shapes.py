"""Suits and rounded boxes as smooth masks. The suits are polygons, so they need no font."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from cardcore.cards import Suit

_Polygon = list[tuple[float, float]]

_OVERSIZE = 4
_ANGLES = [math.tau * step / 96 for step in range(96)]


def _circle(x: float, y: float, radius: float) -> _Polygon:
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in _ANGLES]


def _heart_height(angle: float) -> float:
    return sum(weight * math.cos(turns * angle) for turns, weight in enumerate((13, -5, -2, -1), 1))


_HEART = [(0.5 + math.sin(angle) ** 3 / 2, (12 - _heart_height(angle)) / 29) for angle in _ANGLES]
_STEM = [(0.47, 0.5), (0.53, 0.5), (0.55, 0.8), (0.69, 1.0), (0.31, 1.0), (0.45, 0.8)]

# Within a square of side 1.
_SUITS: dict[Suit, list[_Polygon]] = {
    Suit.HEARTS: [_HEART],
    Suit.SPADES: [[(0.03 + 0.94 * x, 0.82 * (1 - y)) for x, y in _HEART], _STEM],
    Suit.DIAMONDS: [[(0.5, 0.0), (0.9, 0.5), (0.5, 1.0), (0.1, 0.5)]],
    Suit.CLUBS: [
        _circle(0.5, 0.22, 0.22),
        _circle(0.22, 0.6, 0.22),
        _circle(0.78, 0.6, 0.22),
        _circle(0.5, 0.52, 0.12),
        _STEM,
    ],
}


@lru_cache(maxsize=128)
def suit_shape(suit: Suit, size: int) -> Image.Image:
    side = size * _OVERSIZE
    mask = Image.new("L", (side, side))
    for polygon in _SUITS[suit]:
        ImageDraw.Draw(mask).polygon([(x * (side - 1), y * (side - 1)) for x, y in polygon], fill=255)
    return mask.reduce(_OVERSIZE)


@lru_cache(maxsize=128)
def rounded_box(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * _OVERSIZE, height * _OVERSIZE))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * _OVERSIZE, fill=255)
    return mask.reduce(_OVERSIZE)
