"""The evening's score sheet, at duplicate or Chicago."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from cardcore.bridge.board import Board, Vulnerable, dealer_of, hands_of, vulnerability
from cardcore.bridge.contract import Result
from cardcore.bridge.record import Record
from cardcore.bridge.scoring import GAME, above_the_line, below_the_line, game_bonus, score_ns
from cardcore.cards import cards
from cardcore.game import Seat

BOARDS_KEPT = 64
LAST_DEAL_PART_SCORE = 100

BySide = tuple[int, int]
"""North-South, then East-West."""


class Scoring(StrEnum):
    DUPLICATE = "duplicate"
    CHICAGO = "chicago"

    def vulnerable(self, board: int) -> Vulnerable:
        if self is Scoring.DUPLICATE:
            return vulnerability(board)
        # Nobody, then the dealer's side twice, then everybody.
        return (Vulnerable.NONE, Vulnerable.EW, Vulnerable.NS, Vulnerable.ALL)[dealer_of(board)]


@dataclass(frozen=True)
class Entry:
    """A board, with its score and its cards once they are known."""

    number: int
    """Of the deal."""
    board: int
    dealer: Seat
    vulnerable: Vulnerable
    result: Result | None = None
    points: BySide | None = None
    """None until it is scored. With points and no result, it was passed out."""
    # Short forms with spaces between, since a sheet is stored with every move. Empty until the board is revealed.
    dealt: str = ""
    calls: str = ""
    play: str = ""

    def showing(self, record: Record) -> Self:
        dealt = " ".join(record.board.dealt)
        return replace(self, dealt=dealt, calls=" ".join(record.calls), play=" ".join(record.play))

    @property
    def record(self) -> Record | None:
        if not self.dealt:
            return None
        board = Board(self.board, self.dealer, self.vulnerable, hands_of(cards(self.dealt)))
        record = Record(board, tuple(self.calls.split()), cards(self.play), passed_out=self.passed_out)
        if result := self.result:
            return replace(record, contract=result.contract, declarer=result.declarer, tricks=result.tricks)
        return record

    @property
    def blank(self) -> bool:
        return self.points is None and not self.dealt

    @property
    def passed_out(self) -> bool:
        return self.points is not None and self.result is None

    @property
    def duplicate_score(self) -> int:
        """North-South's, whatever the sheet's scoring: what par is compared with."""
        return score_ns(self.result, self.vulnerable) if self.result else 0


def _for(side: int, points: int) -> BySide:
    return (0, points) if side % 2 else (points, 0)


@dataclass(frozen=True)
class Sheet:
    board: int = 1
    """The one being played."""
    entries: tuple[Entry, ...] = ()
    earlier: BySide = (0, 0)
    """Brought forward from boards that are no longer listed."""

    @property
    def scored(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.points is not None)

    @property
    def totals(self) -> BySide:
        north, east = map(sum, zip(self.earlier, *(entry.points or (0, 0) for entry in self.entries), strict=True))
        return north, east

    def entry(self, number: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.number == number), None)

    def open_to_correction(self, number: int) -> tuple[Entry, ...]:
        """Before this deal, the entries that no later score builds on."""
        latest = max((entry.number for entry in self.scored), default=0)
        return tuple(entry for entry in self.entries if latest <= entry.number < number)

    def part_scores(self, number: int, board: int) -> BySide:
        """At Chicago, what each side has towards game before this deal. A game wipes both, as does a new round."""
        below = [0, 0]
        for entry in self.entries:
            if entry.number >= number:
                break
            if entry.board > board or (entry.board - 1) // 4 != (board - 1) // 4:
                below = [0, 0]
            elif (result := entry.result) and result.over >= 0:
                below[result.declarer % 2] += below_the_line(result.contract)
                below = [0, 0] if max(below) >= GAME else below
        return below[0], below[1]

    def _points(self, entry: Entry, result: Result | None, scoring: Scoring) -> BySide:
        if result is None:
            return 0, 0
        if scoring is Scoring.DUPLICATE or result.over < 0:
            north = score_ns(result, entry.vulnerable)
            return max(north, 0), max(-north, 0)
        below, vulnerable = below_the_line(result.contract), entry.vulnerable.includes(result.declarer)
        game = self.part_scores(entry.number, entry.board)[result.declarer % 2] + below >= GAME
        bonus = game_bonus(vulnerable) if game else LAST_DEAL_PART_SCORE * (entry.board % 4 == 0)
        return _for(result.declarer, below + above_the_line(result.contract, result.over, vulnerable) + bonus)

    def keeping(self, entry: Entry) -> Self:
        """With this in place of any earlier entry for the same deal."""
        others = [each for each in self.entries if each.number != entry.number]
        return replace(self, entries=tuple(sorted([*others, entry], key=lambda each: each.number)))

    def scoring(self, entry: Entry, result: Result | None, scoring: Scoring) -> Self:
        return self.keeping(replace(entry, result=result, points=self._points(entry, result, scoring)))

    def undone(self) -> Self:
        return self.keeping(replace(self.scored[-1], result=None, points=None))

    def turned(self) -> Self:
        """Ready for the next board."""
        earlier = replace(self, entries=self.entries[:-BOARDS_KEPT]).totals
        return type(self)(self.board + 1, self.entries[-BOARDS_KEPT:], earlier)

    def dealing(self, number: int, scoring: Scoring) -> Self:
        """As this deal begins. A board that is done is not dealt twice, except after a pass-out at Chicago."""
        for last in self.entries[-1:]:
            if last.passed_out and scoring is Scoring.CHICAGO:
                return replace(self, board=last.board) if last.number == number - 1 else self
            if last.board == self.board and not last.blank:
                return self.turned()
        return self
