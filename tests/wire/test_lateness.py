"""Presses long after the deal, and answers that take too long."""

import pytest

from tests.support.wire import Fault
from tests.support.wire.evening import READY, cards, keep_no_score, told

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize("minutes", [3, 16, 7 * 24 * 60])
async def test_a_late_press_works_and_the_table_follows(wire, evening, minutes):
    table = await evening.deal()
    wire.skip(minutes * 60)
    await evening.ready(1)
    assert (await evening.table("Walter · ready")).id == table.id

    wire.skip(minutes * 60)
    await keep_no_score(wire, evening.players[2], wire.latest(table))
    for seat in range(4):
        await evening.hand(seat, "Deal 2")


async def test_a_slow_my_hand_still_answers_privately(wire, evening):
    sam, table = evening.players[3], await evening.deal()
    ahead = wire.fail(Fault("POST", "/interactions/*/callback", "hold", applied=True))
    await wire.press(sam, table, "My hand")
    await wire.until(ahead.met.is_set)
    slow = await wire.press(sam, table, "My hand")  # waits behind the first
    assert slow.answer["type"] == 6
    ahead.release.set()

    assert cards(await told(wire, slow, "You are West")) == cards(await evening.hand(3))
    assert wire.history(evening.channel) == [table]


async def test_a_slow_command_still_shows_the_table_to_everyone(wire, evening):
    deal, table = await evening.command(), await evening.table("hand sent", 4)
    ahead = wire.fail(Fault("PATCH", f"/webhooks/*/{deal.token}/*", "hold"))
    await evening.ready(1)
    await wire.until(ahead.met.is_set)
    slow = await wire.slash(evening.players[0], evening.channel, "table show")
    assert slow.answer["type"] == 5
    ahead.release.set()

    await wire.until(lambda: not wire.latest(table).buttons)
    await evening.ready(2)
    assert (await evening.table(READY, 2)).id != table.id


async def test_an_expired_private_hand_is_refreshed_by_its_button(wire, evening):
    sam, table = evening.players[3], await evening.deal()
    hand = await told(wire, await wire.press(sam, table, "My hand"), "Deal 1")
    wire.skip(16 * 60)
    await keep_no_score(wire, evening.players[0], table)
    dealt = await evening.hand(3, "Deal 2")
    assert cards(await told(wire, await wire.press(sam, hand, "Refresh"), "Deal 2")) == cards(dealt)
