"""What both kinds of Gin show a player, and the moves that they share."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from cardcore.cards import Card, Cards
from cardcore.game import Move, Seat
from cardcore.gin.melds import Layout

PERSON: Seat = 0
KNEES: Seat = 1

DRAW: Move = "draw"
TAKE: Move = "take"
PASS: Move = "pass"
BIG_GIN: Move = "big-gin"

MAX_PICK_UPS = 30
"""This many pick-ups in a row, by the two players together, tie the hand."""


def discard(card: Card) -> Move:
    return f"discard {card}"


def knock(card: Card) -> Move:
    """Discard this card and knock. With no deadwood, that is gin."""
    return f"knock {card}"


def card_of(move: Move) -> Card | None:
    verb, _, card = move.partition(" ")
    return Card(card) if verb in ("discard", "knock") and card in Card.__members__ else None


class Rules(StrEnum):
    GIN128 = "gin128"
    STANDARD = "standard"


class Shown(StrEnum):
    """When the person may see Knees's cards."""

    HIS_GIN = "his-gin"
    ANY_GIN = "any-gin"
    FACE_UP = "face-up"
    NEVER = "never"  # between two people


class Phase(Enum):
    OFFER = auto()  # standard rules: take the first upcard, or pass
    DRAW = auto()
    DISCARD = auto()
    OVER = auto()


class Ending(StrEnum):
    GIN = "gin"
    BIG_GIN = "big gin"
    KNOCK = "knock"
    UNDERCUT = "undercut"
    DECK_USED_UP = "deck used up"
    ENDLESS_SWAPS = "endless swaps"


@dataclass(frozen=True)
class Turn:
    """What both players saw of a turn. Gin 128's opening turn is only a discard; a turn under way has none yet."""

    seat: Seat
    took: Card | None = None
    drew: bool = False
    threw: Card | None = None
    passed: Card | None = None
    """The first upcard, turned down."""


@dataclass(frozen=True)
class Outcome:
    """A tie has no winner."""

    winner: Seat | None
    ending: Ending
    sets: tuple[Cards, ...] = ()
    """Gin 128: the winner's."""
    layouts: tuple[Layout, ...] = ()
    """Standard rules: both hands as laid down, by seat."""
    points: int = 0


@dataclass(frozen=True)
class GinView:
    seat: Seat | None
    hand: Cards
    drawn: Card | None  # what this seat just drew or took, until it discards
    turn: Seat | None
    phase: Phase
    discards: Cards  # top last; a card thrown with a knock is face down, and not among them
    stock: int
    history: tuple[Turn, ...]
    other_hand: Cards  # empty unless it may be seen
    outcome: Outcome | None
    legal: tuple[Move, ...] = ()
    rules: Rules = Rules.GIN128
    knock_limit: int = 0
    totals: tuple[int, ...] = (0, 0)  # the game's score before this hand, by seat
