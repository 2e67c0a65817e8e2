"""A board with whatever is known of how it went: what a file holds, and what we write to one."""

from dataclasses import dataclass

from cardcore.bridge.auction import Call
from cardcore.bridge.board import Board
from cardcore.bridge.contract import Contract, Result
from cardcore.cards import Cards
from cardcore.game import Seat


@dataclass(frozen=True)
class Record:
    board: Board
    calls: tuple[Call, ...] = ()
    play: Cards = ()
    """In the order played."""
    contract: Contract | None = None
    declarer: Seat | None = None
    tricks: int | None = None
    """Taken by declarer's side."""
    passed_out: bool = False
    names: tuple[str, ...] = ()
    """North, East, South and West, or none."""

    @property
    def result(self) -> Result | None:
        if self.contract is None or self.declarer is None or self.tricks is None:
            return None
        return Result(self.contract, self.declarer, self.tricks)
