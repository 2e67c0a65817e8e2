"""Pictures as PNG files. Safe to call from several threads at once."""

import io
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.screens.pictures import grid_layout, panel_layout  # noqa: F401 (they register their panels with `arrange`)
from bot.screens.pictures.grids import Scoreboard
from bot.screens.pictures.layout import CARD_WIDTH, WIDTH, Band, Style, arrange, parts, style_of
from bot.screens.pictures.palette import PALETTE, SHADE, WHITE, ink_of, plain
from bot.screens.pictures.picture import SPACE, Panel, Picture
from bot.screens.pictures.png import Strip, compress, join
from bot.screens.pictures.shapes import rounded_box, suit_shape
from cardcore.cards import Suit

_EMOJI, _EMOJI_INSET = 128, 14
_BOTTOM = 14


def draw(picture: Picture, four_colour: bool = False) -> bytes:
    """The picture, 800 pixels wide. With four colours, clubs are green and diamonds blue."""
    strips = _strips(picture, four_colour)
    spare = max(picture.height - _least_height(strips), 0)
    each, odd = divmod(spare, strips.count(None)) if None in strips else (0, spare)
    return join([*(strip or _felt(each) for strip in strips), _felt(_BOTTOM + odd)], WIDTH, PALETTE)


def height_of(picture: Picture) -> int:
    return picture.height or _least_height(_strips(picture, four_colour=False))


def _least_height(strips: Sequence[Strip | None]) -> int:
    return _BOTTOM + sum(strip.height for strip in strips if strip)


def _strips(picture: Picture, four_colour: bool) -> list[Strip | None]:
    """None for a space."""
    style = style_of(picture, four_colour)
    return [None if part is SPACE else _panel_strip(part, style) for panel in picture.drawn for part in parts(panel)]


def _new_strip(panel: Panel, style: Style) -> Strip:
    return _strip(arrange(panel, style))


# A move changes few of a table's panels, and its screens have some in common. A score lasts a whole hand, so scores are
# cached apart, where other tables' cards cannot push them out. A strip takes a few kilobytes.
_recent_strip, _score_strip = lru_cache(maxsize=400)(_new_strip), lru_cache(maxsize=1100)(_new_strip)


def _panel_strip(panel: Panel, style: Style) -> Strip:
    if isinstance(panel, Scoreboard):
        return _score_strip(panel, Style(CARD_WIDTH, style.four_colour))
    return _recent_strip(panel, style)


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
