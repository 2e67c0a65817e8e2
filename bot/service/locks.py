"""Locks by name, and a queue that takes turns between owners."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Hashable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from weakref import WeakValueDictionary


class NamedLocks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def holding(self, names: Iterable[str]) -> AsyncIterator[None]:
        async with AsyncExitStack() as held:
            for name in sorted(set(names)):  # always in one order, so that two callers cannot deadlock
                await held.enter_async_context(self._locks.setdefault(name, asyncio.Lock()))
            yield


class FairSemaphore:
    """Serves its waiting owners in turn, so that one with fifty jobs delays another by one job only."""

    def __init__(self, slots: int) -> None:
        self._free = slots
        self._waiting: dict[Hashable, deque[asyncio.Future[None]]] = {}

    @asynccontextmanager
    async def slot(self, owner: Hashable) -> AsyncIterator[None]:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(owner, deque()).append(turn)
        self._serve()
        try:
            await turn
            yield
        finally:
            if not turn.cancelled():
                self._free += 1
                if owner in self._waiting:
                    self._waiting[owner] = self._waiting.pop(owner)  # to the back of the queue
                self._serve()

    def _serve(self) -> None:
        while self._free and self._waiting:
            owner = next(iter(self._waiting))
            turns = self._waiting.pop(owner)
            turn = turns.popleft()
            if turns:
                self._waiting[owner] = turns
            if not turn.cancelled():
                self._free -= 1
                turn.set_result(None)
