"""People's records at a game, for `/stats`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.screens.names import Name
from bot.screens.pictures.grids import Scoreboard
from bot.screens.pictures.words import Label
from bot.screens.sheets.scene import AnySheetScreens
from bot.tables.kind import Facts


def board(title: str, screens: AnySheetScreens, people: Mapping[Name, Sequence[Facts]]) -> Scoreboard:
    rows = (
        replace(row, label=row.label or Label(name)) for name, facts in people.items() for row in screens.record(facts)
    )
    return Scoreboard(Label(title), screens.record_headings, tuple(rows), all_dark=False)
