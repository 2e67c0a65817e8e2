"""People get the partners that they want, and two who come together are not made opponents."""

import pytest

from tests.support.dealing import deal, end, fingerprint, seats
from tests.support.night import buttons, text
from tests.support.scoring import enter, score_hand, tap, totals
from tests.support.seating import add_guest, forget, menus, partner, seated

CHOOSE = "Choose partners"


async def join(night, *people):
    for person in people:
        await person.press(night.table, "Join")


@pytest.mark.parametrize("order", [1, -1])
async def test_a_couple_picked_together_are_partners(night, order):
    await night.ruth.slash("bridge deal")
    await night.ruth.choose(night.table, "Pick who sits", *[night.walter, night.dolores][::order])
    await join(night, night.sam)
    assert await partner(night, night.walter) == "Dolores"


async def test_a_couple_picked_last_are_partners_too(night):
    await deal(night, night.ruth, night.walter)
    await night.ruth.choose(night.table, "Pick who sits", night.dolores, night.sam)
    assert await seated(night) == ["Ruth", "Dolores", "Walter", "Sam"]


async def test_a_new_four_picked_at_once_are_asked_for_partners_and_only_the_first_time(night):
    await deal(night, *night.people, night.add("Edna"))
    names = [person.name for person in night.people]
    await night.ruth.choose(night.table, "Pick who sits", *names)
    await night.ruth.choose(night.table, "Game", "Single deck Pinochle")
    await night.restart()
    assert not night.ruth.dms
    assert menus(night.table)[CHOOSE] == [
        "Ruth & Walter against Dolores & Sam",
        "Ruth & Dolores against Walter & Sam",
        "Ruth & Sam against Walter & Dolores",
    ]
    assert (
        "Only the players" in (await night.add("Hal").choose(night.table, CHOOSE, menus(night.table)[CHOOSE][0])).text
    )
    await night.sam.choose(night.table, CHOOSE, "Ruth & Sam against Walter & Dolores")
    assert await partner(night, night.ruth) == "Sam"
    await end(night)
    await night.walter.slash("pinochle deal")
    await night.walter.choose(night.table, "Pick who sits", *names[::-1])
    assert await partner(night, night.ruth) == "Sam"


async def test_choosing_a_partner_takes_a_seat_and_the_first_to_choose_keeps_theirs(night):
    await night.ruth.slash("pinochle deal")
    assert "That is you" in (await night.ruth.choose(night.table, CHOOSE, "Partner with Ruth")).text
    for _ in range(2):
        await night.walter.choose(night.table, CHOOSE, "Partner with Ruth")
    assert seats(night.table) == ["Ruth", "empty", "Walter", "empty"]
    assert "already has a partner: Walter" in (await night.sam.choose(night.table, CHOOSE, "Partner with Ruth")).text
    await night.ruth.choose(night.table, "Pick who sits", night.ruth, night.sam)
    await join(night, night.dolores)
    assert await partner(night, night.ruth) == "Walter"


async def test_a_partner_who_is_erased_leaves_no_trace(night):
    await night.ruth.slash("pinochle deal")
    await night.walter.choose(night.table, CHOOSE, "Partner with Ruth")
    await forget(night.walter)
    assert "Walter" not in repr((await night.env.bot.services.service.tables.live_in(night.channel.id)).table)


@pytest.mark.parametrize(("wanted", "score"), [("dolores", [60, 40]), ("walter", None)])
async def test_a_group_gets_its_seats_and_score_back_unless_it_chose_other_partners(night, wanted, score):
    await deal(night)
    await score_hand(night)
    before, wanted = await seated(night), getattr(night, wanted)
    await end(night)
    for person in night.people:
        await person.member.leave_voice()
    await night.sam.slash("pinochle deal")
    await night.sam.choose(night.table, "Pick who sits", wanted)
    await night.ruth.choose(night.table, CHOOSE, f"Partner with {wanted.name}")
    await join(night, night.walter if score else night.dolores)
    assert await partner(night, night.ruth) == wanted.name
    assert (totals(night), await seated(night) == before) == (score, bool(score))


