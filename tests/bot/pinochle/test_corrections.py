"""Scoring late, and putting slips right."""

import csv
import re

from tests.support.dealing import change_players, deal, end, hand, next_deal, reveal, shows_cards
from tests.support.night import buttons, text
from tests.support.scoring import (
    agreed_bid,
    bid,
    desk,
    enter,
    fill_in,
    line_of,
    melds,
    own_record,
    score,
    score_hand,
    tap,
    totals,
)


async def test_a_hand_undone_after_next_deal_is_scored_again_from_its_own_cards(night):
    await deal(night, seed="1")
    await score_hand(night)
    await night.ruth.press(night.table, "Next deal")
    await night.ruth.press((await desk(night, "Undo the last entry")).message, "Yes, undo it")
    assert totals(night) is None
    await enter(night, "Enter the tricks", "28", "")
    assert totals(night) == [58, 42]
    assert "Deal 2" in text(night.table)
    assert not shows_cards(night.table)


async def test_a_hand_left_unscored_is_scored_late_and_everyone_is_told(night):
    await deal(night, seed="1", variant="double-deck")
    await agreed_bid(night, trump="S")
    north, east, south, west = melds(night)
    await night.ruth.press((await night.ruth.slash("pinochle deal", seed="1")).message, "Start over")
    await next_deal(night)
    line = await line_of(night, "Deal 2")
    line = (await fill_in(night.ruth, line, "Enter the bid", seat=["0"], amount="50", trump=["S"])).message
    await night.ruth.press(line, "Set without play")
    assert f"meld {north + south}/{east + west}" in (await desk(night)).text
    assert totals(night)[0] == -50
    for screen in (night.table, night.sam.dm):
        assert "Ruth scored deal 2: it was not scored, and is now −50" in text(screen)


async def test_a_wrong_trump_is_put_right_once_an_opponent_agrees(night):
    await deal(night, seed="1")
    spades = []
    for person in night.people:
        spades.append(int(re.search(r"♠ trump: (\d+)", (await person.press(person.dm, "My meld")).text)[1]))
    await agreed_bid(night, trump="H")
    await bid(night, trump="S", label="Correct the bid")
    assert melds(night) != spades
    await night.walter.press(night.table, "Agree")
    assert melds(night) == spades


async def test_a_struck_hand_counts_for_nothing_until_it_is_put_back(night):
    await deal(night, seed="1")
    for _ in range(2):
        await score_hand(night)
        await night.ruth.press(night.table, "Next deal")
    asked = await night.sam.press(await line_of(night, "Deal 1", night.sam), "Strike out")
    line = (await night.sam.press(asked.message, "Yes, strike it out")).message
    assert "The score was 120–80, and is now 60–40" in text(night.table)
    assert "bids made 1 · set 0" in await own_record(night.ruth)
    await night.restart()
    await night.sam.press(line, "Put it back")
    assert totals(night) == [120, 80]
    assert "bids made 2 · set 0" in await own_record(night.ruth)


async def test_an_empty_box_at_cutthroat_allows_for_what_was_buried(night):
    await deal(night, *night.people[:3], seed="1")
    await agreed_bid(night, "20")
    ruth = night.ruth
    tens = [label for label in buttons(ruth.dm) if label.startswith("10 ")][:2]
    for label in (*tens, next(label for label in buttons(ruth.dm) if label.startswith("9 "))):
        await ruth.press(ruth.dm, label)
    await ruth.press(ruth.dm, "Bury these 3")
    await enter(night, "Correct the meld", "6", "0", "0")
    await enter(night, "Enter the tricks", "12", "6", "")
    assert totals(night) == [20, 6, 5]
    assert "tricks 14/6/5" in (await desk(night)).text


async def test_corrected_totals_that_make_the_bid_correct_the_line_and_the_record(night):
    await deal(night, seed="1")
    await agreed_bid(night)
    await enter(night, "Correct the meld", "20", "10", "10", "10")
    await enter(night, "Enter the tricks", "19", "")
    assert "Ruth 50, set" in (await desk(night)).text
    await enter(night, "Correct the totals", "61", "0")
    assert "Ruth 50, made" in (await desk(night)).text
    assert "bids made 1 · set 0" in await own_record(night.ruth)


async def test_a_line_says_why_a_side_scored_nothing(night):
    await deal(night, seed="1")
    await agreed_bid(night)
    await enter(night, "Correct the meld", "40", "20", "0", "5")
    await enter(night, "Enter the tricks", "31", "")
    assert re.search(r"meld 40/25 · tricks 31/19\n.*Walter & Sam: .*20", (await desk(night)).text)


