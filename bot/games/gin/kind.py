"""What a table needs to know of Gin."""

import secrets
from typing import Any

from bot.games.gin.score import TITLES, GinScoring, Score, Setup
from bot.tables.deal import Deal
from bot.tables.kind import Computer, Dealing, Kind, Variants
from cardcore.game import Seat
from cardcore.gin.gin128 import Gin128
from cardcore.gin.knees.levels import Level, knees
from cardcore.gin.standard import GinRummy
from cardcore.gin.turns import Gin
from cardcore.gin.view import GinView, Rules


class _Variants(Variants[Setup]):
    def key(self, rules: Setup) -> str:
        return f"{rules.rules} {rules.level}"  # each level of Knees has its own tally

    def title(self, rules: Setup) -> str:
        return "Oklahoma Gin" if rules.oklahoma else TITLES[rules.rules]

    def seats(self, rules: Setup) -> tuple[str, ...]:
        return "Player", "Opponent"


class _Dealing(Dealing[Setup, Score, GinView]):
    def dealer(self, score: Score, seats: int, last: Seat | None) -> Seat:
        return secrets.randbelow(seats) if last is None else super().dealer(score, seats, last)

    def start(self, deal: Deal[Setup, Any], score: Score) -> Gin:
        setup = deal.rules
        if setup.rules is Rules.GIN128:
            return Gin128.deal(deal.cards, deal.dealer, setup.shown)
        return GinRummy.deal(deal.cards, deal.dealer, setup.shown, setup.oklahoma, score.tally.points)

    def shows_key(self, view: GinView) -> bool:
        return view.outcome is not None


def _knees(setup: Setup) -> Computer[GinView] | None:
    if setup.level is Level.EXPERT:
        return Computer(quick=knees(setup.rules, Level.CLASSIC), strong=knees(setup.rules, Level.EXPERT))
    return Computer(knees(setup.rules, setup.level)) if setup.level else None


def _cards_shown(view: GinView) -> object:
    """The stock, and whatever the other player did in reply."""
    return view.stock, sum(turn.seat != view.seat for turn in view.history)


MATCH = Kind("gin-play", "gin", Setup, _Variants(), _Dealing(), GinScoring(), _knees, _cards_shown)
