"""A deal for people who play it with their own cards: hands are handed out, and at last revealed."""

from dataclasses import dataclass, field, replace
from typing import Self

from cardcore.cards import Cards
from cardcore.game import Game, IllegalMove, Move, Seat, Unreadable

REVEAL = "reveal"
UNDO = "undo"
"""Takes the last entry off a deal's score."""


def split(dealt: Cards, seats: int, each: int) -> tuple[tuple[Cards, ...], Cards]:
    """A block of cards for each seat in turn, whoever deals, and what is left over."""
    return tuple(dealt[seat * each : (seat + 1) * each] for seat in range(seats)), dealt[seats * each :]


@dataclass(frozen=True)
class DealtView:
    hand: Cards
    revealed: tuple[Cards, ...]
    """Every hand, once they are revealed."""


@dataclass(frozen=True)
class Dealt(Game[DealtView]):
    hands: tuple[Cards, ...]
    revealed: bool = field(default=False, kw_only=True)

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return () if self.revealed else tuple(range(len(self.hands)))

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        return (REVEAL,) if seat in self.to_move else ()

    def play(self, seat: Seat, move: Move) -> Self:
        if move != REVEAL:
            raise Unreadable("That is not a move at this table.")
        if self.revealed:
            raise IllegalMove("The hands are already revealed.")
        return replace(self, revealed=True)

    def view(self, seat: Seat | None) -> DealtView:
        return DealtView(() if seat is None else self.hands[seat], self.hands if self.revealed else ())

    @property
    def outcome(self) -> str | None:
        return "revealed" if self.revealed else None
