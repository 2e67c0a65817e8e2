"""A contract, and how it fared."""

from dataclasses import dataclass
from enum import StrEnum

from cardcore.cards import Suit
from cardcore.game import Seat

BOOK = 6
TRICKS = 13


class Strain(StrEnum):
    """From low to high."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    NOTRUMP = "NT"

    @property
    def trump(self) -> Suit | None:
        return None if self is Strain.NOTRUMP else Suit(self.value)

    @property
    def symbol(self) -> str:
        return self.trump.symbol if self.trump else self.value


@dataclass(frozen=True)
class Contract:
    level: int
    strain: Strain
    doubled: int = 0
    """1 for doubled, 2 for redoubled."""

    def __str__(self) -> str:
        return f"{self.level}{self.strain}{'X' * self.doubled}"

    @property
    def face(self) -> str:
        """As people write it: `4♠X`."""
        return f"{self.level}{self.strain.symbol}{'X' * self.doubled}"

    @property
    def needed(self) -> int:
        return BOOK + self.level


@dataclass(frozen=True)
class Result:
    contract: Contract
    declarer: Seat
    tricks: int
    """Taken by declarer's side."""

    @property
    def over(self) -> int:
        """Overtricks; below 0, undertricks."""
        return self.tricks - self.contract.needed

    @property
    def face(self) -> str:
        """As on a score slip: `4♠X -2`, `3NT =`."""
        return f"{self.contract.face} {f'{self.over:+}' if self.over else '='}"
