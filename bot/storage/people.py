"""What is remembered about each person: their DM channel and their preferences."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from sqlite3 import Connection


@dataclass(frozen=True)
class Person:
    dm_channel: int | None = None
    preferences: Mapping[str, str] = field(default_factory=dict)


def read(db: Connection, account: int) -> Person:
    row = db.execute("SELECT dm_channel, preferences FROM people WHERE account = ?", (account,)).fetchone()
    return Person(row[0], json.loads(row[1])) if row else Person()


def update(db: Connection, account: int, preferences: Mapping[str, str], dm_channel: int | None) -> Person:
    old = read(db, account)
    new = Person(dm_channel or old.dm_channel, {**old.preferences, **preferences})
    if new != old:
        db.execute("REPLACE INTO people VALUES (?, ?, ?)", (account, new.dm_channel, json.dumps(new.preferences)))
    return new
