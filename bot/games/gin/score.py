"""A match's settings, each hand's result, and the running tally."""

from dataclasses import dataclass, field, replace

from bot.tables.deal import Deal, Row
from bot.tables.kind import Facts, Scoring
from cardcore.game import Seat
from cardcore.gin.knees.levels import Level
from cardcore.gin.tally import Tally
from cardcore.gin.view import GinView, Rules, Shown

TITLES = {Rules.GIN128: "Gin 128", Rules.STANDARD: "Gin Rummy"}


@dataclass(frozen=True)
class Setup:
    rules: Rules = Rules.GIN128
    level: Level | None = Level.CLASSIC
    """None between two people."""
    shown: Shown = Shown.ANY_GIN
    oklahoma: bool = False


@dataclass(frozen=True)
class Result:
    number: int
    winner: Seat | None
    points: int
    practice: bool


@dataclass(frozen=True)
class Line:
    result: Result | None = None
    brought_forward: Tally | None = None
    """From hands played before the score book began."""
    practice_before: bool = False
    """True if any of those was practice."""


@dataclass(frozen=True)
class Score:
    tally: Tally = field(default_factory=Tally)
    last_hand: Result | None = None
    practice: bool = False
    """True if any hand of this game was practice."""


class GinScoring(Scoring[Setup, Score, GinView, Line]):
    blank = Line()

    def line(self, deal: Deal[Setup, Line], view: GinView) -> Line:
        if view.outcome is None:
            return self.blank
        practice = bool(deal.helped) or deal.rules.shown is Shown.FACE_UP
        return Line(Result(deal.number, view.outcome.winner, view.outcome.points, practice))

    def is_scored(self, line: Line) -> bool:
        return line.result is not None

    def has_points(self, line: Line) -> bool:
        return line != self.blank

    def opening(self, rules: Setup) -> Score:
        return Score()

    def after(self, score: Score, row: Row[Setup, Line]) -> Score:
        line, result = row.line, row.line.result
        if line.brought_forward and not row.struck:
            return replace(score, tally=line.brought_forward, practice=line.practice_before)
        # A hand can follow the winning one only if that was struck out for a while.
        if result is None or row.struck or score.tally.winner is not None:
            return score
        return Score(score.tally.scoring(result.winner, result.points), result, score.practice or result.practice)

    def figures(self, rules: Setup, score: Score) -> tuple[int, ...]:
        return score.tally.won if rules.rules is Rules.GIN128 else score.tally.points

    def winners(self, rules: Setup, score: Score) -> tuple[Seat, ...]:
        return () if score.tally.winner is None else (score.tally.winner,)

    def game_counts(self, score: Score) -> bool:
        return not score.practice

    def facts(self, row: Row[Setup, Line], seat: Seat) -> Facts:
        result = row.line.result
        assert result
        won = None if result.winner is None else result.winner == seat
        return {"rules": row.rules.rules, "level": row.rules.level, "practice": result.practice, "won_hand": won}
