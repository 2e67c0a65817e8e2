"""The fixed palette. Each ink has a few blends with each ground it is drawn on, which keeps edges smooth."""

from PIL import Image

from cardcore.cards import Suit

Colour = tuple[int, int, int]

FELT = (20, 69, 47)
SHADE = (12, 44, 30)
WOOD = (134, 92, 48)
WHITE = (255, 255, 255)
GREY = (184, 196, 190)
CREAM = (255, 243, 190)
GOLD = (255, 200, 40)
BACK = (44, 82, 160)
BLACK = (17, 17, 17)
RED = (200, 0, 24)
GREEN = (0, 110, 45)
BLUE = (0, 70, 200)

_STEPS = 4
_PAPERS = (WHITE, GREY, CREAM)
_PAIRS = (
    *((ground, ink) for ground in (FELT, SHADE) for ink in (WHITE, GREY, GOLD, WOOD)),
    *((FELT, SHADE), (WOOD, SHADE)),
    *((GOLD, paper) for paper in _PAPERS),
    *((paper, ink) for paper in _PAPERS for ink in (BLACK, RED, GREEN, BLUE, BACK)),
)


def _blend(ground: Colour, ink: Colour, step: int) -> bytes:
    return bytes(under + (over - under) * step // _STEPS for under, over in zip(ground, ink, strict=True))


_COLOURS = list(dict.fromkeys(_blend(*pair, step) for pair in _PAIRS for step in range(_STEPS + 1)))
_STEP_OF = [round(cover * _STEPS / 255) for cover in range(256)]
_INKED = bytes(255 if step else 0 for step in _STEP_OF)
_RAMPS = {pair: bytes(_COLOURS.index(_blend(*pair, step)) for step in _STEP_OF) for pair in _PAIRS}

PALETTE = b"".join(_COLOURS)


def ink_of(suit: Suit, four_colour: bool) -> Colour:
    if four_colour and suit in (Suit.CLUBS, Suit.DIAMONDS):
        return GREEN if suit is Suit.CLUBS else BLUE
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else BLACK


def plain(width: int, height: int, ground: Colour = FELT) -> Image.Image:
    """Its pixels are positions in `PALETTE`."""
    return Image.new("L", (width, height), _COLOURS.index(bytes(ground)))


def paint(image: Image.Image, mask: Image.Image, at: tuple[int, int], ground: Colour, ink: Colour) -> None:
    """Ink the mask's shape onto a part of the image that has the colour `ground`."""
    image.paste(_mapped(mask, _RAMPS[ground, ink]), at, _mapped(mask, _INKED))


def _mapped(mask: Image.Image, table: bytes) -> Image.Image:
    """As `mask.point(table)`, which rounds all 256 entries in Python at every call."""
    return Image.frombytes("L", mask.size, mask.tobytes().translate(table))
