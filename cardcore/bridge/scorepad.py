"""A board played with real cards and scored here."""

from dataclasses import dataclass, replace
from typing import Self

from cardcore.bridge.auction import BIDS, PASS
from cardcore.bridge.board import Board
from cardcore.bridge.contract import TRICKS, Result
from cardcore.bridge.record import Record
from cardcore.bridge.sheet import Entry
from cardcore.dealt import REVEAL, UNDO, Dealt, DealtView
from cardcore.game import Game, IllegalMove, Move, Seat, Unreadable


def scored(number: int, result: Result | None) -> Move:
    """With no result, that deal was passed out."""
    return f"result {number} " + (f"{result.contract} {result.declarer} {result.tricks}" if result else PASS)


def read_scored(move: Move) -> tuple[int, Result | None]:
    match move.split():
        case ["result", number, "Pass"] if number.isdecimal():
            return int(number), None
        case ["result", number, contract, "0" | "1" | "2" | "3" as declarer, tricks] if number.isdecimal():
            bid, doubled = contract.rstrip("X"), contract.count("X")
            if bid in BIDS and doubled <= 2 and tricks in map(str, range(TRICKS + 1)):
                return int(number), Result(replace(BIDS[bid], doubled=doubled), int(declarer), int(tricks))
    raise Unreadable("A result is a contract, its declarer and the tricks taken.")


def entered(entry: Entry, move: Move) -> Entry:
    """The board's line after `undo`, or after `result DEAL CONTRACT DECLARER TRICKS`."""
    if move == UNDO:
        if not entry.scored:
            raise IllegalMove("This board has no result to take off.")
        return entry.unscored()
    number, result = read_scored(move)
    if number != entry.number:
        raise IllegalMove("That result is for another board. Open the score sheet again.")
    return entry.scoring(result)


@dataclass(frozen=True)
class ScorepadView(DealtView):
    entry: Entry


@dataclass(frozen=True)
class Scorepad(Game[ScorepadView]):
    """Beside its listed moves, it takes any result."""

    board: Board
    entry: Entry

    @property
    def dealt(self) -> Dealt:
        return Dealt(self.board.hands, revealed=bool(self.entry.dealt))

    @property
    def outcome(self) -> Entry | None:
        return None if self.entry.blank else self.entry

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return tuple(range(4))

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        moves = *self.dealt.legal_moves(seat), scored(self.entry.number, None)
        return (*moves, UNDO) if self.entry.scored else moves

    def view(self, seat: Seat | None) -> ScorepadView:
        return ScorepadView(**vars(self.dealt.view(seat)), entry=self.entry)

    def play(self, seat: Seat, move: Move) -> Self:
        if move == REVEAL:
            self.dealt.play(seat, move)
            return replace(self, entry=self.entry.showing(Record(self.board)))
        return replace(self, entry=entered(self.entry, move))