async def test_new_partners_in_mid_game_start_a_new_score_and_the_old_ones_get_theirs_back(night):
    ruth = night.ruth
    await deal(night)
    await score_hand(night)
    before = await seated(night)
    await ruth.press(night.table, "Change players")
    await ruth.choose(night.table, CHOOSE, "Ruth & Walter against Dolores & Sam")
    await ruth.press(night.table, "New game")
    assert (await partner(night, ruth), totals(night)) == ("Walter", None)
    await ruth.press(night.table, "Change players")
    await ruth.choose(night.table, CHOOSE, "Ruth & Dolores against Walter & Sam")
    await ruth.press(night.table, "Back to 60–40")
    assert (await seated(night), totals(night)) == (before, [60, 40])


async def test_partners_can_be_changed_just_after_the_first_deal(night):
    ruth, sam = night.ruth, night.sam
    await deal(night)
    before = fingerprint(night.table)
    assert "Only the players" in (await night.add("Edna").press(night.table, CHOOSE)).text
    hers, his = [(await person.press(night.table, CHOOSE)).message for person in (ruth, sam)]
    assert list(buttons(hers)) == ["Walter", "Sam", "No, go back"]
    await night.restart()
    await ruth.press(hers, "Walter")
    assert fingerprint(night.table) != before
    assert "Ruth chose Walter as partner" in text(sam.dm)
    assert "changed nothing" in (await sam.press(his, "Ruth")).text
    assert await partner(night, ruth) == "Walter"
    late = (await sam.press(night.table, CHOOSE)).message
    await enter(night, "Correct the totals", "60", "40")
    assert CHOOSE not in buttons(night.table)
    assert "under way" in (await sam.press(late, "Ruth")).text


async def test_a_game_without_partners_offers_none(night):
    await deal(night, *night.people[:3])
    assert CHOOSE not in buttons(night.table)
    await night.ruth.press(night.table, "Change players")
    assert CHOOSE not in menus(night.table)


async def test_two_who_fill_up_with_computers_are_partners(night):
    await night.gather(night.ruth, night.walter)
    await night.ruth.slash("pinochle play")
    await night.ruth.press(night.table, "Play with computers")
    assert await partner(night, night.ruth) == "Walter"


async def test_named_seats_are_kept_and_the_caller_partners_the_one_person_named(night):
    await night.ruth.slash("pinochle play", variant="double-deck", north=night.ruth, east=night.walter, computers=True)
    assert (await seated(night))[:2] == ["Ruth", "Walter"]
    await end(night)
    await night.ruth.slash("pinochle play", east=night.sam, computers=True)
    assert (await seated(night))[1::2] == ["Sam", "Ruth"]


async def test_someone_who_joins_a_lone_player_is_her_partner(night):
    await night.ruth.slash("pinochle play", computers=True)
    await night.ruth.press(night.table, "Change players")
    await join(night, night.walter)
    await night.ruth.press(night.table, "Deal")
    assert await partner(night, night.ruth) == "Walter"


async def test_a_guest_is_their_hosts_partner_and_again_in_another_group(night):
    await deal(night, *night.people[:3], variant="double-deck")
    await add_guest(night, night.ruth, "Bob")
    assert await partner(night, night.ruth) == "Bob"
    await end(night)
    await night.dolores.member.leave_voice()
    await deal(night, night.sam)
    assert await partner(night, night.ruth) == "Bob"


async def test_a_hand_scored_after_a_change_of_partners_stays_with_those_who_played_it(night):
    await deal(night, game="bridge")
    sam = night.sam
    step = await tap(sam, await sam.press(night.table, "Enter the result"), "Sam")
    await night.walter.press((await night.walter.press(night.table, CHOOSE)).message, "Ruth")
    assert await partner(night, night.ruth) == "Walter"
    step = await sam.press(step.message, "3NT")
    scored = await sam.press(step.message, "Made")
    assert "Ruth & Dolores / Walter & Sam\nBoard 1, 3NT = by Sam: 0 / 400" in scored.text
    assert (await night.state()).figures == (0, 0)
