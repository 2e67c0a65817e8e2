import asyncio
import os
import subprocess
import sys
import time
from dataclasses import replace
from functools import partial

import pytest

from bot.games.bridge import analysis
from bot.games.bridge.analysis import HOW_TO_ADD, Analyst, available
from bot.service.workers import Workers
from cardcore.bridge.board import SUITS, Board, Vulnerable
from cardcore.bridge.contract import Strain
from cardcore.bridge.scoring import score_ns
from cardcore.cards import Card
from cardcore.game import Refusal

needs_solver = pytest.mark.skipif(not available(), reason="needs the analysis extra")


def board(deal, vulnerable=Vulnerable.NONE):
    holdings = (zip(SUITS, hand.split("."), strict=True) for hand in deal.split())
    hands = tuple(tuple(Card(rank + suit) for suit, ranks in hand for rank in ranks) for hand in holdings)
    return Board(1, 0, vulnerable, hands)


ALL = "AKQJT98765432"
WHOLE_SUITS = board(f"..{ALL}. {ALL}... ...{ALL} .{ALL}..")
NORTHS_GRAND = board(f"..{ALL}. AKQJ.AKQJ..AKQJT T9876.T987..9876 5432.65432..5432")


class Counting(Workers):
    """Real workers that count their jobs, and can be made to do something else in place of one."""

    jobs = 0
    instead = ()

    async def __call__(self, job):
        self.jobs += 1
        job, self.instead = replace(job, work=partial(*self.instead)) if self.instead else job, ()
        return await self.run(job, "Ruth")


@pytest.fixture
def worker():
    worker = Counting()
    yield worker
    worker.close()


@needs_solver
async def test_tables_and_par(worker):
    analyst = Analyst()
    found = await analyst.analyse(WHOLE_SUITS, worker)
    assert found.tricks[0] == dict(zip(Strain, (13, 13, 0, 0, 0), strict=True))
    assert found.tricks[1] == dict(zip(Strain, (0, 0, 13, 13, 0), strict=True))
    assert (found.par, {result.face for result in found.par_results}) == (-1510, {"7♠ =", "7♥ ="})

    for vulnerable in Vulnerable:
        found = await analyst.analyse(replace(NORTHS_GRAND, vulnerable=vulnerable), worker)
        assert found.tricks[0][Strain.DIAMONDS] == 13
        assert {score_ns(result, vulnerable) for result in found.par_results} == {found.par}
        assert all(
            result.tricks == found.tricks[result.declarer][result.contract.strain] for result in found.par_results
        )

    nobody_makes_anything = board("Q84.A32.T75.KJ96 A32.T75.KJ96.Q84 T75.KJ96.Q84.A32 KJ96.Q84.A32.T75")
    found = await analyst.analyse(nobody_makes_anything, worker)
    assert max(max(row.values()) for row in found.tricks) < 7
    assert (found.par, found.par_results) == (0, ())


@needs_solver
async def test_a_board_is_solved_once_for_all_who_ask_and_old_boards_are_forgotten(worker):
    analyst = Analyst(boards_kept=1)
    assert analyst.known(WHOLE_SUITS) is None
    impatient, *patient = [asyncio.create_task(analyst.analyse(WHOLE_SUITS, worker)) for _ in range(4)]
    await asyncio.sleep(0)
    impatient.cancel()
    answers = await asyncio.gather(*patient)
    resorted = replace(WHOLE_SUITS, hands=tuple(hand[::-1] for hand in WHOLE_SUITS.hands))
    assert answers == [await analyst.analyse(resorted, worker)] * 3
    assert worker.jobs == 1

    await analyst.analyse(NORTHS_GRAND, worker)
    assert analyst.known(NORTHS_GRAND)
    assert analyst.known(WHOLE_SUITS) is None


@needs_solver
async def test_a_crash_is_a_sentence_and_asking_again_works(worker):
    analyst, worker.instead = Analyst(), (os._exit, 1)
    with pytest.raises(Refusal, match="failed"):
        await analyst.analyse(WHOLE_SUITS, worker)
    assert (await analyst.analyse(WHOLE_SUITS, worker)).par == -1510


@needs_solver
async def test_a_time_out_is_a_sentence(worker):
    worker.instead = (time.sleep, 600)
    with pytest.raises(Refusal, match=r"too hard to analyse in 0\.1 seconds"):
        await Analyst(seconds=0.1).analyse(WHOLE_SUITS, worker)


@needs_solver
async def test_a_broken_deal_never_reaches_the_solver(worker):
    with pytest.raises(Refusal, match="whole deal"):
        await Analyst().analyse(replace(WHOLE_SUITS, hands=WHOLE_SUITS.hands[:1] * 4), worker)
    assert worker.jobs == 0


async def test_without_the_extra_one_line_says_how_to_add_it(worker, monkeypatch):
    monkeypatch.setattr(analysis, "find_spec", lambda name: None)
    with pytest.raises(Refusal) as refusal:
        await Analyst().analyse(WHOLE_SUITS, worker)
    assert (str(refusal.value), worker.jobs) == (HOW_TO_ADD, 0)


@needs_solver
def test_the_bots_own_process_loads_neither_endplay_nor_discord_for_an_analysis():
    program = """
import asyncio, sys
from bot.games.bridge.analysis import Analyst, Board, DECK
from bot.service.workers import Workers
from cardcore.bridge.board import Vulnerable
worker = Workers()
board = Board(1, 0, Vulnerable.NONE, tuple(DECK[start : start + 13] for start in range(0, 52, 13)))
found = asyncio.run(Analyst().analyse(board, lambda job: worker.run(job, 1)))
print(found.par, {"endplay", "discord"} & set(sys.modules))
worker.close()
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120) == "-1510 set()\n"
