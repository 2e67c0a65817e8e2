"""Upgrades of stored JSON, from each version to the next. They use no class of today's, so they never go stale."""

from collections.abc import Callable
from typing import Any

VERSION = 2

Json = dict[str, Any]
Upgrade = Callable[[str, Json], Json]
"""Takes the name of the kind of table, and the document."""


def _table_from_1(kind: str, table: Json) -> Json:
    """Version 1 knew a match by its kind, and kept the person challenged among those waiting."""
    fixed_seats, lobby = kind == "gin-play", table.pop("seating")
    if lobby and fixed_seats:
        lobby |= {"challenged": next(iter(lobby["waiting"]), None), "waiting": []}
    return table | {"fixed_seats": fixed_seats, "lobby": lobby}


_UPGRADES: dict[tuple[str, int], Upgrade] = {("table", 1): _table_from_1}
"""By the sort of document and the version that it is read from. A sort that is not listed did not change."""


def upgraded(sort: str, kind: str, document: Json) -> Json:
    version = document.pop("version", 1)  # version 1 did not say
    if version > VERSION:
        raise ValueError("written by a newer version")
    for old in range(version, VERSION):
        if upgrade := _UPGRADES.get((sort, old)):
            document = upgrade(kind, document)
    return document
