"""Impatient thumbs, and presses that make no sense any more."""

import asyncio

import pytest

from tests.support.wire.evening import OVER, READY, UNSCORED, answer, cards, gin, keep_no_score, told

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_double_press_acts_once(wire):
    ruth, screen = await gin(wire)
    calls = await asyncio.gather(*(wire.press(ruth, screen, "Draw from the deck") for _ in range(2)))
    await wire.until(lambda: all(call.messages for call in calls))
    first, second = (call.messages[0] for call in calls)
    assert ["already moved on" in message.text for message in (first, second)].count(True) == 1
    assert "30 in the deck" in wire.latest(screen).text
    assert cards(first) == cards(second)


async def test_of_two_who_take_the_last_seat_one_is_told(wire, evening):
    await evening.command(named=3)
    lobby = await evening.table("empty")
    calls = await asyncio.gather(*(wire.press(wire.user(name), lobby, "Join") for name in ("Edna", "Frank")))
    table = await evening.table("hand sent", 4)

    [late] = [call for call in calls if call.user.name not in table.text]
    await told(wire, late, "seats are all taken")
    assert not wire.history(wire.dm(late.user))


async def test_two_commands_at_once_make_one_deal(wire, evening):
    calls = await asyncio.gather(evening.command(by=0), evening.command(by=1))
    await evening.table("hand sent", 4)
    await wire.until(lambda: all(call.messages for call in calls))

    [second] = [call for call in calls if call.message.only_for]
    await told(wire, second, "already has")
    assert [len(wire.history(place)) for place in (evening.channel, *evening.dms)] == [1] * 5


async def test_a_double_tap_on_next_deal_in_a_dm_still_brings_a_new_dm(wire, evening):
    await evening.deal_twice()
    old = await evening.ready(0, deal=2)
    await asyncio.gather(*(wire.press(evening.players[0], old, "Next deal") for _ in range(2)))
    await evening.hand(0, "Deal 3")
    await wire.until(lambda: OVER in wire.latest(old).text)
    await wire.quiet()
    assert [OVER in message.text for message in wire.history(evening.dms[0])] == [True, True, False]


async def test_two_presses_of_next_deal_make_one_deal(wire, evening):
    table = await evening.deal_twice()
    calls = await asyncio.gather(*(wire.press(player, table, "Next deal") for player in evening.players[:2]))
    [(late, note)] = await wire.until(lambda: [(call, m) for call in calls for m in call.messages if m.only_for])
    assert "already moved on" in note.text
    assert note.only_for is late.user
    await wire.until(lambda: all(OVER in wire.history(dm)[1].text for dm in evening.dms))
    assert "Deal 3" in (await evening.dealt(3)).text
    assert [len(wire.history(dm)) for dm in evening.dms] == [3] * 4


async def test_two_who_agree_to_leave_a_hand_unscored_make_one_deal(wire, evening):
    table = await evening.deal()
    asked = [await told(wire, await wire.press(player, table, "Next deal"), UNSCORED) for player in evening.players[:2]]
    calls = await asyncio.gather(*(wire.press(question.only_for, question, "Yes, deal") for question in asked))
    [note] = await wire.until(lambda: [message for call in calls for message in call.messages])
    assert "already moved on" in note.text
    assert note.only_for
    await wire.until(lambda: all(OVER in wire.history(dm)[0].text for dm in evening.dms))
    assert "Deal 2" in (await evening.dealt(2)).text
    assert [len(wire.history(dm)) for dm in evening.dms] == [2] * 4


async def test_ready_on_the_last_deal_does_not_count_for_this_one(wire, evening):
    table, old = await evening.deal(), await evening.hand(1)
    await keep_no_score(wire, evening.players[0], table)
    await evening.hand(1, "Deal 2")
    await told(wire, await wire.press(evening.players[1], old, "Ready"), "earlier deal")
    await wire.quiet()
    table = await evening.dealt(2)
    assert "0 of 4 ready" in table.text
    assert READY not in table.text


async def test_a_press_on_an_ended_table_is_explained(wire, evening):
    ruth, table = evening.players[0], await evening.deal()
    question = await told(wire, await wire.slash(ruth, evening.channel, "table end"), "End")
    await wire.press(ruth, question, "Yes, end it")
    await evening.hand(3, "has ended")
    for label in ("My hand", "Next deal"):
        await told(wire, await wire.press(ruth, table, label), "That table has ended")


async def test_a_press_on_a_deleted_table_is_explained(wire, evening):
    table = await evening.deal()
    await told(wire, await wire.press_id(evening.players[0], table, "cn:deleted1::s:hand:"), "no longer exists")


async def test_someone_not_seated_is_told_and_changes_nothing(wire, evening):
    table = await evening.deal()
    edna = wire.user("Edna")
    for label in table.buttons.keys() - {"Score sheet", "Ask for a seat", "More…"}:
        await told(wire, await wire.press(edna, table, label), "Only the players")

    more = await answer(wire, await wire.press(edna, table, "More…"))
    assert {"Reveal", "Redeal", "Hand over a seat", "End table"} <= more.buttons.keys()
    for label in more.buttons.keys() - {"Close"}:
        more = await answer(wire, await wire.press(edna, table, "More…"))
        refusal = "Only its players" if label == "End table" else "Only the players"
        await told(wire, await wire.press(edna, more, label), refusal)

    # Anyone may look.
    sheet = await told(wire, await wire.press(edna, table, "Score sheet"), "No hands have been scored")
    await told(wire, await wire.press(edna, sheet, "Enter the bid"), "Only the players")
    ruth = evening.players[0]
    step = await told(wire, await wire.press(ruth, table, "Keep score"), "Who took the bid?")
    step = await told(wire, await wire.press(ruth, step, ruth.name), "What is trump?")
    step = await told(wire, await wire.press(ruth, step, "Spades"), "For how much?")
    await told(wire, await wire.press_id(edna, sheet, step.buttons["50"]), "Only the players")
    form = (await wire.press(ruth, step, "Another amount…")).answer["data"]["custom_id"]
    bid = {"seat": "0", "amount": "50", "trump": "S"}
    await told(wire, await wire.submit(edna, sheet, form, bid), "Only the players")
    await wire.quiet()
    assert wire.latest(table).buttons == table.buttons
