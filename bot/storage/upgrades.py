"""Upgrades of stored JSON, from each version to the next. They use no class of today's, so they never go stale."""

import hashlib
from collections.abc import Callable
from typing import Any

VERSION = 2

Json = dict[str, Any]
Upgrade = Callable[[str, Json], Json]
"""Takes the name of the kind of table, and the document."""


def table_from_1(kind: str, old: Json) -> Json:
    """Version 1 held its hand and scores, which `format1` moves to the score book. It knew a match by its kind."""
    moved = ("seating", "hand", "score", "groups", "away", "ended_by")
    table, fixed_seats = {name: value for name, value in old.items() if name not in moved}, kind == "gin-play"
    lobby, owners = old["seating"], list(old["players"])
    if lobby and fixed_seats:  # the person challenged was among those waiting
        lobby = lobby | {"challenged": next(iter(lobby["waiting"]), None), "waiting": []}
    for holder in reversed(old["away"]):
        owners[holder["seat"]] = holder["player"]
    key, seen = old["hand"]["key"] if old["hand"] else "", old["seen"] if old["status"] == "live" else []
    return table | {
        "fixed_seats": fixed_seats,
        "lobby": lobby,
        "owners": owners,
        "number": old["number"] if old["hand"] else 0,
        "mentioned": [old["ended_by"]] if old["ended_by"] else [],
        "seen": [[hashlib.sha256(f"{key} {account}".encode()).hexdigest()[:16], seat] for account, seat in seen],
    }


_UPGRADES: dict[tuple[str, int], Upgrade] = {("table", 1): table_from_1}
"""By the sort of document and the version that it is read from. A sort that is not listed did not change."""


def upgraded(sort: str, kind: str, document: Json) -> Json:
    version = document.pop("version", 1)  # version 1 did not say
    if version > VERSION:
        raise ValueError("written by a newer version")
    for old in range(version, VERSION):
        if upgrade := _UPGRADES.get((sort, old)):
            document = upgrade(kind, document)
    return document
