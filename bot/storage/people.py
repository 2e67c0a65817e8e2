"""What is remembered about each person: their DM channel and their preferences."""

import json
import sqlite3
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.storage.database import Database

KEPT_IN_MEMORY = 4000


@dataclass(frozen=True)
class Person:
    dm_channel: int | None = None
    preferences: Mapping[str, str] = field(default_factory=dict)


def _read(db: sqlite3.Connection, account: int) -> Person:
    row = db.execute("SELECT dm_channel, preferences FROM people WHERE account = ?", (account,)).fetchone()
    return Person(row[0], json.loads(row[1])) if row else Person()


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: OrderedDict[int, Person] = OrderedDict()

    def _keep(self, account: int, person: Person) -> Person:
        self._known[account] = person
        self._known.move_to_end(account)
        if len(self._known) > KEPT_IN_MEMORY:
            self._known.popitem(last=False)
        return person

    def drop(self, account: int) -> None:
        self._known.pop(account, None)

    async def get(self, account: int) -> Person:
        return self._keep(account, self._known.get(account) or await self._database.run(lambda db: _read(db, account)))

    async def update(self, account: int, preferences: Mapping[str, str], dm_channel: int | None = None) -> None:
        def work(db: sqlite3.Connection) -> Person:
            old = _read(db, account)
            new = Person(dm_channel or old.dm_channel, {**old.preferences, **preferences})
            if new != old:
                db.execute(
                    "REPLACE INTO people VALUES (?, ?, ?)", (account, new.dm_channel, json.dumps(new.preferences))
                )
            return new

        self._keep(account, await self._database.run(work))
