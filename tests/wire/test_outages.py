"""Discord's bad days."""

import asyncio

import pytest

from tests.support.wire import Fault
from tests.support.wire.evening import OVER, READY, gin, keep_no_score, sends, showing
from tests.support.wire.gateway import IDENTIFY, RESUME

pytestmark = pytest.mark.asyncio(loop_scope="module")

ANSWER = "/interactions/*/callback"
DRAW = "Draw from the deck"


@pytest.mark.parametrize(
    ("trouble", "arrives"), [(429, False), (500, True), (502, False), (503, True), ("drop", False), ("drop", True)]
)
async def test_a_dm_that_goes_wrong_arrives_once(wire, evening, trouble, arrives):
    wire.fail(Fault("POST", sends(evening.dms[1]), trouble, applied=arrives))
    await evening.deal()
    assert len(evening.statuses(evening.dms[1])) == 3  # two tries at the notice, and its edit into the hand
    assert [len(wire.history(dm)) for dm in evening.dms] == [1] * 4


async def test_a_dm_that_hangs_keeps_nobody_waiting_and_the_table_says_so(wire, evening):
    stuck = wire.fail(Fault("POST", sends(evening.dms[0]), "hold"))
    await evening.command()
    await evening.table("hand sent", 3)
    await evening.ready(1)
    await evening.table("Walter · ready")
    assert "Privacy Settings" not in (await evening.table("could not send a DM to Ruth.")).text

    stuck.release.set()
    assert "could not send" not in (await evening.table("Ruth · dealer · hand sent")).text


async def test_an_unexpected_error_does_not_leave_the_table_saying_sending(wire, evening):
    wire.fail(Fault("POST", sends(evening.dms[3]), 200))  # with a body that is no message
    await evening.command()
    await evening.table("could not send a DM to Sam.")
    await wire.logged("Unexpected error")
    wire.log.write_text("")
    await evening.ready(0)
    await evening.table("Sam · hand sent")


async def test_a_press_between_two_tries_makes_no_second_dm(wire, evening):
    table, old, dm = await evening.deal(), await evening.hand(1), evening.dms[1]
    outage = wire.fail(Fault("POST", sends(dm), 503, times=1000, applied=True))
    await keep_no_score(wire, evening.players[0], table)
    await wire.until(outage.met.is_set)
    await wire.press(evening.players[1], old, "More…")
    await wire.until(lambda: OVER in wire.latest(old).text)
    outage.times = 0
    await evening.dealt(2)
    assert len(wire.history(dm)) == 2


async def test_opening_dms_too_fast_is_waited_out(wire, evening):
    wire.fail(Fault("POST", "/users/@me/channels", 400, code=40003))
    await evening.deal()
    assert [len(wire.history(dm)) for dm in evening.dms] == [1] * 4


@pytest.mark.parametrize(("trouble", "arrives"), [("drop", False), ("drop", True), (503, True)])
async def test_an_answer_that_goes_wrong_still_shows_the_move(wire, trouble, arrives):
    ruth, screen = await gin(wire)
    wire.fail(Fault("POST", ANSWER, trouble, applied=arrives))
    await wire.press(ruth, screen, DRAW)
    drawn = await showing(wire, wire.dm(ruth), "30 in the deck")
    await wire.press(ruth, drawn, next(iter(drawn.buttons)))
    await wire.until(lambda: "discard" not in " ".join(wire.latest(screen).buttons.values()))
    assert len(wire.history(wire.dm(ruth))) == 1


async def test_an_answer_that_comes_too_late_is_made_up_for(wire, evening):
    late = wire.fail(Fault("POST", ANSWER, 404, code=10062))
    asking = asyncio.create_task(evening.command())
    await wire.until(late.met.is_set)
    await evening.table("hand sent", 4)
    asking.cancel()
    assert len(wire.history(evening.channel)) == 1


async def test_an_edit_that_goes_wrong_is_repeated(wire, evening):
    table = await evening.deal()
    wire.skip(16 * 60)
    wire.fail(Fault("PATCH", sends(evening.channel) + "/*", 503))
    await evening.ready(1)
    assert (await evening.table(READY)).id == table.id


async def test_a_press_made_while_the_gateway_is_down_is_played_after_the_resume(wire):
    ruth, screen = await gin(wire)
    await wire.gateway.disconnect()
    await wire.press(ruth, screen, DRAW)
    assert "already moved on" not in (await showing(wire, wire.dm(ruth), "30 in the deck")).text
    assert [kind for kind, _ in wire.gateway.logins] == [IDENTIFY, RESUME]
