"""Anyone may ask for a computer player's seat or the next free one, and may read the score."""

import sqlite3
from contextlib import closing

import pytest

from tests.support.dealing import deal, end, hand, next_deal, seats
from tests.support.night import buttons, text
from tests.support.scoring import score_hand
from tests.support.seating import forget, hand_over, partner, seated

ASK = "Ask for a seat"
SEAT_MENU = "Move me, or remove a player"


async def ask(night, *people):
    """The answer to the last of them."""
    return [await person.press(night.table, ASK) for person in people][-1]


async def test_a_computers_seat_needs_one_players_agreement(night):
    ruth, walter = night.ruth, night.walter
    await ruth.slash("pinochle play", computers=True)
    answer = await ask(night, walter, walter)
    assert answer.private
    assert "asked the players" in answer.text
    assert "One of the players" in (await walter.press(night.table, "Agree")).text
    assert "Only the players" in (await night.sam.press(night.table, "No")).text
    assert not walter.dms
    await night.restart()
    await ruth.press(ruth.dm, "Agree")
    assert await partner(night, ruth) == "Walter"
    assert walter.dms
    assert "Next to sit" not in text(night.table)
    assert "You have a seat now" in (await walter.press(answer.message, "Stop waiting")).text
    assert "already have a seat" in (await ask(night, walter)).text


async def test_two_who_ask_at_once_are_put_to_the_players_in_turn(night):
    await night.ruth.slash("agram play", computers=True)
    await ask(night, night.walter, night.sam)
    assert "Next to sit: Sam" in text(night.table)
    await night.ruth.press(night.table, "Agree")
    await night.walter.press(night.walter.dm, "Agree")
    assert (await seated(night))[:3] == ["Ruth", "Walter", "Sam"]


async def test_after_a_no_the_asker_waits_and_play_goes_on(night):
    await night.ruth.slash("pinochle play", computers=True)
    await ask(night, night.walter)
    await night.ruth.press(night.ruth.dm, "No")
    assert "next free seat is yours" in (await ask(night, night.walter)).text
    assert "Next to sit: Walter" in text(night.table)
    assert (await night.state()).request is None


@pytest.mark.parametrize("where", ["answer", "table"])
async def test_withdrawing_takes_the_question_away(night, where):
    await night.ruth.slash("pinochle play", computers=True)
    answer = await ask(night, night.walter)
    await night.walter.press(*((answer.message, "Stop waiting") if where == "answer" else (night.table, "No")))
    assert "Agree" not in buttons(night.ruth.dm)
    assert "Walter" not in text(night.table)


async def test_a_kept_seat_needs_two_players_or_its_owner_and_stays_the_owners(night):
    ruth, walter, ida = night.ruth, night.walter, night.add("Ida")
    await night.gather()
    await ruth.slash("pinochle play")
    await hand_over(ruth, "Walter")
    await ask(night, ida)
    await ruth.press(night.table, "Agree")
    assert "Another player" in (await ruth.press(night.table, "Agree")).text
    assert not ida.dms
    await night.sam.press(night.table, "Agree")
    assert (await seated(night))[1] == "Ida"
    answer = await ask(night, walter)
    assert (await seated(night))[1] == "Ida"
    await walter.press(answer.message, "Take my seat back")
    assert (await seated(night))[1] == "Walter"
    assert "Next to sit" not in text(night.table)

    await ask(night, ida)
    await hand_over(walter, "Walter")
    await walter.press(walter.dm, "Agree")
    assert (await seated(night))[1] == "Ida"


async def test_an_owner_who_asks_gets_their_seat_back_from_the_computer(night):
    await night.gather()
    await night.ruth.slash("pinochle play")
    await hand_over(night.walter, "Walter")
    assert "your seat back" in (await ask(night, night.walter)).text
    assert (await seated(night))[1] == "Walter"


async def test_someone_who_has_seen_a_hand_is_offered_another_only_at_the_next_deal(night):
    ruth, ida = night.ruth, night.add("Ida")
    await deal(night)
    await hand_over(ruth, "Ruth", ida)
    await ruth.press(ruth.dm, "Take my seat back")
    await forget(night.sam)
    await ask(night, ida)
    assert "Agree" not in buttons(night.table)
    await next_deal(night)
    await ruth.press(night.table, "Agree")
    assert (await seated(night))[3] == "Ida"


