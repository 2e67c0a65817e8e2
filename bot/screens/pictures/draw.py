"""Pictures as PNG files. Safe to call from several threads at once."""

import io
from functools import lru_cache

from PIL import Image

from bot.screens.pictures import grid_layout, panel_layout  # noqa: F401 (they register their panels with `arrange`)
from bot.screens.pictures.caching import keep
from bot.screens.pictures.layout import WIDTH, Band, Style, arrange, parts, style_of
from bot.screens.pictures.palette import PALETTE, SHADE, WHITE, ink_of, plain
from bot.screens.pictures.picture import SPACE, Panel, Picture
from bot.screens.pictures.png import Strip, compress, join
from bot.screens.pictures.shapes import rounded_box, suit_shape
from cardcore.cards import Suit

_EMOJI, _EMOJI_INSET = 128, 14
_BOTTOM = 14
_KEY_BYTES = 2_000  # About what the cache holds for a strip besides its pixels: chiefly the panel.


def draw(picture: Picture, four_colour: bool = False) -> bytes:
    """The picture, 800 pixels wide. With four colours, clubs are green and diamonds blue."""
    style = style_of(picture, four_colour)
    panels = [part for panel in picture.drawn for part in parts(panel)]
    strips = {panel: _panel_strip(panel, style) for panel in panels if panel is not SPACE}
    spare = max(picture.height - _BOTTOM - sum(strips[panel].height for panel in panels if panel is not SPACE), 0)
    each, odd = divmod(spare, panels.count(SPACE)) if SPACE in panels else (0, spare)
    stack = [_felt(each) if panel is SPACE else strips[panel] for panel in panels]
    return join([*stack, _felt(_BOTTOM + odd)], WIDTH, PALETTE)


def height_of(picture: Picture) -> int:
    if picture.height:
        return picture.height
    style = style_of(picture, four_colour=False)
    return _BOTTOM + sum(
        _panel_strip(part, style).height for panel in picture.drawn if panel is not SPACE for part in parts(panel)
    )


def _bytes(strip: Strip) -> int:
    return len(strip.deflated) + _KEY_BYTES


@keep(megabytes=1.5, size=_bytes)
def _panel_strip(panel: Panel, style: Style) -> Strip:
    """Cached because a move changes few of a table's panels, and its screens have some in common."""
    return _strip(arrange(panel, style))


def _strip(band: Band) -> Strip:
    rows = plain(1 + WIDTH, band.height)
    rows.paste(plain(1 + WIDTH, band.shaded, SHADE))
    for sprite, x, y in band.sprites:
        rows.paste(sprite, (1 + x, y))
    rows.paste(0, (0, 0, 1, band.height))  # A sprite that overhung into the filter column would corrupt the file.
    return compress(rows)


@lru_cache(maxsize=128)
def _felt(height: int) -> Strip:
    return _strip(Band(height))


def suit_emoji(suit: Suit, four_colour: bool = False) -> bytes:
    """The suit on a light tile, which shows on Discord's dark theme as well as its light one."""
    image = Image.new("RGB", (_EMOJI, _EMOJI), WHITE)
    image.paste(ink_of(suit, four_colour), (_EMOJI_INSET, _EMOJI_INSET), suit_shape(suit, _EMOJI - 2 * _EMOJI_INSET))
    image.putalpha(rounded_box(_EMOJI, _EMOJI, 22))
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
