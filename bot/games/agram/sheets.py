"""Agram's part of a score sheet."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.agram.score import Line, Score
from bot.screens.names import Name
from bot.screens.pictures.picture import Label
from bot.screens.screen import unbroken
from bot.screens.sheets.scene import SheetLine, SheetScreens
from bot.tables.book import in_words
from bot.tables.kind import Facts
from cardcore.agram.game import Rules

AgramLine = SheetLine[Rules, Score, Line]


class AgramSheets(SheetScreens[Rules, Score, Line]):
    def standing(self, rules: Rules, score: Score, names: Sequence[Name]) -> str:
        counts = zip(names, score.won, strict=True)
        return "Hands won: " + " · ".join(unbroken(f"{name} **{count}**") for name, count in counts)

    def describe(self, line: AgramLine) -> list[str]:
        if (winner := line.row.line.winner) is None:
            return [f"Earlier hands: {in_words(line.row.line.brought_forward)}"]
        return [f"Deal {line.row.number}: {line.names[winner]} won"]

    def brief(self, line: AgramLine) -> Label:
        return Label("Earlier" if line.row.line.winner is None else f"Deal {line.row.number}")

    def csv_row(self, line: AgramLine, sides: Sequence[Name]) -> dict[str, object]:
        winner = line.row.line.winner
        return {"Winner": "" if winner is None else line.names[winner].plain}

    def stats_line(self, results: Sequence[Facts]) -> str:
        hands = [each["won_hand"] for each in results]
        runs = [len(list(run)) for won, run in groupby(hands) if won]
        return f"hands won {sum(runs)} of {len(hands)}" + (f" · best streak {max(runs)}" if runs else "")
