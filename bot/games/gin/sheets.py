"""Gin's part of a score sheet, and its record in `/stats`."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from bot.games.gin.score import TITLES, Line, Score, Setup
from bot.screens.names import Name
from bot.screens.pictures.picture import Label
from bot.screens.screen import lines, unbroken
from bot.screens.sheets.scene import SheetLine, SheetScreens
from bot.tables.book import in_words
from bot.tables.kind import Facts
from cardcore.gin.tally import GAME, Tally
from cardcore.gin.view import KNEES, Rules

GinLine = SheetLine[Setup, Score, Line]


def _both(names: Sequence[Name | str], figures: Sequence[int]) -> str:
    return " · ".join(unbroken(f"{name} **{figure}**") for name, figure in zip(names, figures, strict=True))


def score_line(setup: Setup, tally: Tally, names: Sequence[Name]) -> str:
    players = [f"{name} ({setup.level})" if setup.level and seat == KNEES else name for seat, name in enumerate(names)]
    if setup.rules is Rules.GIN128:
        return f"Hands won: {_both(players, tally.won)}" + (f" · tied {tally.ties}" if tally.ties else "")
    return f"Score, to {GAME}: {_both(players, tally.points)}"


def game_won(tally: Tally, names: Sequence[Name]) -> str:
    if tally.winner is None:
        return ""
    sheet = [f"{line}: {_both(names, figures)}" for line, figures in tally.final_sheet().items() if any(figures)]
    return lines(f"🏆 **{names[tally.winner]} won the game!**", sheet)


def _record(results: Sequence[Facts]) -> str:
    counted = [each for each in results if not each["practice"]]
    hands = [each["won_hand"] for each in counted]
    games = [each["won_game"] for each in counted if each.get("won_game") is not None]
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


class GinSheets(SheetScreens[Setup, Score, Line]):
    def standing(self, rules: Setup, score: Score, names: Sequence[Name]) -> str:
        return lines(score_line(rules, score.tally, names), game_won(score.tally, names))

    def describe(self, line: GinLine) -> list[str]:
        if (result := line.row.line.result) is None:
            return [f"Earlier hands: {in_words(line.points)}"]
        how = "a tie" if result.winner is None else f"{line.names[result.winner]} won"
        points, practice = f" {result.points}" if result.points else "", " (practice)" if result.practice else ""
        return [f"Deal {line.row.number}: {how}{points}{practice}"]

    def brief(self, line: GinLine) -> Label:
        return Label(f"Deal {line.row.number}" if line.row.line.result else "Earlier")

    def csv_row(self, line: GinLine, sides: Sequence[Name]) -> dict[str, object]:
        result = line.row.line.result
        winner = "" if result is None or result.winner is None else line.names[result.winner].plain
        return {"Winner": winner, "Practice": "yes" if result and result.practice else ""}

    def stats_line(self, results: Sequence[Facts]) -> str:
        groups = defaultdict(list)
        for each in results:
            groups[TITLES[each["rules"]], f"Knees ({each['level']})" if each["level"] else "friends"].append(each)
        return lines(f"{title}, against {whom}: {_record(hands)}" for (title, whom), hands in sorted(groups.items()))
