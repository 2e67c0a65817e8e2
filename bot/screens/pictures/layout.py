"""Where each panel's sprites go."""

import math
from dataclasses import dataclass, field, replace
from functools import singledispatch

from PIL import Image

from bot.screens.pictures.palette import GOLD
from bot.screens.pictures.picture import Banner, Face, Label, Panel, Picture, Row
from bot.screens.pictures.sprites import card_sprite, label_sprite

WIDTH = 800
MARGIN = 12
GAP = 6

_ROOM = WIDTH - 2 * MARGIN
_GROUP_GAP = 16
_COUNT_ROOM = 54
_MOST_IN_LINE = 13
_CARD, _SMALL_CARD = (92, 124), (64, 88)
_TEXT, _COUNT, _HEADLINE = 34, 42, 64

_Line = list[tuple[Face, ...]]


@dataclass(frozen=True)
class Style:
    """What a picture's panels share, so that its cards line up in columns."""

    card: tuple[int, int]
    small_card: tuple[int, int]
    four_colour: bool


@dataclass
class Band:
    """A panel's sprites, placed from the picture's left edge and the panel's top."""

    height: int = 0
    sprites: list[tuple[Image.Image, int, int]] = field(default_factory=list)

    def add_line(self, sprites: list[tuple[Image.Image, int]]) -> None:
        """Add sprites, each with its left edge, level with one another and below all so far."""
        sprites = [(sprite, x) for sprite, x in sprites if sprite.width]
        if sprites:
            height = max(sprite.height for sprite, _ in sprites)
            self.sprites += [(sprite, x, self.height + (height - sprite.height) // 2) for sprite, x in sprites]
            self.height += height + GAP


def style_of(picture: Picture, four_colour: bool) -> Style:
    rows = [panel for panel in picture.panels if isinstance(panel, Row)]

    def fitted(size: tuple[int, int], small: bool) -> tuple[int, int]:
        widths = [_widest_card(line, row.count) for row in rows if row.small == small for line in _lines(row)]
        return min([size[0], *widths]), size[1]

    return Style(fitted(_CARD, small=False), fitted(_SMALL_CARD, small=True), four_colour)


def parts(panel: Panel) -> tuple[Panel, ...]:
    """Panels that stack up to look like this one. A row's label and its cards seldom change together."""
    if isinstance(panel, Row) and panel.label:
        return Banner(panel.label), replace(panel, label=None)
    return (panel,)


@singledispatch
def arrange(panel: Panel, style: Style) -> Band:
    raise TypeError(f"{type(panel).__name__} has no layout.")


@arrange.register
def _banner(banner: Banner, style: Style) -> Band:
    size, room, four_colour = _HEADLINE if banner.large else _TEXT, _ROOM - 4 * GAP, style.four_colour
    # When both are long, each gets half; otherwise the longer gets what the shorter leaves.
    left_wants = label_sprite(banner.left, size, _ROOM, four_colour).width
    right = label_sprite(banner.right, _TEXT, max(room - left_wants, room // 2), four_colour)
    left = label_sprite(banner.left, size, room - right.width if right.width else _ROOM, four_colour)
    band = Band()
    band.add_line([(left, MARGIN), (right, WIDTH - MARGIN - right.width)])
    return band


@arrange.register
def _row(row: Row, style: Style) -> Band:
    band, lines = Band(), _lines(row)
    if row.label:
        band.add_line([(label_sprite(row.label, _TEXT, _ROOM, style.four_colour), MARGIN)])
    width, height = style.small_card if row.small else style.card
    for line in lines:
        sprites, x = [], MARGIN
        for group in line:
            for face in group:
                sprites.append((card_sprite(face, width, height, style.four_colour), x))
                x += width + GAP
            x += _GROUP_GAP
        if row.count and line is lines[-1]:
            count = label_sprite(Label(str(len(row.faces))), _COUNT, _COUNT_ROOM - GAP, style.four_colour, GOLD)
            sprites.append((count, WIDTH - MARGIN - count.width))
        band.add_line(sprites)
    return band


def _lines(row: Row) -> list[_Line]:
    """Lines break between groups. A group too long for one line is split evenly."""
    lines: list[_Line] = []
    for group in filter(None, row.groups):
        each = math.ceil(len(group) / math.ceil(len(group) / _MOST_IN_LINE))
        for start in range(0, len(group), each):
            part = group[start : start + each]
            if not lines or sum(map(len, lines[-1])) + len(part) > _MOST_IN_LINE:
                lines.append([])
            lines[-1].append(part)
    return lines


def _widest_card(line: _Line, count: bool) -> int:
    room = _ROOM - _COUNT_ROOM * count - _GROUP_GAP * (len(line) - 1)
    width = (room + GAP) // sum(map(len, line)) - GAP
    return width - width % 2  # Fewer widths mean fewer sprites to draw and keep.
