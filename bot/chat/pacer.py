"""What happens at a table when nobody presses: computer moves, forced plays and nudges."""

import asyncio
import random
from collections.abc import Callable
from weakref import WeakKeyDictionary

from bot.chat.delivery import Delivery
from bot.service.referee import LoadedTable, Referee
from bot.service.tasks import Tasks
from bot.storage.database import StoreError
from bot.storage.people import People
from bot.tables import actions
from bot.tables.kind import FORCED_PLAYS
from bot.tables.table import Table
from cardcore.game import Move, Seat

NUDGE_AFTER = 60
AFTER_A_DISK_ERROR = 15


class Pacer:
    def __init__(
        self,
        referee: Referee,
        people: People,
        delivery: Delivery,
        tasks: Tasks,
        pace: float,
        changed: Callable[[LoadedTable], None],
    ) -> None:
        self._referee, self._people, self._delivery, self._tasks = referee, people, delivery, tasks
        self._pace, self._changed = pace, changed
        self._playing: set[LoadedTable] = set()
        self._nudges: WeakKeyDictionary[LoadedTable, tuple[object, asyncio.TimerHandle]] = WeakKeyDictionary()

    def wake(self, loaded: LoadedTable) -> None:
        if loaded not in self._playing and actions.may_play_itself(loaded.table):
            self._playing.add(loaded)
            self._tasks.start(self._play(loaded))
        self._set_nudge(loaded)

    async def _next_move(self, table: Table) -> tuple[Seat, Move] | None:
        """Given when it is time to make it."""
        _, game = table.in_play()
        for seat in actions.may_play_itself(table):
            account = table.players[seat].account
            if account is None:
                move, on = await asyncio.gather(self._referee.think(table, seat), self._tasks.pause(self._pace))
                return (seat, move) if on else None
            if (await self._people.get(account)).preferences.get(FORCED_PLAYS) == "on":
                # As long as a person might take, so that nobody can tell that there was no choice.
                on = await self._tasks.pause(self._pace * random.uniform(1.5, 4))
                return (seat, game.legal_moves(seat)[0]) if on else None
        return None

    async def _play(self, loaded: LoadedTable) -> None:
        try:
            while await self._step(loaded, loaded.table):
                pass
        finally:
            self._playing.discard(loaded)

    async def _step(self, loaded: LoadedTable, table: Table) -> bool:
        try:
            if (due := await self._next_move(table)) is None:
                return loaded.table is not table
            await self._referee.change(
                loaded, lambda now: actions.played(now, *due) if now.revision == table.revision else now
            )
        except StoreError:
            return await self._tasks.pause(AFTER_A_DISK_ERROR)
        self._changed(loaded)
        return True

    def _set_nudge(self, loaded: LoadedTable) -> None:
        table = loaded.table
        # Nobody is kept waiting by someone who plays alone.
        waiting = [] if len(table.accounts) < 2 else [table.players[seat].account for seat in actions.awaited(table)]
        turn = (table.moment, waiting)
        if (earlier := self._nudges.get(loaded)) and earlier[0] == turn:
            return
        if earlier:
            self._nudges.pop(loaded)[1].cancel()
        if accounts := set(filter(None, waiting)):
            self._nudges[loaded] = (
                turn,
                asyncio.get_running_loop().call_later(NUDGE_AFTER, self._nudge, loaded, accounts),
            )

    def _nudge(self, loaded: LoadedTable, accounts: set[int]) -> None:
        for account in accounts:
            self._tasks.start(self._delivery.nudge(loaded, account))
