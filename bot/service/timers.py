"""Nudge timers. Each is stored with its table, and holds only the table's id while it runs."""

import asyncio
import time
from contextlib import suppress

from bot.service.gate import Gate
from bot.service.loaded import LoadedTable
from bot.service.tasks import Tasks
from bot.storage import tables
from bot.storage.database import Database
from bot.tables.commands.playing import SendNudge
from bot.tables.table import AnyTable
from cardcore.game import Refusal

TOO_LATE_AFTER = 60 * 60
"""A nudge that fell due longer ago than this, while the bot was off, is dropped: the players have gone home."""


class Timers:
    def __init__(self, gate: Gate, database: Database, tasks: Tasks) -> None:
        self._gate, self._database, self._tasks = gate, database, tasks
        self._running: dict[str, tuple[float, asyncio.TimerHandle]] = {}
        gate.subscribe(self._on_change)

    async def restore(self) -> None:
        for table_id, due in await self._database.run(tables.nudges_due):
            if table_id not in self._running:
                self._set(table_id, due)

    def _on_change(self, loaded: LoadedTable, before: AnyTable | None) -> None:
        self._set(loaded.table.id, loaded.table.nudge.due if loaded.table.nudge else None)

    def _set(self, table_id: str, due: float | None) -> None:
        if running := self._running.get(table_id):
            if running[0] == due:
                return
            self._running.pop(table_id)[1].cancel()
        if due is not None and (delay := due - time.time()) > -TOO_LATE_AFTER:
            timer = asyncio.get_running_loop().call_later(delay, lambda: self._tasks.start(self._ring(table_id, due)))
            self._running[table_id] = due, timer

    async def _ring(self, table_id: str, due: float) -> None:
        if self._running.get(table_id, (None,))[0] == due:
            del self._running[table_id]
        with suppress(Refusal):  # the turn is over, or the table is gone
            await self._gate.execute(await self._gate.tables.find(table_id), SendNudge(due), None)

    def cancel_all(self) -> None:
        while self._running:
            self._running.popitem()[1][1].cancel()
