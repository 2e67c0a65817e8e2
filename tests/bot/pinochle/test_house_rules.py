from tests.support.dealing import deal, next_deal
from tests.support.night import text
from tests.support.scoring import agreed_bid, bid, desk, enter, score_hand, set_rule, totals

TENS = "×10 (a run is 150)"


async def test_the_times_ten_scale_is_typed_and_shown_everywhere(night):
    assert "Minimum bid: 500" in (await set_rule(night.ruth, "Scale", TENS)).text
    await deal(night, seed="1")
    assert "steps of 10" in (await bid(night, "505")).text
    assert "from 500" in (await bid(night, "50")).text
    await agreed_bid(night, "500")
    await enter(night, "Correct the meld", "1,000", "200", "0", "0")
    await enter(night, "Enter the tricks", "300", "")
    assert totals(night) == [1300, 400]
    assert "best meld 1000" in (await night.ruth.slash("stats")).text
    assert "trump: 40" in (await night.ruth.slash("pinochle meld", cards="KS QS", trump="S")).text


async def test_a_change_is_announced_and_holds_from_the_next_deal(night):
    await deal(night, seed="1")
    assert "only its players" in (await set_rule(night.add("Edna"), "Minimum bid", "25")).text
    await set_rule(night.walter, "Minimum bid", "30")
    assert "as Walter chose: minimum bid, 30" in text(night.table)
    assert "from 50" in (await bid(night, "30")).text
    await next_deal(night)
    assert "Minimum bid: 30" in (await desk(night)).text


async def test_rules_belong_to_a_channel_and_a_variant_and_outlast_a_restart(night):
    async def shown(**options):
        return await night.ruth.slash("pinochle rules", **options)

    await set_rule(night.ruth, "Cards passed", "3", variant="single-deck")
    await night.restart()
    assert "Cards passed: none" in (await shown(variant="double-deck")).text
    assert "Cards passed: 4" in (await shown(variant="single-deck", channel=night.add_channel("other"))).text
    changed = await shown(variant="single-deck")
    assert "Cards passed: 3" in changed.text
    assert "Cards passed: 4" in (await night.ruth.press(changed.message, "Back to the usual rules")).text


async def test_raising_the_target_does_not_reopen_a_game_that_is_won(night):
    await deal(night, seed="1")
    await enter(night, "Correct the totals", "440", "0")
    await score_hand(night)
    await set_rule(night.ruth, "Game", "1000")
    await night.ruth.press(night.table, "Rematch")
    assert totals(night) is None


async def test_lowering_the_target_does_not_wipe_the_sheet(night):
    await deal(night, seed="1")
    await enter(night, "Correct the totals", "300", "0")
    await set_rule(night.ruth, "Game", "250")
    await next_deal(night)
    assert totals(night) == [300, 0]
    assert "Ruth & Dolores won the game" in text(night.table)
