import asyncio
import multiprocessing
import os
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor

import pytest

from bot.service.worker import Worker

FOREVER = 600


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


async def gone(pid):
    async with asyncio.timeout(20):
        while pid in [child.pid for child in multiprocessing.active_children()]:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return True


async def test_a_time_out_kills_the_process_and_costs_only_that_job(worker):
    first = await worker.run(os.getpid)
    slow, timed, plain = await asyncio.gather(
        worker.within(0.1, time.sleep, FOREVER), worker.within(20, abs, -1), worker.run(abs, -2), return_exceptions=True
    )
    assert (type(slow), timed, plain) == (TimeoutError, 1, 2)
    assert await gone(first)


async def test_a_crash_costs_only_that_job(worker):
    crash, after = await asyncio.gather(worker.within(20, os._exit, 1), worker.run(abs, -1), return_exceptions=True)
    assert isinstance(crash, BrokenExecutor)
    assert after == 1


async def test_waiting_behind_another_job_is_off_the_clock(worker):
    assert await asyncio.gather(worker.run(time.sleep, 1.2), worker.within(1, abs, -1)) == [None, 1]


async def test_a_process_that_died_idle_costs_no_job(worker):
    pid = await worker.run(os.getpid)
    next(child for child in multiprocessing.active_children() if child.pid == pid).kill()
    assert await worker.within(20, os.getpid) != pid


async def test_an_error_in_the_work_comes_back_and_keeps_the_process(worker):
    pid = await worker.run(os.getpid)
    with pytest.raises(ZeroDivisionError):
        await worker.within(20, divmod, 1, 0)
    assert await worker.run(os.getpid) == pid


async def test_closing_ends_the_job_in_hand_and_those_that_wait(worker):
    pid = await worker.run(os.getpid)
    jobs = asyncio.gather(worker.within(FOREVER, time.sleep, FOREVER), worker.think(abs, -1), return_exceptions=True)
    await asyncio.sleep(0.1)
    worker.close()
    assert [isinstance(job, BrokenExecutor) for job in await jobs] == [True, True]
    assert await gone(pid)


def test_a_closed_worker_does_not_hold_up_exit():
    program = f"""
import asyncio, time
from bot.service.worker import Worker
async def main():
    worker = Worker()
    await worker.run(int)
    job = asyncio.create_task(worker.run(time.sleep, {FOREVER}))
    await asyncio.sleep(0.1)
    worker.close()
asyncio.run(main())
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
