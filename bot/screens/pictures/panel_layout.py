"""Where the sprites of a trick, the seats and cards on the table go."""

from PIL import Image

from bot.screens.names import initial_of
from bot.screens.pictures.labels import TEXT_HEIGHT, label_width
from bot.screens.pictures.layout import CARD_WIDTH, GAP, MARGIN, RIGHT, ROOM, WIDTH, Band, Style, arrange, side_by_side
from bot.screens.pictures.palette import GOLD, GREY, SHADE, WHITE
from bot.screens.pictures.panels import Baize, Compass, Holding, Piles, Place, Seats, Spot, at_the_bottom
from bot.screens.pictures.picture import Face
from bot.screens.pictures.sprites import (
    CARD_HEIGHT,
    TILE_HEIGHT,
    card_sprite,
    outline_sprite,
    table_sprite,
    tile_sprite,
    tile_width,
)
from bot.screens.pictures.words import NO_LABEL, Label, joined
from cardcore.cards import Cards

_MIDDLE = WIDTH // 2

# A trick: each card's middle from the left, its top, and the room for its name.
_TOP, _BOTTOM = TEXT_HEIGHT, TEXT_HEIGHT + CARD_HEIGHT + GAP
_SIDE = (_TOP + _BOTTOM) // 2
_NEAR, _FAR = (_MIDDLE, _BOTTOM, 440), (_MIDDLE, _TOP, 440)
_SPOTS = {
    2: (_NEAR, _FAR),
    3: (_NEAR, (210, _TOP, 360), (590, _TOP, 360)),
    4: (_NEAR, (180, _SIDE, 320), _FAR, (620, _SIDE, 320)),
    5: ((_MIDDLE, _BOTTOM, 240), (140, _BOTTOM, 240), (250, _TOP, 290), (550, _TOP, 290), (660, _BOTTOM, 240)),
}

# The seats: each place's column and tier, clockwise from the bottom. Its initial is on the table's edge that way.
_PLACES = {
    2: ((0, 1), (0, -1)),
    3: ((0, 1), (-1, 0), (1, 0)),
    4: ((0, 1), (-1, 0), (0, -1), (1, 0)),
    5: ((0, 1), (-1, 0), (-1, -1), (1, -1), (1, 0)),
}
_TABLE_WIDTH, _TABLE_HEIGHT = 196, 148
_NAME = TEXT_HEIGHT + GAP
_PLAYED_ROOM = 136
_MOST_IN_ONE_LINE = 15
_SQUEEZES = [step / 20 for step in range(20, 4, -1)]


def _place_for_a_card(spot: Spot, style: Style) -> Image.Image:
    if spot.card:
        return card_sprite(Face(spot.card, marked=spot.winning), CARD_WIDTH, style.four_colour)
    return outline_sprite(CARD_WIDTH, GOLD if spot.to_play else GREY)


@arrange.register
def _baize(baize: Baize, style: Style) -> Band:
    band = Band(_BOTTOM + CARD_HEIGHT + TEXT_HEIGHT)
    for spot, (middle, top, room) in zip(baize.spots, _SPOTS[len(baize.spots)], strict=True):
        label = Label(*spot.label.parts, " (led)" if spot.led else "")
        name = style.text(label, room, GOLD if spot.to_play or spot.winning else WHITE)
        band.centre(name, middle, 0 if top == _TOP else top + CARD_HEIGHT)
        band.centre(_place_for_a_card(spot, style), middle, top)
    return band


