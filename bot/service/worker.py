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
    """Started when first needed, and again after a crash. It is given one job at a time, so a crash costs only one."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._turn = asyncio.Lock()
        self._closed = False

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        async with self._turn:
            return await self._run(work, *arguments)

    async def within(self, seconds: float, work: Callable[..., T], *arguments: object) -> T:
        """Raises `TimeoutError` if the work itself takes longer, and `BrokenExecutor` if the process dies."""
        async with self._turn:
            # Off the clock: starting up, replacing a process that died idle, and a job whose caller gave up.
            try:
                await self._run(os.getpid)
            except BrokenExecutor:
                await self._run(os.getpid)
            try:
                async with asyncio.timeout(seconds):
                    return await self._run(work, *arguments)
            except (TimeoutError, asyncio.CancelledError):
                self._kill()
                raise

    async def think(self, work: Callable[..., T], *arguments: object) -> T:
        """For work that a game cannot go on without: if the process fails, a thread does it this once."""
        try:
            return await self.run(work, *arguments)
        except (BrokenExecutor, OSError):
            if self._closed:
                raise
            return await asyncio.to_thread(work, *arguments)

    def close(self) -> None:
        """For good: the job in hand and any that wait raise `BrokenExecutor`."""
        self._closed = True
        self._kill()

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        if self._closed:
            raise BrokenExecutor("The worker is closed.")
        self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _die_with_parent)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work, *arguments)
        except BrokenExecutor:
            self._kill()
            raise

    def _kill(self) -> None:
        if self._pool:
            for process in list(self._pool._processes.values()):  # a pool has no public way before Python 3.14
                process.kill()
            self._pool.shutdown(wait=False)
            self._pool = None
