"""What a table needs to know of Gin."""

import secrets
from collections.abc import Mapping, Sequence

from bot.games.gin.score import TITLES, Result, Score, Setup, facts
from bot.tables.hand import Hand
from bot.tables.kind import Computer, Dealing, Facts, Kind, Scoring, Variants
from cardcore.game import Seat
from cardcore.gin.gin128 import Gin128
from cardcore.gin.knees.levels import Level, knees
from cardcore.gin.standard import GinRummy
from cardcore.gin.turns import Gin
from cardcore.gin.view import GinView, Rules, Shown


class _Variants(Variants[Setup]):
    def key(self, rules: Setup) -> str:
        return rules.rules

    def title(self, rules: Setup) -> str:
        return "Oklahoma Gin" if rules.oklahoma else TITLES[rules.rules]

    def seats(self, rules: Setup) -> tuple[str, ...]:
        return "Player", "Opponent"


class _Dealing(Dealing[Setup, Score, GinView]):
    def dealer(self, score: Score, seats: int, last: Seat | None) -> Seat:
        return secrets.randbelow(seats) if last is None else super().dealer(score, seats, last)

    def start(self, hand: Hand[Setup, Score]) -> Gin:
        setup = hand.rules
        if setup.rules is Rules.GIN128:
            return Gin128.deal(hand.cards, hand.dealer, setup.shown)
        return GinRummy.deal(hand.cards, hand.dealer, setup.shown, setup.oklahoma, hand.score.tally.points)

    def shows_key(self, view: GinView) -> bool:
        return view.outcome is not None


class _Scoring(Scoring[Setup, Score, GinView]):
    def score(self, hand: Hand[Setup, Score], view: GinView) -> Score:
        if view.outcome is None:
            return hand.score
        practice = bool(hand.helped) or hand.rules.shown is Shown.FACE_UP
        result = Result(hand.number, view.outcome.winner, view.outcome.points, practice)
        return Score(hand.score.tally.after(view.outcome), result, None, hand.score.practice or practice)

    def has_score(self, score: Score) -> bool:
        return score != Score()

    def next_score(self, rules: Setup, score: Score) -> Score:
        return Score(score.tally, None, score.this_hand, score.practice) if score.tally.winner is None else Score()

    def facts(self, rules: Setup, score: Score) -> Mapping[int, Sequence[Facts]]:
        result = score.this_hand
        return {result.number: [facts(rules, score, result, seat) for seat in range(2)]} if result else {}


def _knees(setup: Setup) -> Computer[GinView] | None:
    if setup.level is Level.EXPERT:
        return Computer(quick=knees(setup.rules, Level.CLASSIC), strong=knees(setup.rules, Level.EXPERT))
    return Computer(knees(setup.rules, setup.level)) if setup.level else None


def _cards_shown(view: GinView) -> object:
    """The stock, and whatever the other player did in reply."""
    return view.stock, sum(turn.seat != view.seat for turn in view.history)


MATCH = Kind("gin-play", "gin", Setup, Score, _Variants(), _Dealing(), _Scoring(), _knees, _cards_shown)