async def test_a_line_names_who_played_it_and_a_game_counts_for_all_who_played(night):
    ruth, walter, dolores, sam = night.people
    edna = night.add("Edna")
    await deal(night, seed="1")
    await agreed_bid(night)
    await bid(night, label="Correct the bid", seat="3")
    await walter.press(night.table, "Agree")
    await desk(night, "Set without play")
    await change_players(night, ruth, walter, dolores, edna, button="Carry on at")
    assert "Last hand: West 50" in text(night.table)
    assert "Deal 1, Sam 50" in (await desk(night)).text
    await enter(night, "Correct the totals", "440", "0")
    await score_hand(night)
    for person in (sam, edna):
        assert f"{person.name}: games won 0 of 1" in await own_record(person)


async def test_a_slip_that_ended_the_game_is_mended_after_rematch(night):
    await deal(night, seed="1")
    await agreed_bid(night)
    await enter(night, "Correct the meld", "520", "10", "10", "10")
    await enter(night, "Enter the tricks", "30", "")
    await night.walter.press(night.table, "Rematch")
    assert "Enter the bid" in buttons(night.ruth.dm)
    games = (await night.ruth.slash("history")).message
    sheet = await night.ruth.choose(games, "Open a score sheet", "1. Double deck Pinochle, 560–40")
    line = await line_of(night, "Deal 1", sheet=sheet.message)
    await fill_in(night.ruth, line, "Correct the meld", "20", "10", "10", "10")
    assert totals(night) == [60, 40]
    assert "games won" not in (await night.ruth.slash("stats")).text


async def test_only_those_who_played_a_game_can_correct_it_and_the_channel_is_told(night):
    await deal(night, seed="1")
    await score_hand(night)
    await end(night)
    edna = night.add("Edna")
    refused = await edna.press(await line_of(night, "Deal 1", edna), "Correct the tricks")
    assert "Only the players" in refused.text
    assert "Only the players" in (await edna.press(await line_of(night, "Deal 1", edna), "Conceded")).text
    await fill_in(night.sam, await line_of(night, "Deal 1", night.sam), "Correct the tricks", "25", "")
    assert "The score was 60–40, and is now 55–45" in text(night.table)


async def test_a_filled_form_outlives_reveal_and_next_deal_but_not_another_result(night):
    await deal(night, seed="1")
    await agreed_bid(night)
    await enter(night, "Correct the meld", "20", "10", "10", "10")
    mine = await tap(night.ruth, await desk(night, "Enter the tricks"), "Type them…")
    his = await tap(night.sam, await night.sam.slash("pinochle score"), "Enter the tricks", "Type them…")
    await reveal(night)
    await next_deal(night, night.walter)
    await night.ruth.fill(mine, **{"0": "30", "1": ""})
    assert totals(night) == [60, 40]
    assert "has changed since" in (await night.sam.fill(his, **{"0": "25", "1": ""})).text
    assert totals(night) == [60, 40]


async def test_reveal_does_not_replace_a_bid_that_waits_for_agreement(night):
    await deal(night, seed="1")
    await bid(night)
    assert "Answer that first" in (await night.sam.press(night.table, "Reveal")).text
    await night.walter.press(night.table, "Agree")
    assert "Ruth took the bid" in text(night.table)
    assert "Key" not in text(night.table)


async def test_a_group_that_keeps_no_score_is_asked_once(night):
    await deal(night)
    await night.ruth.press((await night.ruth.press(night.table, "Next deal")).message, "We keep no score")
    await night.restart()
    await night.ruth.press(night.table, "Next deal")
    assert "Deal 3" in text(night.table)


async def test_a_download_holds_every_hand_and_no_name_becomes_a_formula(night, monkeypatch):
    monkeypatch.setattr("bot.service.throttle._Allowance.wait", lambda *_, **__: 0)
    await deal(night, north=night.ruth, east=night.walter, south=night.dolores, west=night.add("x;=1+1;"))
    for number in range(66):
        await bid(night, trump="-", seat=str(number % 2))
        await night.walter.press(night.table, "Agree")
        await night.ruth.press(night.table, "Next deal")
    data = (await (await desk(night, "Download CSV")).message.attachments[0].read()).decode("utf-8-sig")
    assert [row["Deal"] for row in csv.DictReader(data.splitlines())] == [str(number) for number in range(1, 67)]
    assert ";=" not in data


