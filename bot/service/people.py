"""People's DM channels and preferences, cached."""

from collections.abc import Mapping

from cachetools import LRUCache

from bot.storage import people
from bot.storage.database import Database
from bot.storage.people import Person

KEPT_IN_MEMORY = 4000


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Person] = LRUCache(KEPT_IN_MEMORY)

    def drop(self, account: int) -> None:
        self._known.pop(account, None)

    async def get(self, account: int) -> Person:
        if (person := self._known.get(account)) is None:
            person = self._known[account] = await self._database.run(people.read, account)
        return person

    async def preferences(self, account: int) -> Mapping[str, str]:
        return (await self.get(account)).preferences

    async def update(self, account: int, preferences: Mapping[str, str], dm_channel: int | None = None) -> None:
        self._known[account] = await self._database.run(people.update, account, preferences, dm_channel)
