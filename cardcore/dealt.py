"""A deal for people who play it with their own cards: hands are handed out, and at last revealed."""

from dataclasses import dataclass, replace
from typing import Self

from cardcore.cards import Cards
from cardcore.game import Game, IllegalMove, Move, Seat, Unreadable

REVEAL = "reveal"
TURN_UP = "box"


def split(dealt: Cards, seats: int, each: int) -> tuple[tuple[Cards, ...], Cards]:
    """A block of cards for each seat in turn, whoever deals, and what is left over."""
    return tuple(dealt[seat * each : (seat + 1) * each] for seat in range(seats)), dealt[seats * each :]


@dataclass(frozen=True)
class DealtView:
    hand: Cards
    box: Cards
    """Empty until it is turned up."""
    face_down: int
    """How many cards of the box are still hidden."""
    revealed: tuple[Cards, ...]
    """Every hand, once they are revealed."""


@dataclass(frozen=True)
class Dealt(Game[DealtView]):
    hands: tuple[Cards, ...]
    box: Cards = ()
    box_up: bool = False
    revealed: bool = False

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return () if self.revealed else tuple(range(len(self.hands)))

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        return tuple(move for move in (TURN_UP, REVEAL) if seat in self.to_move and not self._objection(move))

    def _objection(self, move: Move) -> str | None:
        if self.revealed:
            return "The hands are already revealed."
        if move == TURN_UP and not self.box:
            return "This game has no box."
        if move == TURN_UP and self.box_up:
            return "The box is already turned up."
        return None

    def play(self, seat: Seat, move: Move) -> Self:
        if move not in (TURN_UP, REVEAL):
            raise Unreadable("That is not a move at this table.")
        if objection := self._objection(move):
            raise IllegalMove(objection)
        return replace(self, box_up=True, revealed=move == REVEAL)

    def view(self, seat: Seat | None) -> DealtView:
        return DealtView(
            hand=() if seat is None else self.hands[seat],
            box=self.box if self.box_up else (),
            face_down=0 if self.box_up else len(self.box),
            revealed=self.hands if self.revealed else (),
        )

    @property
    def outcome(self) -> str | None:
        return "revealed" if self.revealed else None
