"""Kill -9 at the worst moments, and SIGTERM."""

import asyncio
import random

import pytest

from tests.support.wire import Fault
from tests.support.wire.evening import OVER, Evening, answer, cards, gin, keep_no_score, sends, showing

ANSWER = "/interactions/*/callback"
DRAW = "Draw from the deck"


@pytest.fixture
async def wire(own_wire):
    await own_wire.start()
    return own_wire


async def restart(wire, away=0):
    await wire.kill()
    wire.skip(away)
    await wire.start()


async def test_a_move_killed_between_commit_and_answer_is_shown_and_not_played_twice(wire):
    ruth, before = await gin(wire)
    held = wire.fail(Fault("POST", ANSWER, "hold"))
    pressing = asyncio.create_task(wire.press(ruth, before, DRAW))
    await wire.until(held.met.is_set)
    await restart(wire)
    pressing.cancel()

    after = await showing(wire, wire.dm(ruth), "30 in the deck")
    again = await answer(wire, await wire.press(ruth, before, DRAW))
    assert "already moved on" in again.text
    assert (cards(again), again.buttons) == (cards(after), after.buttons)


async def test_no_answered_move_is_lost_to_kills_at_random_moments(wire):
    chance = random.Random(1)
    answered = []
    for _ in range(3):
        matches = [await gin(wire) for _ in range(6)]
        presses = [asyncio.create_task(wire.press(user, screen, DRAW)) for user, screen in matches]
        for press in presses[: chance.randint(1, 4)]:
            await answer(wire, await press)
        await restart(wire)
        for press, (user, screen) in zip(presses, matches, strict=True):
            seen = press.result().messages if press.done() else []
            press.cancel()
            again = await wire.press(user, screen, DRAW)
            await wire.until(again.shown.is_set)
            assert "30 in the deck" in again.message.text
            if seen:
                answered.append(user)
                assert "already moved on" in again.message.text
                assert cards(again.message) == cards(seen[-1])
    assert len(answered) >= 3


@pytest.mark.parametrize(("away", "copies"), [(0, 1), (3600, 2)])
async def test_a_kill_halfway_through_the_dms_leaves_everyone_one_hand(wire, away, copies):
    evening = await Evening.gather(wire)
    arrived = wire.fail(Fault("POST", sends(evening.dms[2]), "hold", applied=True))
    lost = wire.fail(Fault("POST", sends(evening.dms[3]), "hold"))
    await evening.command()
    await evening.table("hand sent", 2)
    await wire.until(lambda: arrived.met.is_set() and lost.met.is_set())
    await restart(wire, away)

    table = await evening.table("hand sent", 4)
    assert len(wire.history(evening.channel)) == 1
    assert len(wire.history(evening.dms[2], notices=True)) == copies  # Discord forgets a nonce after a few minutes
    [fingerprint] = [line for line in table.text.splitlines() if "Fingerprint" in line]
    for seat, dm in enumerate(evening.dms):
        hand = await evening.hand(seat)
        assert len(wire.history(dm)) <= copies
        assert all(cards(message) == cards(hand) for message in wire.history(dm))
        assert fingerprint in (await answer(wire, await wire.press(evening.players[seat], hand, "More…"))).text


async def test_screens_left_behind_catch_up_and_old_buttons_work(wire):
    evening = await Evening.gather(wire)
    table = await evening.deal()
    retiring = wire.fail(Fault("PATCH", sends(evening.dms[1]) + "/*", "hold"))
    await keep_no_score(wire, evening.players[0], table)
    await wire.until(retiring.met.is_set)
    await restart(wire)

    await wire.until(lambda: all(OVER in wire.history(dm)[0].text for dm in evening.dms))
    await evening.ready(1, deal=2)
    await evening.table("Walter · dealer · ready")
    for seat in range(4):
        await evening.hand(seat, "Deal 2")
    assert [len(wire.history(dm)) for dm in evening.dms] == [2] * 4


async def test_sigterm_finishes_what_is_in_flight(wire):
    evening = await Evening.gather(wire)
    slow = wire.fail(Fault("POST", sends(evening.dms[3]), "hold"))
    await evening.command()
    await wire.until(slow.met.is_set)
    [bot] = wire.processes
    bot.terminate()
    await evening.table("Sam · not reached")  # seconds later, it is still waiting
    slow.release.set()

    assert await bot.wait() == 0
    assert wire.history(evening.channel)[-1].text.count("hand sent") == 4


async def test_sigterm_leaves_the_next_try_to_the_next_start(wire):
    evening = await Evening.gather(wire)
    outage = wire.fail(Fault("POST", sends(evening.dms[3]), 503, times=1000))
    await evening.command()
    await wire.until(outage.met.is_set)
    [bot] = wire.processes
    bot.terminate()
    assert await bot.wait() == 0
    assert len(evening.statuses(evening.dms[3])) < 4

    outage.times = 0
    await wire.start()
    await evening.table("hand sent", 4)


async def test_sigterm_is_obeyed_while_discord_keeps_the_login_waiting(own_wire):
    login = own_wire.fail(Fault("GET", "/users/@me", "hold"))
    bot = await own_wire.spawn("run")
    await own_wire.until(login.met.is_set, 60)
    bot.terminate()
    await own_wire.until(lambda: bot.returncode == 0)
