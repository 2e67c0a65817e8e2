"""Text as masks, in a font that ships with the package, so that pictures are the same on every machine."""

import re
import threading
import unicodedata
from functools import lru_cache

import font_roboto
from PIL import Image, ImageDraw, ImageFont

from bot.screens.pictures.picture import SYMBOLS, Label

_LONGEST = 150  # More letters than fit across a picture.
_FREETYPE = threading.Lock()  # A FreeType face serves one thread at a time.


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_roboto.RobotoBold, size, layout_engine=ImageFont.Layout.BASIC)


def line_height(size: int) -> int:
    return round(size * 1.25)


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
    if letter in SYMBOLS:
        return True
    # Control characters and loose accents may have glyphs, but not ones that read as meant.
    if not letter.isprintable() or unicodedata.category(letter).startswith("M"):
        return False
    return lettered(letter, 16) != lettered("\uffff", 16)


def drawable(label: Label) -> str:
    """The label's text if the font has all of it, or else its fallback."""
    for text in (label.text, label.fallback):
        text = re.sub("(?<=[♠♥♦♣])[\ufe0e\ufe0f]", "", unicodedata.normalize("NFC", text[:_LONGEST]))
        text = "".join(" " if unicodedata.category(letter) == "Zs" else letter for letter in text)
        if all(map(_in_font, text)):
            return text
    return ""
