"""Places that are closed to the bot, or gone."""

import pytest

from tests.support.wire import Fault
from tests.support.wire.evening import OVER, READY, Evening, behind_more, cards, keep_no_score, sends, told
from tests.support.wire.world import ATTACH_FILES, SEND_MESSAGES, VIEW_CHANNEL

pytestmark = pytest.mark.asyncio(loop_scope="module")

TOKENS_EXPIRE = 16 * 60


@pytest.mark.parametrize("code", [50007, 50278])
async def test_a_refused_dm_is_asked_for_once_a_deal(wire, evening, code):
    sam = evening.players[3]
    sam.refuses_dms = code
    await evening.command()
    table = await evening.table("Privacy Settings")
    hand = await told(wire, await wire.press(sam, table, "My hand"), "You are West")
    await wire.press(sam, hand, "Ready")
    for seat in range(3):
        await evening.ready(seat)
    table = await evening.table(READY, 4)
    assert evening.statuses(evening.dms[3]) == [403]

    sam.refuses_dms = 0
    await keep_no_score(wire, sam, table)
    await evening.table("hand sent", 4)
    assert evening.statuses(evening.dms[3]) == [403, 200, 200]  # the notice, and its edit into the hand


async def test_a_dm_that_discord_finds_fault_with_is_not_blamed_on_the_player(wire, evening):
    wire.fail(Fault("POST", sends(evening.dms[3]), 400, code=50035, times=1000))
    await evening.command()
    assert "Privacy Settings" not in (await evening.table("could not send a DM to Sam.")).text
    await evening.ready(0)
    await evening.table(READY)
    assert evening.statuses(evening.dms[3]) == [400]
    await wire.logged("50035")
    wire.log.write_text("")


async def test_gin_with_dms_closed_is_played_in_the_channel(wire, evening):
    ruth = evening.players[0]
    ruth.refuses_dms = 50007
    screen = await told(wire, await wire.slash(ruth, evening.channel, "gin play"), "Deal 1")
    moved = await told(wire, await wire.press(ruth, screen, next(iter(screen.buttons))), "Deal 1")
    assert moved.id == screen.id
    assert moved.buttons != screen.buttons
    assert evening.statuses(evening.dms[0]) == [403]
    assert not wire.history(evening.channel)


async def test_the_others_play_on_when_a_player_leaves_the_server(wire, evening):
    table, ruth = await evening.deal(), evening.players[0]
    evening.players[3].in_server = False
    await keep_no_score(wire, ruth, table)
    await wire.press(ruth, await evening.table("Sam · not reached"), "Change players")
    await wire.press(ruth, await evening.table("Change what you like"), "Move me, or remove a player", ["free 3"])
    await wire.press(wire.user("Edna"), await evening.table("empty"), "Join")
    await wire.press(ruth, await evening.table("Edna"), "Deal")
    assert "Sam" not in (await evening.dealt(3)).text
    assert evening.statuses(evening.dms[3]).count(403) == 1


@pytest.mark.parametrize("later", [0, TOKENS_EXPIRE])
async def test_a_deleted_table_message_is_posted_again(wire, evening, later):
    wire.delete(await evening.deal())
    wire.skip(later)
    await evening.ready(1)
    await evening.table(READY)
    await evening.ready(2)
    assert [await evening.table(READY, 2)] == wire.history(evening.channel)


async def test_a_deleted_hand_is_sent_again(wire, evening):
    table, hand = await evening.deal(), await evening.hand(1)
    wire.delete(hand)
    await behind_more(wire, evening.players[0], table, "Reveal")
    assert cards(await evening.hand(1, "Do you agree?")) == cards(hand)


async def test_play_goes_on_in_the_dms_when_the_channel_is_deleted(wire, evening):
    await evening.deal()
    del wire.world.channels[evening.channel.id]
    await wire.gateway.dispatch("CHANNEL_DELETE", evening.channel.payload())
    for seat in range(4):
        await evening.ready(seat)
        await evening.hand(seat, "no longer post in the channel")
    assert evening.statuses(evening.channel) == [404]

    await keep_no_score(wire, evening.players[3], await evening.hand(3, "no longer post"))
    await evening.hand(0, "Deal 2")


async def test_an_archived_thread_is_reopened_with_a_new_message(wire, evening):
    evening = await Evening.gather(wire, parent=evening.channel)
    old = await evening.deal()
    evening.channel.archived = True
    await evening.ready(1)
    assert (await evening.table(READY)).id != old.id
    await wire.until(lambda: OVER in wire.latest(old).text)


@pytest.mark.parametrize(
    ("permission", "name"),
    [(VIEW_CHANNEL, "View Channel"), (SEND_MESSAGES, "Send Messages"), (ATTACH_FILES, "Attach Files")],
)
async def test_a_missing_permission_is_named_at_the_deal(wire, evening, permission, name):
    await evening.deny(permission)
    await told(wire, await evening.command(), f"I lack {name} in")
    await evening.table("hand sent", 4)


async def test_a_permission_lost_later_is_named_in_the_dms_until_the_table_is_shown_again(wire, evening):
    await evening.deal()
    await evening.deny(VIEW_CHANNEL)
    wire.skip(TOKENS_EXPIRE)
    for seat in range(2):
        await evening.ready(seat)
        await evening.hand(3, "I lack View Channel")
    assert evening.statuses(evening.channel) == [403]

    await evening.deny(0)
    await wire.slash(evening.players[0], evening.channel, "table show")
    await wire.until(lambda: "You can play on" not in wire.history(evening.dms[3])[-1].text)
    wire.skip(TOKENS_EXPIRE)
    await evening.ready(2)
    await evening.table(READY, 3)
