"""What happens at a table when nobody presses: computer moves, forced plays and nudges."""

import asyncio
import random
from collections.abc import Callable
from weakref import WeakKeyDictionary

from bot.chat.delivery import Delivery
from bot.chat.tasks import Tasks
from bot.table import actions
from bot.table.database import StoreError
from bot.table.kind import FORCED_PLAYS
from bot.table.people import People
from bot.table.referee import Referee, Sitting
from bot.table.state import Table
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
        changed: Callable[[Sitting], None],
    ) -> None:
        self._referee, self._people, self._delivery, self._tasks = referee, people, delivery, tasks
        self._pace, self._changed = pace, changed
        self._playing: set[Sitting] = set()
        self._nudges: WeakKeyDictionary[Sitting, tuple[object, asyncio.TimerHandle]] = WeakKeyDictionary()

    def wake(self, sitting: Sitting) -> None:
        if sitting not in self._playing and actions.may_play_itself(sitting.table):
            self._playing.add(sitting)
            self._tasks.start(self._play(sitting))
        self._set_nudge(sitting)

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

    async def _play(self, sitting: Sitting) -> None:
        try:
            while await self._step(sitting, sitting.table):
                pass
        finally:
            self._playing.discard(sitting)

    async def _step(self, sitting: Sitting, table: Table) -> bool:
        try:
            if (due := await self._next_move(table)) is None:
                return sitting.table is not table
            await self._referee.change(
                sitting, lambda now: actions.played(now, *due) if now.revision == table.revision else now
            )
        except StoreError:
            return await self._tasks.pause(AFTER_A_DISK_ERROR)
        self._changed(sitting)
        return True

    def _set_nudge(self, sitting: Sitting) -> None:
        table = sitting.table
        # Nobody is kept waiting by someone who plays alone.
        waiting = [] if len(table.accounts) < 2 else [table.players[seat].account for seat in actions.awaited(table)]
        turn = (table.moment, waiting)
        if (earlier := self._nudges.get(sitting)) and earlier[0] == turn:
            return
        if earlier:
            self._nudges.pop(sitting)[1].cancel()
        if accounts := set(filter(None, waiting)):
            self._nudges[sitting] = (
                turn,
                asyncio.get_running_loop().call_later(NUDGE_AFTER, self._nudge, sitting, accounts),
            )

    def _nudge(self, sitting: Sitting, accounts: set[int]) -> None:
        for account in accounts:
            self._tasks.start(self._delivery.nudge(sitting, account))
