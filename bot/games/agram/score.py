"""Who won each hand, and the running count."""

from dataclasses import dataclass, replace

from bot.tables.deal import Deal, Row
from bot.tables.kind import Facts, Scoring
from cardcore.agram.game import AgramView, Rules
from cardcore.game import Seat


@dataclass(frozen=True)
class Line:
    winner: Seat | None = None
    brought_forward: tuple[int, ...] = ()
    """Hands won before the score book began."""
    last_winner: Seat | None = None
    """Of those."""


@dataclass(frozen=True)
class Score:
    won: tuple[int, ...]
    """By seat."""
    winner: Seat | None = None
    """Of the latest hand."""


class AgramScoring(Scoring[Rules, Score, AgramView, Line]):
    blank = Line()

    def line(self, deal: Deal[Rules, Line], view: AgramView) -> Line:
        return Line(view.outcome.winner) if view.outcome else self.blank

    def is_scored(self, line: Line) -> bool:
        return line.winner is not None

    def has_points(self, line: Line) -> bool:
        return line != self.blank

    def opening(self, rules: Rules) -> Score:
        return Score((0,) * rules.seats)

    def after(self, score: Score, row: Row[Rules, Line]) -> Score:
        line = row.line
        if row.struck or line == self.blank:
            return score
        if line.brought_forward:
            return Score(line.brought_forward, line.last_winner)
        won = tuple(count + (seat == line.winner) for seat, count in enumerate(score.won))
        return replace(score, won=won, winner=line.winner)

    def figures(self, rules: Rules, score: Score) -> tuple[int, ...]:
        return score.won

    def facts(self, row: Row[Rules, Line], seat: Seat) -> Facts:
        return {"won_hand": seat == row.line.winner}
