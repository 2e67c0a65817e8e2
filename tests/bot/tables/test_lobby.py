"""A table that is one short, making room for a guest, and the size of the lobby's screen."""

import discord
import pytest

from bot.demo.messages import text as written
from tests.support.dealing import deal, end, seats
from tests.support.night import buttons, text
from tests.support.scoring import score_hand, totals
from tests.support.seating import add_guest, menus, partner, seated

CUTTHROAT, WAIT = "Play Cutthroat Pinochle", "Wait for one more"


async def three_of_four(night, command="pinochle deal", **options):
    await deal(night)
    await score_hand(night)
    await end(night)
    await night.walter.member.leave_voice()
    await night.ruth.slash(command, **options)


async def test_three_of_four_are_asked_and_then_cutthroat_is_the_channels_game(night):
    await three_of_four(night)
    assert list(buttons(night.table)) == [CUTTHROAT, WAIT, "Join", "Add a guest"]
    assert not menus(night.table)
    assert "Only the players" in (await night.add("Edna").press(night.table, CUTTHROAT)).text
    await night.restart()
    await night.sam.press(night.table, CUTTHROAT)
    assert await seated(night) == ["Ruth", "Dolores", "Sam"]
    await end(night)
    await night.ruth.slash("pinochle deal")
    assert "My hand" in buttons(night.table)


@pytest.mark.parametrize("waits", [False, True])
async def test_the_fourth_who_turns_up_joins_and_the_old_game_goes_on(night, waits):
    await three_of_four(night)
    if waits:
        await night.ruth.press(night.table, WAIT)
        assert "Waiting for 1 more" in text(night.table)
        assert CUTTHROAT in buttons(night.table)
    await night.walter.press(night.table, "Join")
    assert (await seated(night), totals(night)) == (["Ruth", "Walter", "Dolores", "Sam"], [60, 40])


async def test_by_buttons_a_computer_can_be_the_fourth(night):
    await three_of_four(night, "pinochle play")
    await night.sam.press(night.table, "Add a computer")
    assert await seated(night) == ["Ruth", "Knees", "Dolores", "Sam"]


async def test_when_one_of_the_three_is_erased_the_question_goes(night):
    await three_of_four(night)
    await night.sam.press((await night.sam.slash("forget-me")).message, "Yes, erase my data")
    assert "Waiting for 2 more" in text(night.table)


@pytest.mark.parametrize("named", ["variant", "seats"])
async def test_naming_the_variant_or_the_three_seats_deals_at_once(night, named):
    places = {"north": night.ruth, "east": night.sam, "south": night.dolores}
    await three_of_four(night, **({"variant": "cutthroat"} if named == "variant" else places))
    assert len(await seated(night)) == 3


async def test_a_game_that_is_the_same_for_any_number_does_not_ask(night):
    await night.gather()
    await night.ruth.slash("agram play")
    await end(night)
    await night.sam.member.leave_voice()
    await night.ruth.slash("agram play")
    assert len(await seated(night)) == 3


async def test_no_name_is_asked_for_a_guest_who_cannot_sit(night):
    ruth, edna = night.ruth, night.add("Edna")
    await ruth.slash("bridge deal")
    await add_guest(night, ruth, "Bob")
    assert "already have a guest at this table: Bob" in (await ruth.press(night.table, "Add a guest")).text
    await night.walter.press(night.table, "Join")
    assert "need two seats" in (await edna.press(night.table, "Add a guest")).text
    form = await night.walter.press(night.table, "Add a guest")
    await night.sam.press(night.table, "Join")
    await ruth.press(night.table, "Change players")
    assert "no seat for a guest" in (await night.walter.fill(form, name="Cy")).text
    assert "no seat for a guest" in (await night.walter.press(night.table, "Add a guest")).text


async def test_a_larger_game_makes_room_for_a_guest(night):
    ruth = night.ruth
    await deal(night, *night.people[:3])
    await ruth.press(night.table, "Change players")
    question = await ruth.press(night.table, "Add a guest")
    assert "Change the game to Double deck Pinochle" in question.text
    await ruth.fill(await ruth.press(question.message, "Yes, make room"), name="Bob")
    await ruth.press(night.table, "Deal")
    assert await partner(night, ruth) == "Bob"


async def test_computers_make_room_for_a_newcomer_and_their_guest(night):
    await night.ruth.slash("pinochle play", computers=True)
    await night.ruth.press(night.table, "Change players")
    await add_guest(night, night.walter, "Bob")
    assert seats(night.table)[1::2] == ["Walter", "Bob"]


def height(message):
    """In pixels on a phone, without the picture of the seats."""
    pixels = sum(22 * -(-len(line) // (50 if line.startswith("-#") else 38)) for line in written(message).splitlines())
    for row in (part for part in message.components if isinstance(part, discord.ActionRow)):
        used = 312
        for control in row.children:
            if isinstance(control, discord.SelectMenu):
                pixels += 46
            elif (used := used + (width := max(60, 32 + 7 * len(control.label)) + 8)) > 320:
                pixels, used = pixels + 38, width
    return pixels


async def test_each_lobby_fits_a_phone_and_has_one_coloured_button_at_most(night):
    people = [night.add(letter * 20) for letter in "WMQXZ"]
    first, screens = people[0], []

    def note():
        coloured = [each for each in buttons(night.table).values() if each.style is not discord.ButtonStyle.secondary]
        screens.append((len(written(night.table).splitlines()[1]), height(night.table), len(coloured)))

    await first.slash("pinochle play")
    for person in people[1:4]:
        note()
        await person.press(night.table, "Join")
    await first.press(night.table, "Change players")
    note()
    await people[3].press(night.table, "Leave")
    note()
    for present in (people[:3], people):
        await first.press((await first.slash("table end")).message, "Yes, end it")
        await night.gather(*present)
        await first.slash("pinochle play")
        note()
    assert all(line <= 38 and pixels <= 380 and coloured <= 1 for line, pixels, coloured in screens), screens
