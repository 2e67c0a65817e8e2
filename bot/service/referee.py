"""The one gate for every change to a table: lock, check, play, commit."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from bot.service.worker import Worker
from bot.storage.store import Posted, Store, UnreadableTable
from bot.tables import actions
from bot.tables.table import Status, Table
from cardcore.game import Move, Refusal, Seat

KEPT_IN_MEMORY = 1200

Change = Callable[[Table], Table]


class TableGone(Refusal):
    def __init__(self) -> None:
        super().__init__("That table no longer exists. `/help` shows how to start a new one.")


@dataclass(eq=False)
class LoadedTable:
    """A table in memory. There is one for each table, for as long as anything holds it."""

    table: Table
    """Always as committed."""
    posted: dict[int, Posted] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Referee:
    def __init__(self, store: Store, on_redeal: Callable[[LoadedTable], None] = lambda loaded: None) -> None:
        self._store = store
        self.worker = Worker()
        self._sittings: WeakValueDictionary[str, LoadedTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, LoadedTable] = OrderedDict()
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._on_redeal = on_redeal
        """Follows the one change that nobody asks for, so that its new hands are sent."""

    def lock(self, name: str) -> asyncio.Lock:
        """For whatever may have one table only, such as a channel."""
        return self._locks.setdefault(name, asyncio.Lock())

    def _keep(self, loaded: LoadedTable) -> LoadedTable:
        table = loaded.table
        self._sittings[table.id] = loaded
        self._recent.pop(table.id, None)
        if table.status is Status.LIVE:
            self._recent[table.id] = loaded
        if len(self._recent) > KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return loaded

    def drop(self, table_id: str) -> None:
        """The table has been erased from the store."""
        self._recent.pop(table_id, None)
        if loaded := self._sittings.pop(table_id, None):
            loaded.table = replace(loaded.table, status=Status.ENDED)

    async def find(self, table_id: str) -> LoadedTable:
        if loaded := self._sittings.get(table_id):
            return self._keep(loaded)
        async with self.lock(f"table {table_id}"):
            return self._keep(self._sittings.get(table_id) or await self._load(table_id))

    async def _load(self, table_id: str) -> LoadedTable:
        try:
            stored = await self._store.load(table_id)
        except UnreadableTable:
            await self._store.set_aside(table_id)
            raise
        if stored is None:
            raise TableGone
        loaded = LoadedTable(*stored)
        table, hand = loaded.table, loaded.table.hand
        if hand and table.status is not Status.ENDED:
            try:
                loaded.table = replace(table, game=actions.replayed(table.kind, hand))
            except Refusal:
                note = (
                    f"Deal {hand.number} could not go on after a rule was mended. The score stands; this is a new deal."
                )
                await self.change(loaded, lambda table: actions.deal(table, hand.dealer).noting(note))
                self._on_redeal(loaded)
            except (ValueError, LookupError, TypeError) as error:  # such as a seat that the game does not have
                await self._store.set_aside(table_id)
                raise UnreadableTable from error
        return loaded

    async def think(self, table: Table, seat: Seat) -> Move:
        hand, game = table.in_play()
        computer = table.kind.computer(hand.rules)
        assert computer, "a computer player sits only where its game has one"
        return await (self.worker.think if computer.slow else asyncio.to_thread)(computer.choose, game.view(seat))

    async def _ready_to_save(self, table: Table) -> Table:
        """Unless they are paced, computer players reply at once, so that a press and its answer are one commit."""
        while not table.kind.paced and (
            due := [seat for seat in actions.awaited(table) if table.players[seat].computer]
        ):
            table = actions.played(table, due[0], await self.think(table, due[0]))
        return replace(table, touched=time.time())

    async def open(self, table: Table) -> LoadedTable:
        table = await self._ready_to_save(table)
        await self._store.save([(None, table)])
        return self._keep(LoadedTable(table))

    async def change(self, loaded: LoadedTable, change: Change) -> None:
        async with loaded.lock:
            table = change(loaded.table)
            if table is not loaded.table:
                table = await self._ready_to_save(table)
                await self._store.save([(loaded.table, table)])
                loaded.table = table
                self._keep(loaded)

    async def change_both(self, first: LoadedTable, one: Change, second: LoadedTable, other: Change) -> None:
        """Two tables in one commit, as when one takes over the other's channel."""
        async with first.lock, second.lock:
            tables = await self._ready_to_save(one(first.table)), await self._ready_to_save(other(second.table))
            await self._store.save([(first.table, tables[0]), (second.table, tables[1])])
            first.table, second.table = tables
            self._keep(first)
            self._keep(second)
