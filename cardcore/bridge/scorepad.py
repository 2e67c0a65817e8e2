"""A board played with real cards and scored here."""

from dataclasses import dataclass, replace
from typing import Self

from cardcore.bridge.auction import BIDS, PASS
from cardcore.bridge.board import Board
from cardcore.bridge.contract import TRICKS, Result
from cardcore.bridge.record import Record
from cardcore.bridge.sheet import Entry, Scoring, Sheet
from cardcore.dealt import REVEAL, Dealt, DealtView
from cardcore.game import Game, IllegalMove, Move, Seat, Unreadable

UNDO: Move = "undo"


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


def to_score(sheet: Sheet, current: Entry, number: int) -> Entry:
    for entry in (current, *sheet.open_to_correction(current.number)):
        if entry.number == number:
            return entry
    raise IllegalMove("The table has moved on from that board. Open the score sheet again.")


@dataclass(frozen=True)
class ScorepadView(DealtView):
    sheet: Sheet
    entry: Entry
    """This board's, blank until something is known."""


@dataclass(frozen=True)
class Scorepad(Game[ScorepadView]):
    """Beside its listed moves: `result DEAL CONTRACT DECLARER TRICKS`, which may also correct a result."""

    board: Board
    scoring: Scoring
    sheet: Sheet
    number: int

    @property
    def entry(self) -> Entry:
        board = self.board
        return self.sheet.entry(self.number) or Entry(self.number, board.number, board.dealer, board.vulnerable)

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
        return (*self.dealt.legal_moves(seat), scored(self.number, None), *[UNDO] * bool(self.sheet.scored))

    def view(self, seat: Seat | None) -> ScorepadView:
        return ScorepadView(**vars(self.dealt.view(seat)), sheet=self.sheet, entry=self.entry)

    def play(self, seat: Seat, move: Move) -> Self:
        if move == REVEAL:
            self.dealt.play(seat, move)
            return replace(self, sheet=self.sheet.keeping(self.entry.showing(Record(self.board))))
        if move == UNDO:
            if not self.sheet.scored:
                raise IllegalMove("The sheet is empty.")
            return replace(self, sheet=self.sheet.undone())
        number, result = read_scored(move)
        return replace(self, sheet=self.sheet.scoring(to_score(self.sheet, self.entry, number), result, self.scoring))
