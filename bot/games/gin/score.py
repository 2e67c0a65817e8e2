"""A match's settings and score, as they are stored, and its record in `/stats`."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from bot.screens.screen import lines
from bot.tables.kind import Facts
from cardcore.game import Seat
from cardcore.gin.knees.levels import Level
from cardcore.gin.tally import Tally
from cardcore.gin.view import Rules, Shown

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
class Score:
    tally: Tally = field(default_factory=Tally)
    this_hand: Result | None = None
    last_hand: Result | None = None
    practice: bool = False
    """True if any hand of this game was practice."""


def facts(setup: Setup, score: Score, result: Result, seat: Seat) -> Facts:
    winner = None if score.practice else score.tally.winner
    return {
        "rules": setup.rules,
        "level": setup.level,
        "practice": result.practice,
        "won_hand": None if result.winner is None else result.winner == seat,
        "won_game": None if winner is None else winner == seat,
    }


def _line(results: Sequence[Facts]) -> str:
    counted = [each for each in results if not each["practice"]]
    hands = [each["won_hand"] for each in counted]
    games = [each["won_game"] for each in counted if each["won_game"] is not None]
    runs = [(won, len(list(run))) for won, run in groupby(each for each in hands if each is not None)]
    parts = [
        f"hands won {hands.count(True)} of {len(hands)}" if hands else "",
        f"tied {hands.count(None)}" if None in hands else "",
        f"games won {games.count(True)} of {len(games)}" if games else "",
        f"streak: {'won' if runs[-1][0] else 'lost'} {runs[-1][1]}" if runs else "",
        f"best streak {max(length for won, length in runs if won)}" if True in hands else "",
        f"practice hands {len(results) - len(counted)}" if len(counted) < len(results) else "",
    ]
    return " · ".join(filter(None, parts))


def record(results: Sequence[Facts]) -> str:
    groups = defaultdict(list)
    for each in results:
        groups[TITLES[each["rules"]], f"Knees ({each['level']})" if each["level"] else "friends"].append(each)
    return lines(f"{title}, against {whom}: {_line(hands)}" for (title, whom), hands in sorted(groups.items()))
