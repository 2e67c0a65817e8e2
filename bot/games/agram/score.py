"""The running count of hands won, as it is stored, and its record in `/stats`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Self

from bot.screens.names import Name
from bot.screens.screen import unbroken
from bot.tables.kind import Facts
from cardcore.game import Seat


@dataclass(frozen=True)
class Score:
    won: tuple[int, ...] = ()
    """By seat. Empty until a hand is won."""
    winner: Seat | None = None
    """Of the latest hand."""
    number: int | None = None
    """Of that hand, until the next is dealt."""

    def by_seat(self, seats: int) -> tuple[int, ...]:
        return self.won or (0,) * seats

    def after(self, number: int, winner: Seat, seats: int) -> Self:
        won = tuple(count + (seat == winner) for seat, count in enumerate(self.by_seat(seats)))
        return type(self)(won, winner, number)


def standing(score: Score, names: Sequence[Name]) -> str:
    counts = zip(names, score.by_seat(len(names)), strict=True)
    return "Hands won: " + " · ".join(unbroken(f"{name} **{count}**") for name, count in counts)


def facts(score: Score) -> Mapping[int, Sequence[Facts]]:
    if score.number is None:
        return {}
    return {score.number: [{"won_hand": seat == score.winner} for seat in range(len(score.won))]}


def record(results: Sequence[Facts]) -> str:
    hands = [each["won_hand"] for each in results]
    runs = [len(list(run)) for won, run in groupby(hands) if won]
    return f"hands won {sum(runs)} of {len(hands)}" + (f" · best streak {max(runs)}" if runs else "")