def _plate(band: Band, place: Place, across: int, down: int, table_top: int, style: Style) -> None:
    """Beside the table, notes go below the name. Above or below it, they share the name's line."""
    room = (ROOM - _TABLE_WIDTH) // 2 - GAP if down == 0 else ROOM // 2 - GAP if across else ROOM
    middle, notes = _MIDDLE + across * (ROOM - room) // 2, [joined(place.notes)]
    who, ink = place.who or Label("empty"), GOLD if place.lit else WHITE if place.who else GREY
    if down:
        note = style.text(Label("  ", *notes[0].parts) if place.notes else NO_LABEL, room * 3 // 4, GREY)
        name, top = style.text(who, room - note.width, ink), table_top + (_TABLE_HEIGHT + GAP if down > 0 else -_NAME)
        left = middle - (name.width + note.width) // 2
        band.sprites += [(name, left, top), (note, left + name.width, top)]
        return
    if label_width(notes[0]) > room:
        notes = [joined(place.notes[:-1]), place.notes[-1]]
    lines = [style.text(who, room, ink), *(style.text(note, room, GREY) for note in notes if note)]
    for line, sprite in enumerate(lines):
        band.centre(sprite, middle, table_top + (_TABLE_HEIGHT + (2 * line - len(lines)) * TEXT_HEIGHT) // 2)


@arrange.register
def _seats(seats: Seats, style: Style) -> Band:
    count = len(seats.places)
    top = 3 * GAP + (0 if count == 3 else _NAME)
    band = Band(top + _TABLE_HEIGHT + _NAME)
    band.centre(table_sprite(_TABLE_WIDTH, _TABLE_HEIGHT), _MIDDLE, top)
    for step, (across, down) in enumerate(_PLACES[count]):
        place = seats.places[(at_the_bottom(count) + step) % count]
        _plate(band, place, across, down, top, style)
        initial = style.text(Label(initial_of(place.seat)), ink=GREY, ground=SHADE)
        band.centre(
            initial, _MIDDLE + across * (34 if down else 64), top + (_TABLE_HEIGHT - TEXT_HEIGHT) // 2 + down * 43
        )
    return band


@arrange.register
def _piles(piles: Piles, style: Style) -> Band:
    band, sprites, step = Band(), [], ROOM // len(piles.piles)
    for place, (top, label) in enumerate(piles.piles):
        card = card_sprite(top, CARD_WIDTH, style.four_colour) if top else outline_sprite(CARD_WIDTH, GREY)
        left = MARGIN + place * step
        sprites += [(card, left), (style.text(label, step - CARD_WIDTH - 3 * GAP), left + CARD_WIDTH + 2 * GAP)]
    band.add_line(sprites)
    return band


def _tiles(suits: tuple[Cards, ...], left: int, room: int, style: Style) -> list[tuple[Image.Image, int]]:
    fitting = (each for each in _SQUEEZES if sum(tile_width(cards, each) + GAP for cards in suits) <= room + GAP)
    squeeze, sprites = next(fitting, _SQUEEZES[-1]), []
    for cards in suits:
        sprites.append((tile_sprite(cards, squeeze, style.four_colour), left))
        left += tile_width(cards, squeeze) + GAP
    return sprites


@arrange.register
def _holding(holding: Holding, style: Style) -> Band:
    band, spot, aside = Band(), holding.spot, holding.aside
    wraps = holding.may_wrap and sum(map(len, holding.suits)) > _MOST_IN_ONE_LINE
    first, second = (holding.suits[:2], holding.suits[2:]) if wraps else (holding.suits, ())
    tiles = _tiles(first, MARGIN, ROOM - (_PLAYED_ROOM if spot else 0), style)
    if spot and spot.card:
        played = tile_sprite((spot.card,), 1, style.four_colour, spot.winning)
        tiles.append((played, RIGHT - played.width))
        aside = Label("led" if spot.led else "played")
    elif spot:
        aside = Label("to play") if spot.to_play else NO_LABEL
    band.add_line(side_by_side(holding.label, aside, style), gap=0)
    band.add_line(tiles, gap=0, least=TILE_HEIGHT if spot else 0)
    band.add_line(_tiles(second, MARGIN, ROOM, style), gap=4)
    return band


@arrange.register
def _compass(compass: Compass, style: Style) -> Band:
    room, step = ROOM // 3 - 3 * GAP, TILE_HEIGHT + 4
    tall = 2 * TEXT_HEIGHT + 4 * step + GAP
    band = Band(2 * tall + GAP)
    for hand, (across, down) in zip(compass.hands, ((1, 0), (2, 1), (1, 2), (0, 1)), strict=True):
        left, top = MARGIN + across * (ROOM - room) // 2, 2 * GAP + down * tall // 2
        band.sprites.append((style.text(hand.label, room, GOLD), left, top))
        band.sprites.append((style.text(hand.aside, room, GREY), left, top + TEXT_HEIGHT))
        for line, cards in enumerate(hand.suits):
            [(tile, _)] = _tiles((cards,), left, room, style)
            band.sprites.append((tile, left, top + 2 * TEXT_HEIGHT + line * step))
    return band
