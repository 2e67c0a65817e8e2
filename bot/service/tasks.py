"""Work that goes on after a press is answered, and that a shutdown waits for."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from bot.chat.errors import report


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._finishing = asyncio.Event()

    def start(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.get_running_loop().create_task(work)
        self.watch(task)
        task.add_done_callback(_report_failure)

    def watch(self, task: asyncio.Task[Any]) -> None:
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def pause(self, seconds: float) -> bool:
        """Wait before another try. False, at once, if the bot is stopping."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._finishing.wait(), seconds)
        return not self._finishing.is_set()

    async def finish(self, patience: float) -> None:
        self._finishing.set()
        deadline = asyncio.get_running_loop().time() + patience
        while self._running and (left := deadline - asyncio.get_running_loop().time()) > 0:
            await asyncio.wait(self._running, timeout=left)
        for task in self._running:
            task.cancel()


def _report_failure(task: asyncio.Task[Any]) -> None:
    if not task.cancelled() and (error := task.exception()):
        report(error)
