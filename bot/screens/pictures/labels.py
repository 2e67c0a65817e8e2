"""Labels as sprites: fitted to their room, or wrapped. They are cached and shared, so nothing may draw on one."""

import re

from PIL import Image

from bot.screens.names import FEWEST_LETTERS, Name
from bot.screens.pictures.caching import keep
from bot.screens.pictures.lettering import as_drawn, length, lettered, line_height
from bot.screens.pictures.palette import FELT, WHITE, Colour, ink_of, paint, plain
from bot.screens.pictures.shapes import rounded_box, suit_shape
from bot.screens.pictures.sprites import sprite_bytes
from bot.screens.pictures.words import SYMBOLS, Label
from cardcore.cards import Suit

TEXT = 34
"""The smallest that is ever drawn: 13 pixels on a phone."""
TEXT_HEIGHT = line_height(TEXT)
_MOST_LETTERS = 32


def _pieces(text: str) -> list[str]:
    return re.findall("[♠♥♦♣]|[^♠♥♦♣]+", text)


def text_width(text: str, size: int = TEXT) -> int:
    return sum(line_height(size) if piece in SYMBOLS else length(piece, size) for piece in _pieces(text))


def _text(label: Label, letters: int = _MOST_LETTERS) -> str:
    text = "".join(part if isinstance(part, str) else as_drawn(part).cut(letters) for part in label.parts)
    return text.replace("\N{NO-BREAK SPACE}", " ")


def label_width(label: Label, letters: int = _MOST_LETTERS) -> int:
    """With its names cut to so many letters."""
    return text_width(_text(label, letters))


def fitted(label: Label, size: int, room: int) -> tuple[str, int]:
    """The text and its size. It is made smaller, then its names are cut, and only then its end."""
    text, letters = _text(label), _MOST_LETTERS
    while size > TEXT and text_width(text, size) > room:
        size -= 2
    while letters > FEWEST_LETTERS and text_width(text, size) > room:
        letters -= 1
        text = _text(label, letters)
    while text and text_width(text, size) > room:
        text = text[:-2].rstrip() + "…" if len(text) > 1 else ""
    return text, size


def wrapped(label: Label, room: int) -> list[Label]:
    """In lines that break at spaces, but not inside a name."""
    lines: list[list[str | Name]] = [[]]
    for part in label.parts:
        for word in re.findall(" ?[^ ]+| ", part) if isinstance(part, str) else [part]:
            may_break = word[0] == " " if isinstance(word, str) else lines[-1][-1:] == [" "]
            if may_break and lines[-1] and label_width(Label(*lines[-1], word)) > room:
                lines.append([word.lstrip() if isinstance(word, str) else word])
            else:
                lines[-1].append(word)
    return [line for words in lines if (line := Label(*words))]


@keep(megabytes=2, size=sprite_bytes)
def label_sprite(
    label: Label, size: int, room: int, four_colour: bool, ink: Colour = WHITE, ground: Colour = FELT
) -> Image.Image:
    text, size = fitted(label, size, room)
    sprite, x = plain(text_width(text, size), line_height(size), ground), 0
    for piece in _pieces(text):
        if piece in SYMBOLS:
            _paint_suit(sprite, SYMBOLS[piece], x, four_colour, ground)
        else:
            paint(sprite, lettered(piece, size), (x, 0), ground, ink)
        x += text_width(piece, size)
    return sprite


def _paint_suit(sprite: Image.Image, suit: Suit, x: int, four_colour: bool, ground: Colour) -> None:
    side = sprite.height
    inset = round(side * 0.17)
    paint(sprite, rounded_box(side - 4, side - 4, side // 6), (x + 2, 2), ground, WHITE)
    paint(sprite, suit_shape(suit, side - 2 * inset), (x + inset, inset), WHITE, ink_of(suit, four_colour))
