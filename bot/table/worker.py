"""A process for long thoughts, so that they hold up neither the event loop nor its lock on Python."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

T = TypeVar("T")


def _die_with_parent() -> None:
    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which then closes us
    threading.Thread(target=watch, daemon=True).start()


class Worker:
    """Started when first needed, and again after a crash."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _die_with_parent)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    async def think(self, work: Callable[..., T], *arguments: object) -> T:
        """For work that a game cannot go on without: if the process fails, a thread does it this once."""
        try:
            return await self.run(work, *arguments)
        except (BrokenExecutor, OSError):
            return await asyncio.to_thread(work, *arguments)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False)
            self._pool = None
