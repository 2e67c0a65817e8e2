"""What outlives a table: results, and house rules."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.service.gate import Gate, Transaction, channel_lock
from bot.storage import records
from bot.storage.database import Database
from bot.tables.commands.setup import ChangeRules
from bot.tables.context import Actor
from bot.tables.kind import Facts, Kind
from bot.tables.types import R


class Records:
    def __init__(self, gate: Gate, database: Database) -> None:
        self._gate, self._database = gate, database

    async def results_of(self, account: int, guild: int | None) -> dict[str, list[Facts]]:
        """By game, oldest first. With a server, only what was played there."""
        return await self._database.run(records.results_of, account, guild)

    async def results_in(self, channel: int, game: str) -> dict[int, list[Facts]]:
        """By account."""
        return await self._database.run(records.results_in, channel, game)

    async def house_rules(self, channel: int, kind: Kind[R, Any, Any]) -> R:
        return await self._database.run(lambda db: records.house_rules(db, channel, kind))

    async def change_house_rules(
        self, guild: int, channel: int, kind: Kind[R, Any, Any], change: Callable[[R], R], what: str, actor: Actor
    ) -> None:
        """For the channel, and for its live table of that game."""

        async def work(transaction: Transaction) -> None:
            live = await self._gate.tables.live_in(channel)
            if live and live.table.kind.game == kind.game:
                transaction.apply(live, ChangeRules(change, what))
            rules = change(await self.house_rules(channel, kind))
            transaction.writes.append(
                partial(records.keep_house_rules, guild=guild, channel=channel, kind=kind, rules=rules)
            )

        await self._gate.transact([channel_lock(channel)], actor, work)