async def win(night):
    await enter(night, "Correct the totals", "450", "100")
    await score_hand(night)


async def sheet_of(night, game):
    return (await night.ruth.choose((await night.ruth.slash("history")).message, "Open a score sheet", game)).message


async def test_a_win_undone_and_entered_again_leaves_the_rematch_its_hand(night):
    await deal(night)
    await win(night)
    await night.ruth.press(night.table, "Rematch")
    cards = hand(night.ruth.dm)
    asked = await night.ruth.press(await sheet_of(night, "1. Double deck Pinochle, 510–140"), "Undo the last entry")
    await night.ruth.press(asked.message, "Yes, undo it")
    assert totals(night) == [450, 100]
    await enter(night, "Enter the tricks", "29", "")
    assert "won the last game, 509–141. This deal starts the rematch" in text(night.table)
    assert hand(night.ruth.dm) == cards
    await night.restart()
    await score_hand(night)
    assert totals(night) == [60, 40]


async def test_correcting_an_older_game_leaves_tonights_alone_until_it_is_asked_for(night):
    await deal(night)
    for _ in range(2):
        await win(night)
        await night.ruth.press(night.table, "Rematch")
    line = await line_of(night, "Deal 1", sheet=await sheet_of(night, "2. Double deck Pinochle, 510–140"))
    line = (await fill_in(night.ruth, line, "Correct the tricks", "19", "")).message
    assert totals(night) is None
    sheet = (await night.ruth.press(line, "Score sheet")).message
    await night.ruth.press((await night.ruth.press(sheet, "Go on with this game")).message, "Yes, go on with it")
    assert totals(night) == [400, 151]


async def test_a_result_counts_while_the_players_are_being_changed(night):
    await deal(night)
    await agreed_bid(night)
    await enter(night, "Correct the meld", "20", "10", "10", "10")
    form = await tap(night.ruth, await desk(night, "Enter the tricks"), "Type them…")
    await night.walter.press(night.table, "Change players")
    await night.ruth.fill(form, **{"0": "30", "1": ""})
    assert "Carry on at 60–40" in buttons(night.table)
    assert "being changed" in (await bid(night, trump="S", label="Correct the bid")).text
    await enter(night, "Correct the tricks", "25", "")
    assert "The score was 60–40, and is now 55–45" in text(night.table)


async def test_an_ended_tables_messages_follow_a_correction(night):
    await deal(night)
    await win(night)
    await end(night)
    table = night.table
    await fill_in(night.ruth, await line_of(night, "Deal 1"), "Correct the tricks", "19", "")
    [table] = [message for message in night.channel.history() if message.id == table.id]
    for screen in (table, night.sam.dm):
        assert score(screen)["Ruth & Dolores"] == 400


async def strike(night, name, sheet=None):
    asked = await night.ruth.press(await line_of(night, name, sheet=sheet), "Strike out")
    await night.ruth.press(asked.message, "Yes, strike it out")


async def test_going_back_to_a_game_leaves_a_scored_hand_where_it_is(night):
    await deal(night)
    await score_hand(night)
    await change_players(night, *night.people, button="New game")
    await win(night)
    asked = await night.ruth.press(await sheet_of(night, "2. Double deck Pinochle, 60–40"), "Go on with this game")
    await night.ruth.press(asked.message, "Yes, go on with it")
    assert totals(night) == [60, 40]
    assert "Ruth & Dolores 510 🏆" in (await night.ruth.slash("history")).text


async def test_typed_totals_leave_a_struck_hand_struck(night):
    await deal(night)
    await score_hand(night)
    await strike(night, "Deal 1")
    assert "counts for nothing" in text(night.table)
    await enter(night, "Correct the totals", "100", "50")
    assert totals(night) == [100, 50]
    assert "Ruth changed the totals" in text(night.table)


async def test_a_correction_is_not_shown_as_another_groups_own(night):
    await deal(night)
    await score_hand(night)
    await end(night)
    others = [night.add(name) for name in ("Edna", "Frank", "Ida")]
    await others[0].slash("pinochle deal", north=others[0], east=others[1], south=others[2], variant="cutthroat")
    await strike(night, "Deal 1", await sheet_of(night, "1. Double deck Pinochle, 60–40"))
    assert "In an earlier game, of Ruth, Walter, Dolores and Sam:" in text(night.table)
    assert "corrected" not in text(others[0].dm) + text(await others[0].more(others[0].dm))
