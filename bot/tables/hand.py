"""The record of one deal."""

from dataclasses import dataclass
from typing import Generic

from bot.tables.types import R, S
from cardcore.cards import Cards
from cardcore.game import Move, Seat
from cardcore.shuffle import fingerprint


@dataclass(frozen=True)
class Hand(Generic[R, S]):
    """Enough to play the deal again move by move."""

    number: int
    dealer: Seat
    key: str
    cards: Cards
    rules: R
    score: S
    """As it stood before this hand."""
    seeded: bool = False
    brought: bool = False
    moves: tuple[tuple[Seat, Move], ...] = ()
    helped: tuple[Seat, ...] = ()
    """The seats that have had a hint."""

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.key, self.cards)
