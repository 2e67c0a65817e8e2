import csv
import re

from bot.demo.messages import alt
from tests.support.dealing import deal, end, hand, shows_cards
from tests.support.night import buttons, text
from tests.support.scoring import agreed_bid, bid, desk, enter, give, melds, score, score_hand, tap, totals


async def test_a_bid_shows_nothing_until_an_opponent_agrees_and_then_only_meld(night):
    await deal(night, seed="1")
    counted = []
    for person in night.people:
        mine = dict(re.findall(r"(.) trump: (\d+)", (await person.press(person.dm, "My meld")).text))
        assert set(mine) == set("♠♥♦♣")
        counted.append(int(mine["♥"]))
    assert "Minimum bid: 50" in (await desk(night)).text
    await bid(night, " ５０. ")
    assert "Ruth, 50, hearts trump" in text(night.table)
    assert "An opponent has to agree" in (await night.dolores.press(night.table, "Agree")).text
    assert not shows_cards(night.table)
    await night.walter.press(night.table, "Agree")
    assert melds(night) == counted
    assert "Ruth shows no marriage in trump" in text(night.table)
    await bid(night, trump="S", label="Correct the bid")
    assert melds(night) == counted
    await night.walter.press(night.table, "No")
    await bid(night, label="Correct the bid", seat="1")
    await night.walter.press(night.table, "Agree")
    assert "Walter took the bid" in text(night.table)
    assert "no marriage" not in text(night.table)


async def test_impossible_entries_are_refused_with_the_reason(night):
    await deal(night, seed="1")
    for typed, reason in [("49", "from 50"), ("63", "steps of 5"), ("fifty", "whole number")]:
        assert reason in (await bid(night, typed)).text
    await agreed_bid(night)
    assert "from 0 to" in (await enter(night, "Correct the meld", "-4", "0", "0", "0")).text
    await enter(night, "Correct the meld", "30", "20", "0", "0")
    for boxes, reason in [(("30", "30"), "add up to 60"), (("", ""), "Fill in"), (("-1", "51"), "below 0")]:
        assert reason in (await enter(night, "Enter the tricks", *boxes)).text
    assert totals(night) is None


async def test_minimums_sets_and_undo(night):
    await deal(night, seed="1")
    await agreed_bid(night)
    await enter(night, "Correct the meld", "40", "20", "0", "5")
    for boxes, expected in [(("31", ""), [71, 0]), (("", "31"), [-50, 56])]:
        await enter(night, "Enter the tricks", *boxes)
        assert totals(night) == expected
        await night.ruth.press((await desk(night, "Undo the last entry")).message, "Yes, undo it")
        assert totals(night) is None
        assert "Ruth corrected deal 1" in text(night.table)
    await enter(night, "Correct the meld", "19", "20", "0", "5")
    assert "Enter the tricks" not in buttons((await desk(night)).message)
    await desk(night, "Set without play")
    assert totals(night) == [-50, 25]


async def test_cutthroat_buries_in_private_and_asks_who_took_no_trick(night):
    await deal(night, *night.people[:3], seed="1")
    await agreed_bid(night, "20")
    assert len(hand(night.ruth.dm)) == 18
    assert not melds(night)
    await give(night.ruth, "Bury", 3)
    assert len(hand(night.ruth.dm)) == 15
    assert ["buried " in text(screen) for screen in (night.ruth.dm, night.walter.dm, night.table)] == [1, 0, 0]
    await enter(night, "Correct the meld", "10", "6", "4")
    assert "cannot have trick points" in (await enter(night, "Enter the tricks", "20", "5", "", none=["1"])).text
    await enter(night, "Enter the tricks", "25", "0", "", none=["2"])
    assert totals(night) == [35, 6, 0]


async def test_single_deck_passes_in_private_and_can_be_conceded(night):
    await deal(night, variant="single-deck", seed="1")
    await agreed_bid(night, "25")
    await give(night.dolores, "Pass", 4)
    assert len(hand(night.ruth.dm)) == 16
    assert ["passed you" in text(screen) for screen in (night.ruth.dm, night.walter.dm, night.table)] == [1, 0, 0]
    assert not melds(night)
    await give(night.ruth, "Pass", 4)
    shown = melds(night)
    assert f"Ruth bid 25 · {max(25 - shown[0] - shown[2], 1)} to make" in text(night.table)
    await desk(night, "Conceded")
    assert totals(night) == [-25, shown[1] + shown[3]]


async def test_scoring_and_undoing_tell_nothing_of_a_live_hand(night):
    await deal(night, seed="1")
    await agreed_bid(night, trump="-")
    assert totals(night) == [-50, 0]
    assert not shows_cards(night.table)
    assert "melds" not in text(night.table) + alt(night.table)
    await night.ruth.press((await desk(night, "Undo the last entry")).message, "Yes, undo it")
    await enter(night, "Correct the totals", "5", "0")
    assert not shows_cards(night.table)
    assert "Enter the bid" in buttons((await desk(night)).message)


