"""The running score, as every game shows it."""

from collections.abc import Mapping, Sequence

from bot.screens.names import Name, together
from bot.screens.pictures.grids import Figures, Heading, Scoreboard
from bot.screens.pictures.words import Label
from cardcore.game import Seat


def scoreboard(
    title: str,
    sides: Sequence[Name | Label],
    columns: Mapping[str | Heading, Sequence[object]],
    seat: Seat | None = None,
) -> Scoreboard:
    """Each column is by side. The reader's side is lit."""
    rows = (
        Figures(
            side if isinstance(side, Label) else Label(side),
            tuple(str(column[place]) for column in columns.values()),
            lit=seat is not None and seat % len(sides) == place,
        )
        for place, side in enumerate(sides)
    )
    headings = (Heading(each) if isinstance(each, str) else each for each in columns)
    return Scoreboard(Label(title), tuple(headings), tuple(rows))


def game_won(names: Sequence[Name], winners: Sequence[Seat]) -> str:
    return f"🏆 **{together([names[seat] for seat in winners]).short} won the game!**" if winners else ""
