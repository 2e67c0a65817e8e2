"""A board played with real cards and scored here."""

from dataclasses import dataclass, replace
from typing import Self

from cardcore.bridge.auction import BIDS
from cardcore.bridge.board import Board
from cardcore.bridge.contract import TRICKS, Result
from cardcore.bridge.record import Record
from cardcore.bridge.sheet import Entry, Scoring, Sheet
from cardcore.dealt import REVEAL, Dealt, DealtView
from cardcore.game import Game, IllegalMove, Move, Seat, Unreadable

PASSED_OUT: Move = "passed-out"
UNDO: Move = "undo"


def result_move(result: Result) -> Move:
    return f"result {result.contract} {result.declarer} {result.tricks}"


def result_in(move: Move) -> Result:
    match move.split():
        case ["result", contract, "0" | "1" | "2" | "3" as declarer, tricks]:
            bid, doubled = contract.rstrip("X"), contract.count("X")
            if bid in BIDS and doubled <= 2 and tricks in map(str, range(TRICKS + 1)):
                return Result(replace(BIDS[bid], doubled=doubled), int(declarer), int(tricks))
    raise Unreadable("A result is a contract, its declarer and the tricks taken.")


@dataclass(frozen=True)
class ScorepadView(DealtView):
    sheet: Sheet
    entry: Entry
    """This board's, blank until something is known."""


@dataclass(frozen=True)
class Scorepad(Game[ScorepadView]):
    """Beside its listed moves: `result CONTRACT DECLARER TRICKS`, which may also correct this board's result."""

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
        return self.sheet.entry(self.number)

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return tuple(range(4))

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        return (*self.dealt.legal_moves(seat), PASSED_OUT, *[UNDO] * bool(self.sheet.scored))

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
        result = None if move == PASSED_OUT else result_in(move)
        return replace(self, sheet=self.sheet.scoring(self.entry, result, self.scoring))
