"""Cards and labels on felt, ready to paste. They are cached and shared, so nothing may draw on one."""

import re
from functools import lru_cache

from PIL import Image

from bot.screens.pictures.caching import keep
from bot.screens.pictures.lettering import drawable, length, lettered, line_height
from bot.screens.pictures.palette import BACK, CREAM, FELT, GOLD, GREY, WHITE, Colour, felt, ink_of, paint
from bot.screens.pictures.picture import SYMBOLS, Face, Label
from bot.screens.pictures.shapes import rounded_box, suit_shape
from cardcore.cards import Rank, Suit

_RADIUS = 9
_BORDER = 5
_SMALLEST_TEXT = 26  # Still readable when a phone shows the picture at half size.
_OVERHEAD = 1_500  # About what a cached sprite takes besides its pixels.


def _bytes(sprite: Image.Image) -> int:
    return sprite.width * sprite.height + _OVERHEAD


@keep(megabytes=6, size=_bytes)
def card_sprite(face: Face, width: int, height: int, four_colour: bool) -> Image.Image:
    sprite = felt(width, height)
    paper = GREY if face.dimmed else CREAM if face.marked else WHITE
    paint(sprite, rounded_box(width, height, _RADIUS), (0, 0), FELT, GOLD if face.marked else paper)
    inside = rounded_box(width - 2 * _BORDER, height - 2 * _BORDER, _RADIUS - _BORDER)
    if face.marked:
        paint(sprite, inside, (_BORDER, _BORDER), GOLD, paper)
    if face.card is None:
        paint(sprite, inside, (_BORDER, _BORDER), paper, BACK)
        return sprite
    room = inside.width - 2
    rank = _rank_shape(face.card.rank, round(height * 0.47), room)
    suit = suit_shape(face.card.suit, min(round(height * 0.39), room))
    for mask, middle in ((rank, 0.28), (suit, 0.735)):
        at = ((width - mask.width) // 2, round(height * middle - mask.height / 2))
        paint(sprite, mask, at, paper, ink_of(face.card.suit, four_colour))
    return sprite


@lru_cache(maxsize=8)
def outline_sprite(width: int, height: int, ink: Colour) -> Image.Image:
    """The place where a card will go."""
    sprite, mask, line = felt(width, height), rounded_box(width, height, _RADIUS).copy(), _BORDER if ink == GOLD else 2
    mask.paste(0, (line, line), rounded_box(width - 2 * line, height - 2 * line, _RADIUS - line))
    paint(sprite, mask, (0, 0), FELT, ink)
    return sprite


@lru_cache(maxsize=8)
def rule_sprite(width: int, ink: Colour) -> Image.Image:
    sprite = felt(width, 2)
    paint(sprite, Image.new("L", sprite.size, 255), (0, 0), FELT, ink)
    return sprite


@lru_cache(maxsize=256)
def _rank_shape(rank: Rank, size: int, room: int) -> Image.Image:
    """On a narrow card a rank keeps its height and is squeezed."""
    mask = lettered(rank.face, size)
    return mask if mask.width <= room else mask.resize((room, mask.height), Image.Resampling.LANCZOS)


@keep(megabytes=1.5, size=_bytes)
def label_sprite(label: Label, size: int, room: int, four_colour: bool, ink: Colour = WHITE) -> Image.Image:
    """The label in at most `room` pixels: smaller if need be, and then cut short."""
    text = drawable(label)
    while size > _SMALLEST_TEXT and _width(text, size) > room:
        size -= 2
    while text and _width(text, size) > room:
        text = text[:-2].rstrip() + "…" if len(text) > 1 else ""
    sprite, x = felt(_width(text, size), line_height(size)), 0
    for piece in _pieces(text):
        if piece in SYMBOLS:
            _paint_suit(sprite, SYMBOLS[piece], x, four_colour)
        else:
            paint(sprite, lettered(piece, size), (x, 0), FELT, ink)
        x += _width(piece, size)
    return sprite


def _pieces(text: str) -> list[str]:
    return re.findall("[♠♥♦♣]|[^♠♥♦♣]+", text)


def _width(text: str, size: int) -> int:
    return sum(line_height(size) if piece in SYMBOLS else length(piece, size) for piece in _pieces(text))


def _paint_suit(sprite: Image.Image, suit: Suit, x: int, four_colour: bool) -> None:
    side = sprite.height
    inset = round(side * 0.17)
    paint(sprite, rounded_box(side - 4, side - 4, side // 6), (x + 2, 2), FELT, WHITE)
    paint(sprite, suit_shape(suit, side - 2 * inset), (x + inset, inset), WHITE, ink_of(suit, four_colour))
