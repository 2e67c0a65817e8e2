"""Requests that Discord never answers. Each waits out the real deadline, so they all run at once."""

import asyncio

import pytest

from tests.support.wire import Fault
from tests.support.wire.evening import READY, Evening, cards, sends

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def edit_of_the_table(wire, evening):
    deal, table = await evening.command(), await evening.table("hand sent", 4)
    stalled = wire.fail(Fault("PATCH", f"/webhooks/*/{deal.token}/*", "hold"))
    await evening.ready(0)
    await wire.until(stalled.met.is_set)
    await evening.ready(1)
    assert (await evening.table(READY, 2)).id == table.id


async def edit_ahead_of_table_show(wire, evening):
    deal, table = await evening.command(), await evening.table("hand sent", 4)
    stalled = wire.fail(Fault("PATCH", f"/webhooks/*/{deal.token}/*", "hold", times=1000))
    await evening.ready(0)
    await wire.until(stalled.met.is_set)
    await wire.slash(evening.players[0], evening.channel, "table show")
    assert (await evening.table(READY)).id != table.id


async def new_hand(wire, evening):
    wire.fail(Fault("POST", sends(evening.dms[2]), "hold", applied=True))
    await evening.command()
    assert cards(await evening.hand(2))
    assert len(wire.history(evening.dms[2], notices=True)) == 1
    await evening.table("hand sent", 4)


async def answer_to_a_press(wire, evening):
    await evening.deal()
    hand = await evening.hand(1)
    wire.fail(Fault("POST", "/interactions/*/callback", "hold", only_for=evening.players[1]))
    await wire.press(evening.players[1], hand, "Ready")
    await wire.until(lambda: "Ready" not in wire.latest(hand).buttons)


async def test_after_a_stalled_request_the_newest_state_arrives(wire):
    stalls = edit_of_the_table, edit_ahead_of_table_show, new_hand, answer_to_a_press
    evenings = [await Evening.gather(wire) for _ in stalls]
    await asyncio.gather(*(stall(wire, evening) for stall, evening in zip(stalls, evenings, strict=True)))
    await wire.logged("no answer in time")
