"""Seats that change hands keep each hand secret, and leave the table a way on."""

from tests.support.bridge import WHOLE_SUITS, pbn, press_in_turn
from tests.support.dealing import deal, hand, next_deal
from tests.support.night import buttons, text
from tests.support.scoring import agreed_bid, desk, own_record
from tests.support.seating import forget, hand_over


async def test_a_stand_in_has_no_claim_once_the_owner_is_back(night):
    ruth, ida = night.ruth, night.add("Ida")
    await deal(night)
    await hand_over(ruth, "Ruth", ida)
    await ruth.press(ruth.dm, "Take my seat back")
    await next_deal(night)
    assert not buttons(ida.dm)
    assert "Only the players" in (await ida.slash("table swap")).text
    assert hand(ruth.dm)


async def test_a_guests_seat_cannot_show_a_second_hand(night):
    ruth, walter, ida = night.ruth, night.walter, night.add("Ida")
    await deal(night, *night.people[:3], variant="double-deck")
    await ruth.fill(await ruth.press(night.table, "Add a guest"), name="Bob")
    assert "already has a seat" in (await hand_over(ruth, "Bob", walter)).text
    await hand_over(ruth, "Bob", ida)
    await hand_over(ida, "Ida", night.sam)
    await ruth.press((await ruth.slash("table swap")).message, "Give Bob their seat back")
    assert not [person for person in (ida, night.sam) if buttons(person.dm)]
    assert "Show Bob's hand" in buttons(ruth.dm)


async def test_a_computer_in_between_does_not_replace_agreement(night):
    ida = night.add("Ida")
    await night.gather()
    await night.ruth.slash("pinochle play")
    await hand_over(night.ruth, "Walter")
    await hand_over(night.ruth, (await night.state()).players[1].name, ida)
    assert not ida.dms
    await night.dolores.press(night.table, "Agree")
    assert hand(ida.dm)


async def test_being_forgotten_does_not_clear_having_seen_a_hand(night):
    await deal(night)
    await forget(night.sam)
    await night.restart()
    assert "seen another hand" in (await hand_over(night.ruth, "Ruth", night.sam)).text


async def test_a_table_with_nobody_left_frees_its_channel(night):
    await night.ruth.slash("pinochle play", computers=True)
    await forget(night.ruth)
    assert "Waiting for" in (await night.sam.slash("bridge deal")).text


async def test_a_lone_player_who_handed_over_her_seat_can_start_over(night):
    await night.ruth.slash("pinochle play", computers=True)
    await hand_over(night.ruth, "Ruth")
    await night.ruth.press((await night.ruth.slash("bridge deal")).message, "Start over")
    assert "Waiting for" in text(night.table)


async def test_a_seat_whose_player_was_erased_says_what_to_press_and_plays_no_forced_card(night):
    ida = night.add("Ida")
    await night.gather()
    await night.ruth.slash("bridge play", file=pbn((1, "N", "None", WHOLE_SUITS)))
    await press_in_turn(night, "7NT", "Pass", "Pass", "Pass")
    await forget(night.walter)
    assert "Nobody sits East now. Press Hand over a seat" in text(night.ruth.dm)
    await hand_over(night.ruth, "Former player", ida)
    await night.sam.press(night.table, "Agree")
    assert "👉" in text(ida.dm)


async def test_table_hand_reaches_a_table_for_two_with_ones_own_guest(night):
    ruth, elsewhere = night.ruth, night.add_channel("other")
    await ruth.slash("agram play", players=2)
    await ruth.fill(await ruth.press(night.table, "Add a guest"), name="Bob")
    await ruth.slash("gin play")
    await night.env.bot.get_channel(night.channel.id).delete()
    await night.env.settle()
    assert "Agram" in str(list(buttons((await ruth.slash("table hand", channel=elsewhere)).message)))


async def test_anyone_of_a_crowd_can_be_picked(night):
    crowd = [night.add(f"Player{number}") for number in range(30)]
    await deal(night, night.ruth, *crowd)
    await night.ruth.choose(night.table, "Pick who sits", *crowd[-4:])
    await night.ruth.press(night.table, "Deal")
    assert all(hand(person.dm) for person in crowd[-4:])


async def test_owning_two_seats_does_not_show_two_hands(night):
    ruth, walter, dolores = night.people[:3]
    irene, otto = night.add("Irene"), night.add("Otto")
    await deal(night)
    await hand_over(ruth, "Ruth", irene)
    await hand_over(walter, "Walter", otto)
    await forget(night.sam)
    await next_deal(night, dolores)
    await hand_over(otto, "Otto", ruth)
    await hand_over(dolores, "Former player", walter)
    await irene.press(night.table, "Agree")
    await hand_over(ruth, "Ruth", otto)
    assert "seen another hand" in (await ruth.press(ruth.dm, "Take my seat back")).text


async def test_a_hand_counts_once_for_someone_who_left_it_and_came_back(night):
    ruth = night.ruth
    await deal(night)
    await agreed_bid(night)
    await hand_over(ruth, "Ruth", night.add("Ida"))
    await ruth.press(ruth.dm, "Take my seat back")
    await desk(night, "Set without play")
    assert "bids made 0 · set 1" in await own_record(ruth)
    assert "and in part by Ida\n" in (await desk(night)).text + "\n"
