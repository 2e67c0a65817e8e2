"""One hand of Gin 128: take the discard or draw, then discard, until someone has gin."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Self

from cardcore.cards import DECK, Card, Cards, with_hand, without
from cardcore.game import Game, IllegalMove, Move, Refusal, Seat, Unreadable
from cardcore.gin.sets import HAND_SIZE, gin_sets

PERSON: Seat = 0
KNEES: Seat = 1

DRAW: Move = "draw"
TAKE: Move = "take"

MAX_PICK_UPS = 30
"""This many pick-ups in a row, by the two players together, tie the hand."""


def discard(card: Card) -> Move:
    return f"discard {card}"


_DISCARDED = {discard(card): card for card in DECK}


class Shown(StrEnum):
    """When the person may see Knees's cards."""

    HIS_GIN = "his-gin"
    ANY_GIN = "any-gin"
    FACE_UP = "face-up"


class Phase(Enum):
    DRAW = auto()
    DISCARD = auto()
    OVER = auto()


class Ending(Enum):
    GIN = auto()
    DECK_USED_UP = auto()
    ENDLESS_SWAPS = auto()


@dataclass(frozen=True)
class Turn:
    """What both players saw of a turn. The opening turn is only a discard; a turn under way has none yet."""

    seat: Seat
    took: Card | None = None
    drew: bool = False
    threw: Card | None = None


@dataclass(frozen=True)
class Outcome:
    """A tie has no winner and no sets."""

    winner: Seat | None
    ending: Ending
    sets: tuple[Cards, ...] = ()


@dataclass(frozen=True)
class GinView:
    seat: Seat | None
    hand: Cards
    drawn: Card | None  # what this seat just drew or took, until it discards
    turn: Seat | None
    phase: Phase
    discards: Cards  # top last
    stock: int
    history: tuple[Turn, ...]
    other_hand: Cards  # empty unless it may be seen
    outcome: Outcome | None


@dataclass(frozen=True)
class Gin128(Game[GinView]):
    hands: tuple[Cards, ...]  # by seat; a new card goes last
    stock: Cards  # top first
    dealer: Seat
    shown: Shown
    discards: Cards = ()  # top last
    history: tuple[Turn, ...] = ()
    ended: Outcome | None = None

    @classmethod
    def deal(cls, dealt: Cards, dealer: Seat, shown: Shown) -> Self:
        """Deal one at a time from a shuffled deck. The dealer's opponent gets eleven cards, and discards first."""
        if sorted(dealt) != sorted(DECK):
            raise Refusal("Gin is dealt from one whole deck of 52 cards.")
        count = 2 * HAND_SIZE + 1
        eleven, ten = dealt[0:count:2], dealt[1:count:2]
        return cls((ten, eleven) if dealer == PERSON else (eleven, ten), dealt[count:], dealer, shown)

    @property
    def outcome(self) -> Outcome | None:
        return self.ended

    @property
    def turn(self) -> Seat | None:
        if self.ended:
            return None
        if not self.history:
            return 1 - self.dealer
        last = self.history[-1]
        return 1 - last.seat if last.threw else last.seat

    @property
    def phase(self) -> Phase:
        if self.ended:
            return Phase.OVER
        return Phase.DRAW if self.history and self.history[-1].threw else Phase.DISCARD

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return () if self.turn is None else (self.turn,)

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        """Any card may be discarded, even the one just taken."""
        if seat != self.turn:
            return ()
        return (DRAW, TAKE) if self.phase is Phase.DRAW else tuple(discard(card) for card in self.hands[seat])

    def play(self, seat: Seat, move: Move) -> Self:
        if move not in self.legal_moves(seat):
            raise self._refusal(seat, move)
        if move == DRAW:
            return replace(self, stock=self.stock[1:])._pick_up(self.stock[0], Turn(seat, drew=True))
        if move == TAKE:
            top = self.discards[-1]
            return replace(self, discards=self.discards[:-1])._pick_up(top, Turn(seat, took=top))
        return self._discard(seat, _DISCARDED[move])

    def view(self, seat: Seat | None) -> GinView:
        hand = () if seat is None else self.hands[seat]
        return GinView(
            seat=seat,
            hand=hand,
            drawn=hand[-1] if len(hand) > HAND_SIZE and self.history else None,
            turn=self.turn,
            phase=self.phase,
            discards=self.discards,
            stock=len(self.stock),
            history=self.history,
            other_hand=self.hands[KNEES] if seat == PERSON and self._knees_face_up else (),
            outcome=self.ended,
        )

    @property
    def _knees_face_up(self) -> bool:
        winner = self.ended.winner if self.ended else None
        return self.shown == Shown.FACE_UP or winner == KNEES or (winner == PERSON and self.shown == Shown.ANY_GIN)

    def _refusal(self, seat: Seat, move: Move) -> Refusal:
        if move not in (DRAW, TAKE) and move not in _DISCARDED:
            return Unreadable("That is not a move in Gin: draw, take the discard, or discard a card.")
        if self.ended:
            return IllegalMove("This hand is over.")
        if seat != self.turn:
            return IllegalMove("It is not your turn.")
        if self.phase is Phase.DRAW:
            return IllegalMove("Draw a card or take the discard first.")
        if move in _DISCARDED:
            return IllegalMove(f"You do not hold the {_DISCARDED[move].words}.")
        return IllegalMove("You have eleven cards: discard one.")

    def _pick_up(self, card: Card, turn: Turn) -> Self:
        hands = with_hand(self.hands, turn.seat, (*self.hands[turn.seat], card))
        return replace(self, hands=hands, history=(*self.history, turn))

    def _discard(self, seat: Seat, card: Card) -> Self:
        hand = without(self.hands[seat], [card])
        turn = self.history[-1] if self.history else Turn(seat)
        history = (*self.history[:-1], replace(turn, threw=card))
        ended = None
        if sets := gin_sets(hand):
            ended = Outcome(seat, Ending.GIN, sets)
        elif not self.stock:
            ended = Outcome(None, Ending.DECK_USED_UP)
        elif all(past.took for past in history[-MAX_PICK_UPS:]):  # the opening turn takes nothing, so fewer never pass
            ended = Outcome(None, Ending.ENDLESS_SWAPS)
        hands = with_hand(self.hands, seat, hand)
        return replace(self, hands=hands, discards=(*self.discards, card), history=history, ended=ended)
