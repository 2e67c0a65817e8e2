"""A Pinochle deal for real cards. Cutthroat has a box, which is turned up after the bidding."""

from dataclasses import dataclass, replace
from typing import Self

from cardcore.cards import Cards
from cardcore.dealt import Dealt, DealtView
from cardcore.game import IllegalMove, Move, Seat

TURN_UP: Move = "box"


@dataclass(frozen=True)
class BoxedView(DealtView):
    box: Cards
    """Empty until it is turned up."""
    face_down: int
    """How many cards of the box are still hidden."""


@dataclass(frozen=True)
class Boxed(Dealt):
    box: Cards = ()
    box_up: bool = False

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        return (TURN_UP, *super().legal_moves(seat)) if self.box and not self.box_up else super().legal_moves(seat)

    def play(self, seat: Seat, move: Move) -> Self:
        if move != TURN_UP:
            return replace(super().play(seat, move), box_up=True)
        if move not in self.legal_moves(seat):
            raise IllegalMove("The box is already turned up." if self.box else "This game has no box.")
        return replace(self, box_up=True)

    def view(self, seat: Seat | None) -> BoxedView:
        up = self.box if self.box_up else ()
        return BoxedView(**vars(super().view(seat)), box=up, face_down=len(self.box) - len(up))
