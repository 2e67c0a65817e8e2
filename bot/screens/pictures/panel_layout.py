"""Where the sprites of a trick, a diagram and a grid go."""

from PIL import Image

from bot.screens.pictures.layout import GAP, MARGIN, WIDTH, Band, Style, arrange
from bot.screens.pictures.lettering import line_height
from bot.screens.pictures.palette import GOLD, GREY, WHITE
from bot.screens.pictures.panels import Baize, Compass, Grid, Spot
from bot.screens.pictures.picture import Face, Label
from bot.screens.pictures.sprites import card_sprite, label_sprite, outline_sprite, rule_sprite

_ROOM = WIDTH - 2 * MARGIN
_CARD_WIDTH, _CARD_HEIGHT = 80, 102
_TEXT, _NOTE, _DIAGRAM = 30, 26, 34
_NAME_HEIGHT, _NAME_ROOM = line_height(_TEXT), 250
_COLUMN_GAP = 16

# A card's middle from the left, and its top. Names go above the cards, but below those of the bottom row.
_LEFT, _MIDDLE, _RIGHT = MARGIN + _NAME_ROOM // 2, WIDTH // 2, WIDTH - MARGIN - _NAME_ROOM // 2
_TOP, _BOTTOM = _NAME_HEIGHT, _NAME_HEIGHT + _CARD_HEIGHT + GAP
_SIDE = (_TOP + _BOTTOM + _NAME_HEIGHT) // 2
_PLACES = {
    2: ((_MIDDLE, _BOTTOM), (_MIDDLE, _TOP)),
    3: ((_MIDDLE, _BOTTOM), (_LEFT + 70, _TOP), (_RIGHT - 70, _TOP)),
    4: ((_MIDDLE, _BOTTOM), (_LEFT, _SIDE), (_MIDDLE, _TOP), (_RIGHT, _SIDE)),
    5: ((_MIDDLE, _BOTTOM), (_LEFT, _BOTTOM), (_LEFT + 120, _TOP), (_RIGHT - 120, _TOP), (_RIGHT, _BOTTOM)),
}


@arrange.register
def _baize(baize: Baize, style: Style) -> Band:
    band = Band()
    band.add_line([(label_sprite(baize.caption, _TEXT, _ROOM, style.four_colour), MARGIN)])
    top = max(band.height - GAP, 0)
    for spot, (middle, y) in zip(baize.spots, _PLACES[len(baize.spots)], strict=True):
        name = label_sprite(spot.label, _TEXT, _NAME_ROOM, style.four_colour, GOLD if spot.to_play else WHITE)
        name_top = y + _CARD_HEIGHT if y == _BOTTOM else y - _NAME_HEIGHT
        band.sprites.append((name, middle - name.width // 2, top + name_top))
        band.sprites.append((_place(spot, style), middle - _CARD_WIDTH // 2, top + y))
        if spot.card and spot.winning:
            note = label_sprite(Label("winning"), _NOTE, _NAME_ROOM, style.four_colour, GOLD)
            beside = _CARD_WIDTH // 2 + GAP
            x = middle - beside - note.width if middle > _MIDDLE else middle + beside
            band.sprites.append((note, x, top + y + (_CARD_HEIGHT - note.height) // 2))
    band.height = top + _BOTTOM + _CARD_HEIGHT + _NAME_HEIGHT + GAP
    return band


def _place(spot: Spot, style: Style) -> Image.Image:
    if spot.card:
        return card_sprite(Face(spot.card, marked=spot.winning), _CARD_WIDTH, _CARD_HEIGHT, style.four_colour)
    return outline_sprite(_CARD_WIDTH, _CARD_HEIGHT, GOLD if spot.to_play else GREY)


@arrange.register
def _compass(compass: Compass, style: Style) -> Band:
    band, room, step = Band(), (_ROOM - _COLUMN_GAP) // 2, line_height(_DIAGRAM)
    tall = step * max(map(len, compass.blocks)) + GAP
    for block, (across, down) in zip(compass.blocks, ((1, 0), (2, 1), (1, 2), (0, 1)), strict=True):
        sprites = [
            label_sprite(line, _DIAGRAM, room, style.four_colour, WHITE if number else GOLD)
            for number, line in enumerate(block)
        ]
        left = MARGIN + across * (_ROOM - max(_NAME_ROOM, *(sprite.width for sprite in sprites))) // 2
        band.sprites += [(sprite, left, down * tall + number * step) for number, sprite in enumerate(sprites)]
    band.height = 3 * tall
    return band


@arrange.register
def _grid(grid: Grid, style: Style) -> Band:
    band, widths = Band(), _column_widths(grid, style)
    for number, row in enumerate(grid.rows):
        total = grid.total and 0 < number == len(grid.rows) - 1
        ink = GOLD if total else WHITE if number else GREY
        if total or number == 1:
            band.add_line([(rule_sprite(_ROOM, GOLD if total else GREY), MARGIN)])
        left = MARGIN
        for cell, width in zip(row, widths, strict=False):
            sprite = label_sprite(cell, _TEXT, width, style.four_colour, ink)
            band.sprites.append(
                (sprite, left + (width - sprite.width) // 2, band.height + (_NAME_HEIGHT - sprite.height) // 2)
            )
            left += width + _COLUMN_GAP
        band.height += _NAME_HEIGHT + GAP
    return band


def _column_widths(grid: Grid, style: Style) -> list[int]:
    """Spare room is shared equally. When there is none, the widest columns give way."""
    wanted = [0] * grid.columns
    for row in grid.rows:
        for column, cell in enumerate(row):
            wanted[column] = max(wanted[column], label_sprite(cell, _TEXT, _ROOM, style.four_colour).width)
    room, widths = _ROOM - _COLUMN_GAP * (grid.columns - 1), wanted.copy()
    for done, column in enumerate(sorted(range(grid.columns), key=wanted.__getitem__)):
        widths[column] = min(wanted[column], room // (grid.columns - done))
        room -= widths[column]
    return [width + room // grid.columns for width in widths]
