"""Text as masks, in a font that ships with the package, so that pictures are the same on every machine."""

import threading
import unicodedata
from dataclasses import replace
from functools import lru_cache

import font_roboto
from PIL import Image, ImageDraw, ImageFont

from bot.screens.names import Name
from bot.screens.pictures.words import SYMBOLS

_FREETYPE = threading.Lock()  # A FreeType face serves one thread at a time.


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_roboto.RobotoBold, size, layout_engine=ImageFont.Layout.BASIC)


def line_height(size: int) -> int:
    return round(size * 1.25)


@lru_cache(maxsize=2048)
def length(text: str, size: int) -> int:
    with _FREETYPE:
        return round(_font(size).getlength(text))


def lettered(text: str, size: int) -> Image.Image:
    """One line of text, with its capitals midway between top and bottom."""
    mask = Image.new("L", (length(text, size), line_height(size)))
    with _FREETYPE:
        ImageDraw.Draw(mask).text((0, round(size * 0.98)), text, fill=255, font=_font(size), anchor="ls")
    return mask


@lru_cache(maxsize=2048)
def _in_font(letter: str) -> bool:
    # Control characters and loose accents may have glyphs, but not ones that read as meant.
    if not letter.isprintable() or unicodedata.category(letter).startswith("M"):
        return False
    return lettered(letter, 16) != lettered("\uffff", 16)


@lru_cache(maxsize=512)
def drawable(name: Name) -> Name | None:
    """The name without any emojis that the font lacks. None if it lacks some of the letters, or nothing is left."""
    text = unicodedata.normalize("NFC", name.plain)
    lacking = [letter for letter in text if not _in_font(letter) and letter not in SYMBOLS]
    text = " ".join("".join(letter for letter in text if letter not in lacking).split())
    if any(letter.isalnum() for letter in lacking) or (lacking and not any(letter.isalnum() for letter in text)):
        return None
    return replace(name, plain=text)


def as_drawn(name: Name) -> Name:
    """A seat's name stands in for one that cannot be drawn."""
    if name.partners:
        return replace(name, partners=tuple(map(as_drawn, name.partners)))
    return drawable(name) or Name(name.seat, name.seat)
