import pytest

from tests.support.dealing import deal, dealer, end, fingerprint, hand, next_deal, seats, shows_cards
from tests.support.night import buttons, text
from tests.support.seating import add_guest

SEAT_MENU = "Move me, or remove a player"


async def test_three_in_voice_get_cutthroat_and_bots_are_left_out(night):
    await deal(night, night.ruth, night.walter, night.dolores, night.add("Jukebox", bot=True))
    assert "Cutthroat" in text(night.table)
    assert seats(night.table) == ["Ruth", "Walter", "Dolores"]


async def test_the_same_people_keep_their_seats_and_variant_whoever_deals(night):
    named = {"north": night.sam, "east": night.dolores, "south": night.ruth, "west": night.walter}
    await deal(night, variant="single-deck", **named)
    await end(night)
    await night.restart()
    await night.walter.slash("pinochle deal")
    assert "Single deck Pinochle · Deal 2" in text(night.table)
    assert (seats(night.table), dealer(night.table)) == (["Sam", "Dolores", "Ruth", "Walter"], "Dolores")
    await end(night)
    await night.sam.member.leave_voice()
    await night.ruth.slash("pinochle deal")
    await night.ruth.press(night.table, "Play Cutthroat Pinochle")
    assert "Cutthroat Pinochle · Deal 3" in text(night.table)


async def test_seats_that_cannot_be_are_refused_privately(night):
    four = dict(zip(("north", "east", "south", "west"), night.people, strict=True))
    for options, reason in (
        ({"north": night.add("Jukebox", bot=True)}, "Jukebox is a bot"),
        ({"north": night.sam, "west": night.sam}, "same person twice"),
        ({"variant": "cutthroat", **four}, "seats 3 players"),
    ):
        answer = await night.ruth.slash("pinochle deal", **options)
        assert answer.private
        assert reason in answer.text
    assert "There is no table" in (await night.ruth.slash("table show")).text


async def test_an_open_table_fills_by_join_and_seat_picker(night):
    await night.ruth.slash("pinochle deal")
    assert "already have a seat" in (await night.ruth.press(night.table, "Join")).text
    assert "press Join" in (await night.sam.slash("pinochle deal")).text
    assert "No cards have been dealt" in (await night.ruth.slash("table hand")).text
    await night.walter.choose(night.table, SEAT_MENU, "Sit South")
    assert "taken" in (await night.sam.choose(night.table, SEAT_MENU, "Sit South (change with Walter)")).text
    await night.sam.press(night.table, "Join")
    assert "Play Cutthroat Pinochle" in buttons(night.table)
    await night.restart()
    await night.dolores.press(night.table, "Join")
    assert seats(night.table) == ["Ruth", "Sam", "Walter", "Dolores"]
    assert len(hand(night.dolores.dm)) == 20


async def test_too_many_people_pick_who_sits(night):
    edna = night.add("Edna")
    await deal(night, *night.people, edna)
    assert "5 of you and 4 seats" in text(night.table)
    assert "Only the players" in (await night.add("Hal").choose(night.table, "Pick who sits", "Sam")).text
    await night.sam.choose(night.table, "Game", "Single deck Pinochle")
    await night.sam.choose(night.table, "Pick who sits", "Walter", "Dolores", "Sam", "Edna")
    await night.sam.press(night.table, "Deal")
    assert sorted(seats(night.table)) == ["Dolores", "Edna", "Sam", "Walter"]
    assert len(hand(edna.dm)) == 12
    assert not night.ruth.dms
    await edna.press(night.table, "Change players")
    assert "Only the players" in (await night.ruth.choose(night.table, SEAT_MENU, "Free Sam's seat")).text