async def test_the_winner_a_rematch_and_the_stats(night):
    await deal(night, seed="1")
    assert "No hands" in (await night.ruth.slash("stats")).text
    await enter(night, "Correct the totals", "+440", "−1,000")
    await score_hand(night)
    assert "Ruth & Dolores won the game" in text(night.table)
    assert totals(night) == [500, -960]
    await night.ruth.press((await desk(night, "Undo the last entry")).message, "Yes, undo it")
    assert "No hands" in (await night.ruth.slash("stats")).text
    await enter(night, "Enter the tricks", "30", "20")
    await night.ruth.press(night.table, "Rematch")
    assert totals(night) is None
    own, channel = (await night.ruth.slash("stats")).text.split("Pinochle here")
    assert "Ruth: games won 1 of 1 · bids made 1 · set 0 · best meld 20" in own
    assert "Walter: games won 0 of 1 · bids made 0 · set 0 · best meld 10" in channel


async def test_next_deal_warns_of_an_unscored_hand_and_new_game_starts_from_nothing(night):
    ruth = night.ruth
    await deal(night, seed="1")
    await score_hand(night)
    await ruth.press(night.table, "Next deal")
    assert "Deal 2" in text(night.table)
    assert "no score yet" in (await ruth.press(night.table, "Next deal")).text
    await agreed_bid(night)
    await enter(night, "Correct the totals", "61", "40")
    await ruth.press((await ruth.press(night.table, "Next deal")).message, "Yes, deal")
    assert totals(night) == [61, 40]
    await ruth.press(ruth.dm, "More…")
    await ruth.press((await ruth.press(ruth.dm, "New game")).message, "Yes, new game")
    assert totals(night) is None


async def test_the_sheet_is_text_a_picture_and_a_csv_where_names_stay_text(night):
    await deal(night, north=night.add("=1+1"), east=night.ruth, south=night.walter, west=night.sam, seed="1")
    await bid(night)
    await night.walter.press(night.table, "Agree")
    await desk(night, "Set without play")
    sheet = await desk(night)
    assert re.search(r"=1\+1 50, set: -50 .*\n-# set without play", sheet.text)
    assert "Score: -50 / " in alt(sheet.message)
    data = await (await desk(night, "Download CSV")).message.attachments[0].read()
    [row] = csv.DictReader(data.decode("utf-8-sig").splitlines())
    assert (row["Bidder"], row["Bid"], row["'=1+1 & Walter total"]) == ("'=1+1", "50", "-50")


async def test_typed_meld(night):
    async def count(cards, **options):
        return (await night.ruth.slash("pinochle meld", cards=cards, **options)).text

    assert "With ♥ trump: 19" in await count("ah, 10h kh q♥ JH qs jd", trump="Hearts")
    assert re.findall(r"trump: (\d+)", await count("KS QS")) == ["4", "2", "2", "2"]
    assert "trump:" not in await count("9H")
    assert "trump:" not in await count("AS AS AS", variant="cutthroat")


async def test_after_the_first_hand_the_next_step_is_on_the_screen_itself(night):
    await deal(night)
    await score_hand(night)
    await night.sam.press(night.sam.dm, "Next deal")
    assert "Last hand: Ruth 50, made" in text(night.walter.dm)
    await tap(night.ruth, await night.ruth.press(night.ruth.dm, "Enter the bid"), "Walter", "Spades", "51")
    assert "Ready" not in await night.walter.offered(night.walter.dm)
    await night.walter.press(night.walter.dm, "Agree")
    assert "Walter took the bid at 51" in text(night.table)


async def test_a_bid_on_the_other_scale_is_refused_with_the_reason(night):
    await deal(night, variant="single-deck")
    assert "250 is 25 here" in (await bid(night, "250")).text


async def test_the_sheet_outlasts_its_table(night):
    await deal(night)
    await score_hand(night)
    await end(night)
    await night.sam.member.leave_voice()
    await night.ruth.slash("pinochle deal", variant="double-deck")  # a table that never fills
    await end(night)
    answer = await night.sam.slash("pinochle score")
    assert score(answer.message) == {"Ruth & Dolores": 60, "Walter & Sam": 40}
    assert (await night.sam.press(answer.message, "Download CSV")).message.attachments[0].filename == "pinochle.csv"


async def test_the_same_people_keep_a_score_for_each_way_of_sitting(night):
    await deal(night)
    await score_hand(night)
    ruth, walter, dolores, sam = night.people
    for north, east, expected in ((walter, ruth, None), (ruth, walter, [60, 40])):
        asked = await ruth.slash("pinochle deal", north=north, east=east, south=dolores, west=sam)
        await ruth.press(asked.message, "Start over")
        assert totals(night) == expected


async def test_a_start_over_left_on_the_screen_keeps_what_was_scored_since(night):
    await deal(night)
    asked = (await night.sam.slash("pinochle deal")).message
    await score_hand(night)
    await end(night)
    await night.sam.press(asked, "Start over")
    assert totals(night) == [60, 40]
