import json
import re

import pytest
from click.testing import CliRunner

from bot.demo.messages import alt, buttons
from bot.games.agram.terminal import terminal
from cardcore.cards import Card
from tests.support.dealing import end, fingerprint, hand
from tests.support.night import pictured, text
from tests.support.playing import play_until, plays
from tests.support.scoring import own_record, score

pytestmark = pytest.mark.usefixtures("seeded_deals")


async def finish(night, *people):
    await play_until(lambda: {person: person.dm for person in people}, lambda: "won the hand" in text(night.table))


async def test_someone_alone_plays_computers_with_dms_closed(night):
    ruth = night.ruth
    night.close_dms(ruth)
    await ruth.slash("agram play")
    await ruth.press(night.table, "Play with computers")
    assert "Played by the computer: Knees, Elbows and Ankles" in text(night.table)
    await ruth.press(night.table, "My hand")
    for left in range(6, 0, -1):
        screen = ruth.asides()[-1]
        assert len(hand(screen)) == left
        assert ("Only trick 6 counts" if left > 1 else "This one wins the hand") in text(screen)
        assert f"Trick {7 - left} of 6" in alt(screen)
        await ruth.press(screen, plays(screen)[0])
    assert "won the hand!" in text(ruth.asides()[-1])
    assert "The final trick" in text(ruth.asides()[-1])
    assert len(pictured(ruth.asides()[-1])) == 4
    assert "🏆" not in text(ruth.asides()[-1])
    assert "Your hand" not in text(ruth.asides()[-1])
    assert "Next deal" in buttons(ruth.asides()[-1])


async def test_the_winner_deals_next_and_the_count_is_kept(night):
    people = night.people[:3]
    await night.gather(*people)
    await night.ruth.slash("agram play")
    assert "Waiting for Walter to lead" in text(night.table)
    assert "last hand" not in text(night.table)
    won = dict.fromkeys((person.name for person in people), 0)
    for _ in range(2):
        await finish(night, *people)
        winner = re.search(r"(\w+): \S+ \((led, )?winning\)", text(night.table))[1]
        assert f"{winner} won the hand!" in text(night.table)
        won[winner] += 1
        seat = list(won).index(winner)
        assert "You won the hand!" in text(people[seat].dm)
        await night.ruth.press(night.table, "Next deal")
        assert f"{winner} won the last hand." in text(night.table)
        assert f"{winner} deals." in text(night.table)
        assert "You won the last hand." in text(people[seat].dm)
        assert "You deal." in text(people[seat].dm)
        assert "Your turn to lead" in text(people[(seat + 1) % 3].dm)
    await end(night)
    await night.restart()
    await night.walter.slash("agram play")
    assert f"{winner} deals." in text(night.table)
    assert score(night.table) == won
    stats = await own_record(people[seat])
    assert f"Agram\n{winner}: hands won {won[winner]} of 2 · best streak {won[winner]}" in stats


async def test_two_play_sink_sink_and_check_the_deal_by_its_key(night):
    ruth, walter = night.ruth, night.walter
    await night.gather(ruth, walter)
    await ruth.slash("agram play", sink_sink=True)
    assert "Sink-Sink for 2" in text(night.table)
    assert "Only trick 5 counts" in text(night.table)
    assert "5 cards" in (await ruth.press(night.table, "How to play")).text
    held = sorted(hand(walter.dm))
    assert len(held) == 5
    await finish(night, ruth, walter)
    key = re.search("[0-9a-f]{64}", text(night.table))[0]
    options = ["deal", "--players", "2", "--sink-sink", "--seed", key]
    checked = json.loads(CliRunner().invoke(terminal, [*options, "--json"]).stdout)
    assert sorted(Card(card).face for card in checked["hands"]["Seat 2"]) == held
    assert f"Fingerprint {fingerprint(night.table)}" in CliRunner().invoke(terminal, options).stdout


@pytest.mark.parametrize("size", [4, 5])
async def test_a_voice_channel_is_dealt_at_once(night, size):
    people = [*night.people, night.add("Ida")][:size]
    await night.gather(*people)
    await night.ruth.slash("agram play")
    assert len({card for person in people for card in hand(person.dm)}) == 6 * size


async def test_six_pick_five(night):
    await night.gather(*night.people, night.add("Ida"), hal := night.add("Hal"))
    await night.ruth.slash("agram play")
    assert "6 of you and 5 seats" in text(night.table)
    await hal.choose(night.table, "Pick who sits", "Walter", "Dolores", "Sam", "Ida", "Hal")
    assert len(hand(hal.dm)) == 6


async def test_a_larger_table_seats_those_who_were_waiting(night):
    await night.gather()
    await night.ruth.slash("agram play", players=2)
    await night.ruth.choose(night.table, "Game", "Agram for 3")
    assert "4 of you and 3 seats" in text(night.table)
    await night.ruth.choose(night.table, "Game", "Agram for 4")
    assert all(hand(person.dm) for person in night.people)


async def test_the_lobby_shrinks_to_those_who_came(night):
    await night.ruth.slash("agram play", sink_sink=True)
    await night.walter.press(night.table, "Join")
    await night.walter.press(night.table, "Play Sink-Sink for 2")
    assert len(hand(night.walter.dm)) == 5


async def test_computer_players_give_way_to_a_smaller_table_but_people_do_not(night):
    ruth = night.ruth
    await night.gather()
    await ruth.slash("agram play", players=5, computers=True)
    await ruth.press(night.table, "Change players")
    await night.walter.press(night.table, "Join")
    await night.sam.press(night.table, "Join")
    assert "Free a seat first" in (await ruth.choose(night.table, "Game", "Agram for 2")).text
    await ruth.choose(night.table, "Game", "Agram for 4")
    await ruth.press(night.table, "Deal")
    assert [player.name for player in (await night.state()).players] == ["Ruth", "Walter", "Sam", "Ankles"]


async def test_a_card_is_taken_back_and_a_seat_handed_to_the_computer(night):
    ruth, walter = night.ruth, night.walter
    await night.gather(ruth, walter)
    await ruth.slash("agram play")
    held = hand(walter.dm)
    await walter.press(walter.dm, plays(walter.dm)[0])
    await walter.press(walter.dm, "Take back")
    await ruth.press(ruth.dm, "Agree")
    assert hand(walter.dm) == held
    whom = await walter.press((await walter.slash("table swap")).message, "Walter")
    await walter.press(whom.message, "A computer player")
    await finish(night, ruth)
    assert "Take back" not in buttons(ruth.dm)


async def test_help_names_the_game(night):
    assert "/agram play" in (await night.ruth.slash("help")).text
