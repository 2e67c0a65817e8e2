"""Discord limits edits to messages that are over an hour old."""

import pytest

from tests.support.wire import Fault
from tests.support.wire.evening import OVER, READY, cards, keep_no_score, sends

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_error_30046_brings_a_new_message_without_another_try(wire, evening):
    old = await evening.deal()
    wire.skip(61 * 60)
    for seat in range(3):
        await evening.ready(seat)
        assert (await evening.table(READY, seat + 1)).id == old.id
    await evening.ready(3)
    new = await evening.table(READY, 4)
    assert new.id != old.id
    await wire.until(lambda: evening.statuses(evening.channel).count(429) >= 2)
    await wire.quiet()
    assert evening.statuses(evening.channel) == [200, 200, 200, 429, 200, 429]  # the last would mark it as over

    await wire.press(evening.players[0], old, "Change players")
    await wire.until(lambda: OVER in wire.latest(old).text)


@pytest.mark.parametrize("pressed", ["table", "hand", "question"])
@pytest.mark.parametrize(("minutes", "messages"), [(30, 1), (50, 2)])
async def test_a_new_deal_posts_the_table_afresh_when_it_nears_an_hour_old(wire, evening, pressed, minutes, messages):
    old, number = (await evening.deal(), 1) if pressed == "question" else (await evening.deal_twice(), 2)
    wire.skip(minutes * 60)
    await evening.ready(0, number)
    assert (await evening.table(READY)).id == old.id

    screen = await (evening.hand(0, f"Deal {number}") if pressed == "hand" else evening.table(READY))
    if pressed == "question":
        await keep_no_score(wire, evening.players[0], screen)
    else:
        await wire.press(evening.players[0], screen, "Next deal")
    await evening.dealt(number + 1)
    await wire.until(lambda: all(OVER in message.text for message in wire.history(evening.channel)[:-1]))
    await wire.quiet()
    *earlier, newest = wire.history(evening.channel)
    assert len(earlier) + 1 == messages
    assert all(OVER in message.text for message in earlier)
    assert newest.text.count("hand sent") == 4


async def test_a_notice_that_cannot_be_edited_is_followed_by_the_hand_and_not_by_more_notices(wire, evening):
    wire.fail(Fault("PATCH", f"{sends(evening.dms[0])}/*", 429, code=30046, times=1000))
    await evening.deal()
    assert cards(await evening.hand(0))
    await wire.quiet()
    assert len(wire.history(evening.dms[0], notices=True)) == 2
