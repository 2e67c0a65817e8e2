"""Where each panel's sprites go. A phone shows the picture at 39% of its size."""

import math
from dataclasses import dataclass, field, replace
from functools import singledispatch

from PIL import Image

from bot.screens.pictures.labels import TEXT, label_sprite
from bot.screens.pictures.palette import FELT, GOLD, WHITE, Colour
from bot.screens.pictures.picture import MOST_IN_LINE, Banner, Face, Panel, Picture, Row
from bot.screens.pictures.sprites import CARD_HEIGHT, card_sprite
from bot.screens.pictures.words import NO_LABEL, Label

WIDTH = 800
MARGIN = 16
GAP = 6
ROOM = WIDTH - 2 * MARGIN
RIGHT = WIDTH - MARGIN
CARD_WIDTH = 80

_CARD_GAP, _GROUP_GAP = 4, 14
_COUNT_ROOM = 58
_COUNT, _HEADLINE = 44, 52

_Line = list[tuple[Face, ...]]


@dataclass(frozen=True)
class Style:
    """What a picture's panels share."""

    card_width: int
    four_colour: bool

    def text(
        self, label: Label, room: int = ROOM, ink: Colour = WHITE, ground: Colour = FELT, size: int = TEXT
    ) -> Image.Image:
        return label_sprite(label, size, room, self.four_colour, ink, ground)


@dataclass
class Band:
    """A panel's sprites, placed from the picture's left edge and the panel's top."""

    height: int = 0
    sprites: list[tuple[Image.Image, int, int]] = field(default_factory=list)
    shaded: int = 0
    """How much of its top is dark."""

    def add_line(self, sprites: list[tuple[Image.Image, int]], gap: int = GAP, least: int = 0) -> None:
        """Add sprites, each with its left edge, level with one another and below all so far."""
        sprites = [(sprite, x) for sprite, x in sprites if sprite.width]
        if height := max([least, *(sprite.height for sprite, _ in sprites)]):
            self.sprites += [(sprite, x, self.height + gap + (height - sprite.height) // 2) for sprite, x in sprites]
            self.height += gap + height

    def centre(self, sprite: Image.Image, middle: int, top: int) -> None:
        self.sprites.append((sprite, middle - sprite.width // 2, top))


def style_of(picture: Picture, four_colour: bool) -> Style:
    """A picture's rows have cards of one width."""
    rows = [panel for panel in picture.drawn if isinstance(panel, Row)]
    return Style(
        min([CARD_WIDTH, *(_widest_card(line, row.count) for row in rows for line in _lines(row))]), four_colour
    )


def parts(panel: Panel) -> tuple[Panel, ...]:
    """Panels that stack up to look like this one. A row's label and its cards seldom change together."""
    if isinstance(panel, Row) and panel.label:
        return Banner(panel.label), replace(panel, label=NO_LABEL)
    return (panel,)


@singledispatch
def arrange(panel: Panel, style: Style) -> Band:
    raise TypeError(f"{type(panel).__name__} has no layout.")


def side_by_side(left: Label, right: Label, style: Style, size: int = TEXT) -> list[tuple[Image.Image, int]]:
    """When both are long, each gets half, unless the right has no name to shorten: then it is whole."""
    room, has_name = ROOM - 2 * GAP, not all(isinstance(part, str) for part in right.parts)
    last = style.text(right, max(room - style.text(left, size=size).width, room // 2) if has_name else room * 3 // 4)
    return [(style.text(left, room - last.width if right else ROOM, size=size), MARGIN), (last, RIGHT - last.width)]


@arrange.register
def _banner(banner: Banner, style: Style) -> Band:
    band = Band()
    band.add_line(side_by_side(banner.left, banner.right, style, _HEADLINE if banner.large else TEXT), gap=4)
    return band


@arrange.register
def _row(row: Row, style: Style) -> Band:
    band, lines = Band(), _lines(row) or [[]]
    for line in lines:
        sprites, x = [], MARGIN
        for group in line:
            for face in group:
                sprites.append((card_sprite(face, style.card_width, style.four_colour), x))
                x += style.card_width + _CARD_GAP
            x += _GROUP_GAP
        if row.count and line is lines[-1]:
            count = style.text(Label(str(len(row.faces))), _COUNT_ROOM - GAP, GOLD, size=_COUNT)
            sprites.append((count, RIGHT - count.width))
        band.add_line(sprites, least=CARD_HEIGHT)
    return band


def _lines(row: Row) -> list[_Line]:
    """Lines break between groups. A group too long for one line is split evenly."""
    lines: list[_Line] = []
    for group in filter(None, row.groups):
        each = math.ceil(len(group) / math.ceil(len(group) / MOST_IN_LINE))
        for start in range(0, len(group), each):
            part = group[start : start + each]
            if not lines or sum(map(len, lines[-1])) + len(part) > MOST_IN_LINE:
                lines.append([])
            lines[-1].append(part)
    return lines


def _widest_card(line: _Line, count: bool) -> int:
    room = ROOM - (_COUNT_ROOM if count else 0) - _GROUP_GAP * (len(line) - 1)
    width = (room + _CARD_GAP) // sum(map(len, line)) - _CARD_GAP
    return width - width % 2  # Fewer widths mean fewer sprites to draw and keep.