async def test_a_guest_shares_a_screen_and_is_remembered(night):
    ruth = night.ruth
    await deal(night, ruth, night.walter)
    await add_guest(night, ruth, "Bob")
    await night.walter.choose(night.table, "Game", "Cutthroat Pinochle")
    assert "Bob · guest of Ruth" in text(night.table)
    assert not shows_cards(ruth.dm)
    shown = []
    for name in ("Ruth", "Bob"):
        await ruth.press(ruth.dm, f"Show {name}'s hand")
        shown.append(hand(ruth.dm))
        await ruth.press(ruth.dm, "Hide")
        assert not shows_cards(ruth.dm)
    assert shown[0] != shown[1]
    assert [len(cards) for cards in shown] == [15, 15]
    await ruth.press(ruth.dm, "Turn up the box")
    assert "Another player" in (await ruth.press(night.table, "Agree")).text
    await ruth.press(ruth.dm, "Show Bob's hand")
    assert hand(ruth.dm) == shown[1]
    await next_deal(night, night.walter)
    assert not shows_cards(ruth.dm)
    await end(night)
    await night.walter.slash("pinochle deal")
    assert seats(night.table) == ["Ruth", "Walter", "Bob"]

    before = fingerprint(night.table)
    await ruth.press(night.table, "Change players")
    await ruth.choose(night.table, SEAT_MENU, "Free Bob's seat")
    await add_guest(night, ruth, "Carol")
    await ruth.press(night.table, "Deal")
    assert seats(night.table) == ["Ruth", "Walter", "Carol"]
    assert fingerprint(night.table) != before


async def test_only_a_real_change_of_players_redeals(night):
    await deal(night)
    before = fingerprint(night.table)
    await night.ruth.press(night.table, "Change players")
    await night.sam.press(night.sam.dm, "More…")
    assert "being changed" in (await next_deal(night, night.sam, night.sam.dm)).text
    await night.ruth.press(night.table, "Deal")
    assert fingerprint(night.table) == before
    await night.ruth.press(night.table, "Change players")
    await night.sam.press(night.table, "Leave")
    assert buttons(night.table)["Deal"].disabled
    await night.ruth.press(night.table, "Cancel")
    assert (fingerprint(night.table), seats(night.table)[3]) == (before, "Sam")
    await night.ruth.press(night.table, "Change players")
    await night.ruth.choose(night.table, SEAT_MENU, "Sit East (change with Walter)")
    await night.ruth.press(night.table, "Deal")
    assert fingerprint(night.table) != before
    assert "with Sam." in text(night.ruth.dm)
    assert "new cards" in text(night.ruth.dm)


async def test_a_latecomer_makes_a_fourth_and_a_leaver_gets_no_more_cards(night):
    await deal(night, night.ruth, night.walter, night.dolores)
    await night.ruth.press(night.table, "Change players")
    assert "change the game to Double deck" in (await night.sam.press(night.table, "Join")).text
    await night.ruth.choose(night.table, "Game", "Double deck Pinochle")
    await night.sam.press(night.table, "Join")
    await night.dolores.press(night.table, "Leave")
    await night.ruth.choose(night.table, "Pick who sits", night.add("Edna"))
    await night.ruth.press(night.table, "Deal")
    assert seats(night.table) == ["Ruth", "Walter", "Edna", "Sam"]
    assert len(hand(night.sam.dm)) == 20
    assert "no longer at this table" in text(night.dolores.dm)


@pytest.mark.parametrize("who", ["Ruth", "Bob"])
async def test_a_shared_screen_stays_covered_when_one_of_its_two_hands_over_a_seat(night, who):
    ruth, ida = night.ruth, night.add("Ida")
    await deal(night, *night.people[:3], variant="double-deck")
    await ruth.fill(await ruth.press(night.table, "Add a guest"), name="Bob")
    await ruth.choose((await ruth.press((await ruth.slash("table swap")).message, who)).message, "Pick a person", ida)
    assert hand(ida.dm)
    assert not shows_cards(ruth.dm)
    await ruth.press((await ruth.slash("table swap")).message, f"Give {who} their seat back")
    assert {"Show Ruth's hand", "Show Bob's hand"} <= set(buttons(ruth.dm))
