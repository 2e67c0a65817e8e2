"""Cards and shapes on felt, ready to paste. They are cached and shared, so nothing may draw on one."""

from functools import lru_cache

from PIL import Image

from bot.screens.pictures.caching import keep
from bot.screens.pictures.lettering import length, lettered
from bot.screens.pictures.palette import BACK, CREAM, FELT, GOLD, GREY, SHADE, WHITE, WOOD, Colour, ink_of, paint, plain
from bot.screens.pictures.picture import Face
from bot.screens.pictures.shapes import rounded_box, suit_shape
from cardcore.cards import Cards, Rank

RANK = 52
"""A rank's size on every card and tile: 20 pixels on a phone."""
CARD_HEIGHT, TILE_HEIGHT = 104, 50

_RADIUS = 9
_BORDER = 5
_TILE_SUIT, _TILE_PADDING, _RANK_GAP = 36, 7, 10
_OVERHEAD = 1_500  # About what a cached sprite takes besides its pixels.


def sprite_bytes(sprite: Image.Image) -> int:
    return sprite.width * sprite.height + _OVERHEAD


def _paper(width: int, height: int, marked: bool, dimmed: bool = False) -> tuple[Image.Image, Colour]:
    sprite, paper = plain(width, height), GREY if dimmed else CREAM if marked else WHITE
    paint(sprite, rounded_box(width, height, _RADIUS), (0, 0), FELT, GOLD if marked else paper)
    if marked:
        paint(sprite, _inside(width, height), (_BORDER, _BORDER), GOLD, paper)
    return sprite, paper


def _inside(width: int, height: int) -> Image.Image:
    return rounded_box(width - 2 * _BORDER, height - 2 * _BORDER, _RADIUS - _BORDER)


@lru_cache(maxsize=600)  # about 5 MB
def card_sprite(face: Face, width: int, four_colour: bool) -> Image.Image:
    sprite, paper = _paper(width, CARD_HEIGHT, face.marked, face.dimmed)
    if face.card is None:
        paint(sprite, _inside(width, CARD_HEIGHT), (_BORDER, _BORDER), paper, BACK)
        return sprite
    room = width - 2 * _BORDER - 2
    suit = suit_shape(face.card.suit, min(42, room))
    for mask, middle in ((_rank_shape(face.card.rank, room), 0.28), (suit, 0.735)):
        at = ((width - mask.width) // 2, round(CARD_HEIGHT * middle - mask.height / 2))
        paint(sprite, mask, at, paper, ink_of(face.card.suit, four_colour))
    return sprite


@lru_cache(maxsize=256)
def _rank_shape(rank: Rank, room: int) -> Image.Image:
    """Where it is short of room, a rank keeps its height and is squeezed."""
    mask = lettered(rank.face, RANK)
    return mask if mask.width <= room else mask.resize((room, mask.height), Image.Resampling.LANCZOS)


def _rank_widths(cards: Cards, squeeze: float) -> list[int]:
    # A ten is set tight, so that its digits are not read as two cards.
    return [int(min(length(card.rank.face, RANK), 50) * squeeze) for card in cards]


def tile_width(cards: Cards, squeeze: float = 1) -> int:
    return 2 * _TILE_PADDING + _TILE_SUIT + sum(_rank_widths(cards, squeeze)) + int(_RANK_GAP * squeeze) * len(cards)


@keep(megabytes=1.5, size=sprite_bytes)
def tile_sprite(cards: Cards, squeeze: float, four_colour: bool, marked: bool = False) -> Image.Image:
    """Cards of one suit: its symbol, then their ranks."""
    suit, ink = cards[0].suit, ink_of(cards[0].suit, four_colour)
    sprite, paper = _paper(tile_width(cards, squeeze), TILE_HEIGHT, marked)
    paint(sprite, suit_shape(suit, _TILE_SUIT), (_TILE_PADDING, (TILE_HEIGHT - _TILE_SUIT) // 2), paper, ink)
    x, gap = _TILE_PADDING + _TILE_SUIT, int(_RANK_GAP * squeeze)
    for card, room in zip(cards, _rank_widths(cards, squeeze), strict=True):
        mask = _rank_shape(card.rank, room)
        paint(sprite, mask, (x + gap, (TILE_HEIGHT - mask.height) // 2 - 1), paper, ink)
        x += gap + room
    return sprite


@lru_cache(maxsize=8)
def outline_sprite(width: int, ink: Colour) -> Image.Image:
    """The place where a card will go."""
    sprite, line = plain(width, CARD_HEIGHT), _BORDER if ink == GOLD else 2
    mask = rounded_box(width, CARD_HEIGHT, _RADIUS).copy()
    mask.paste(0, (line, line), rounded_box(width - 2 * line, CARD_HEIGHT - 2 * line, _RADIUS - line))
    paint(sprite, mask, (0, 0), FELT, ink)
    return sprite


@lru_cache(maxsize=2)
def table_sprite(width: int, height: int) -> Image.Image:
    """A card table from above."""
    sprite, rim = plain(width, height), 8
    paint(sprite, rounded_box(width, height, 44), (0, 0), FELT, WOOD)
    paint(sprite, rounded_box(width - 2 * rim, height - 2 * rim, 44 - rim), (rim, rim), WOOD, SHADE)
    return sprite