async def test_the_first_who_waits_gets_a_seat_that_is_left_and_cancel_keeps_her_place(night):
    edna, frank = night.add("Edna"), night.add("Frank")
    await deal(night)
    assert "after 1 more" in (await ask(night, edna, frank)).text
    await night.restart()
    await next_deal(night)
    await night.sam.press(night.table, "Change players")
    await night.sam.press(night.table, "Leave")
    assert seats(night.table)[3] == "Edna"
    await night.ruth.choose(night.table, SEAT_MENU, "Free Edna's seat")
    assert seats(night.table)[3] == "Frank"
    await night.ruth.press(night.table, "Cancel")
    assert "Next to sit: Edna and Frank" in text(night.table)
    await night.sam.press(night.table, "Change players")
    await night.sam.press(night.table, "Leave")
    await night.ruth.press(night.table, "Deal")
    assert len(hand(edna.dm)) == 20
    assert "Next to sit: Frank" in text(night.table)
    await end(night)
    await night.ruth.slash("pinochle deal")
    assert "Frank" not in text(night.table)


async def test_a_larger_game_seats_whoever_waits_and_she_can_still_withdraw(night):
    await deal(night, *night.people[:3])
    answer = await ask(night, night.sam)
    await night.ruth.press(night.table, "Change players")
    await night.ruth.choose(night.table, "Game", "Double deck Pinochle")
    assert seats(night.table)[3] == "Sam"
    await night.sam.press(answer.message, "Stop waiting")
    assert "Sam" not in text(night.table)


@pytest.mark.parametrize("changing", [False, True])
async def test_the_seat_of_someone_who_is_erased_goes_to_whoever_waits(night, changing):
    edna = night.add("Edna")
    await deal(night)
    await ask(night, edna)
    if changing:
        await night.ruth.press(night.table, "Change players")
    await forget(night.sam)
    assert not edna.dms
    if not changing:
        assert "Edna asks for the empty seat. Answer that first" in (await night.ruth.press(night.table, "Reveal")).text
    await night.ruth.press(night.table, "Deal" if changing else "Agree")
    assert len(hand(edna.dm)) == 20


async def test_whoever_waits_is_a_button_when_a_seat_is_handed_over(night):
    ruth, edna, frank = night.ruth, night.add("Edna"), night.add("Frank")
    await deal(night)
    answer = await ask(night, edna, frank)
    choice = (await ruth.press((await ruth.slash("table swap")).message, "Ruth")).message
    await frank.press(answer.message, "Stop waiting")
    assert "no longer waiting" in (await ruth.press(choice, "Frank")).text
    await ruth.press(choice, "Edna")
    assert len(hand(edna.dm)) == 20
    assert "Next to sit" not in text(night.table)


async def test_forget_me_erases_someone_who_only_asked(night):
    edna, frank = night.add("Edna"), night.add("Frank")
    await night.ruth.slash("pinochle play", computers=True)
    await ask(night, edna, frank)
    await night.restart()
    await forget(frank)
    await forget(edna)
    assert "Agree" not in buttons(night.table)
    with closing(sqlite3.connect(night.settings.database)) as db:
        stored = "\n".join(db.iterdump()) + text(night.table)
    assert not [trace for trace in ("Edna", "Frank", str(edna.id), str(frank.id)) if trace in stored]


async def test_a_long_list_stays_one_short_line(night):
    await deal(night)
    await ask(night, *(night.add(f"Bartholomew Featherb{number}") for number in range(3)))
    assert "Next to sit: Bartholomew Feather… +2\n" in text(night.table) + "\n"


async def test_an_outsider_is_told_of_the_button(night):
    await deal(night)
    assert ASK in (await night.add("Edna").press(night.table, "My hand")).text


async def test_anyone_in_the_channel_may_read_the_sheet(night):
    edna = night.add("Edna")
    await deal(night)
    await score_hand(night)
    for answer in (await edna.press(night.table, "Score sheet"), await edna.slash("pinochle score")):
        assert answer.private
        assert "Download CSV" in buttons(answer.message)
    await end(night)
    await night.ruth.slash("bridge deal")
    his, hers = [await person.slash("bridge score") for person in (night.sam, edna)]
    assert hers.text == his.text
