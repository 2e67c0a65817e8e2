"""Pictures as PNG files. Safe to call from several threads at once."""

import io
from typing import Any

from PIL import Image

import bot.screens.pictures.panel_layout  # noqa: F401 (registers its panels with `arrange`)
from bot.screens.pictures.layout import GAP, MARGIN, WIDTH, arrange, style_of
from bot.screens.pictures.palette import PALETTE, WHITE, felt, ink_of
from bot.screens.pictures.picture import Picture
from bot.screens.pictures.shapes import rounded_box, suit_shape
from cardcore.cards import Suit

_EMOJI, _EMOJI_INSET = 128, 14


def draw(picture: Picture, four_colour: bool = False) -> bytes:
    """The picture, 800 pixels wide. With four colours, clubs are green and diamonds blue."""
    style = style_of(picture, four_colour)
    bands = [arrange(panel, style) for panel in picture.panels]
    image, top = felt(WIDTH, 2 * MARGIN - GAP + sum(band.height for band in bands)), MARGIN
    for band in bands:
        for sprite, x, y in band.sprites:
            image.paste(sprite, (x, top + y))
        top += band.height
    image.putpalette(PALETTE)
    return _png(image, compress_level=3)


def suit_emoji(suit: Suit, four_colour: bool = False) -> bytes:
    """The suit on a light tile, which shows on Discord's dark theme as well as its light one."""
    image = Image.new("RGB", (_EMOJI, _EMOJI), WHITE)
    image.paste(ink_of(suit, four_colour), (_EMOJI_INSET, _EMOJI_INSET), suit_shape(suit, _EMOJI - 2 * _EMOJI_INSET))
    image.putalpha(rounded_box(_EMOJI, _EMOJI, 22))
    return _png(image)


def _png(image: Image.Image, **options: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", **options)
    return file.getvalue()
