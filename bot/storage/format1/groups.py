"""The scores that format 1 held. A table had its own, and a copy of each that its channel remembered."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.storage.format1.lines import Json


@dataclass(frozen=True)
class Group:
    players: list[Json]
    rules: Json
    score: Json
    dealer: int
    table: Json
    """The table that held it."""
    hand: Json | None = None
    """The table's deal, if this is its own score."""

    @property
    def key(self) -> str:
        """Format 1 remembered one score for each of these."""
        seats = [(each["account"], each["name"] if each["guest"] else None) for each in self.players]
        return repr((seats, [self.rules.get(name) for name in ("variant", "scoring", "sink_sink")]))

    @property
    def accounts(self) -> set[int]:
        return {each["account"] for each in self.players if each["account"]}


def groups_in(table: Json) -> Iterator[Group]:
    """The latest first."""
    if hand := table["hand"]:
        yield Group(table["players"], hand["rules"], table["score"], hand["dealer"], table, hand)
    for each in table["groups"]:
        yield Group(each["players"], each["rules"], each["score"], each["dealer"], table)
