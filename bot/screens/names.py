"""Players' names as screens show them."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.screens.pictures.picture import Label
from bot.tables.players import Player, distinct_names, escaped


@dataclass(frozen=True)
class Name:
    """In an f-string it is safe message text."""

    plain: str
    seat: str

    def __str__(self) -> str:
        return escaped(self.plain)

    def label(self, before: str = "", after: str = "") -> Label:
        return Label(before + self.plain + after, before + self.seat + after)


def names_of(players: Sequence[Player], seats: Sequence[str]) -> tuple[Name, ...]:
    return tuple(map(Name, distinct_names(players, seats), seats))


def together(partners: Sequence[Name]) -> Name:
    return Name(" & ".join(name.plain for name in partners), " & ".join(name.seat for name in partners))
