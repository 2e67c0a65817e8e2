"""The few questions that every game answers."""

from abc import ABC, abstractmethod
from typing import Generic, Self, TypeVar

Seat = int
"""Seats count clockwise from 0."""

Move = str
"""A move's short text form, such as `draw` or `discard TH`."""

ViewT_co = TypeVar("ViewT_co", covariant=True)


class Refusal(Exception):
    """Something that cannot be done, with a sentence that a player can act on."""


class Unreadable(Refusal):
    """Text that is not a card, a move or whatever else was asked for."""


class IllegalMove(Refusal):
    """A move that the rules do not allow now."""


class Game(ABC, Generic[ViewT_co]):
    """One hand, from the deal to its end, as an immutable value."""

    @property
    @abstractmethod
    def to_move(self) -> tuple[Seat, ...]:
        """The seats that the game is waiting for."""

    @abstractmethod
    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        """The moves to offer this seat. They follow from its view alone."""

    @abstractmethod
    def play(self, seat: Seat, move: Move) -> Self:
        """The game after the move. Raises `Refusal` if it cannot be made."""

    @abstractmethod
    def view(self, seat: Seat | None) -> ViewT_co:
        """All that a seat may know; with no seat, what someone watching may know."""

    @property
    @abstractmethod
    def outcome(self) -> object | None:
        """How the hand ended, or None while it goes on."""
