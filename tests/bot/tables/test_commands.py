import discord

from tests.support.dealing import deal, dealer, fingerprint, hand, next_deal, seats, shows_cards
from tests.support.night import buttons, text


async def test_with_no_table_each_command_says_what_to_do(night):
    for command in ("table show", "table hand", "table end"):
        answer = await night.ruth.slash(command)
        assert answer.private
        assert "/help" in answer.text
    assert "channel where you play" in (await night.ruth.slash_in_dm("table show")).text


async def test_show_and_hand_bring_the_screens_back(night):
    await deal(night)
    first, cards = night.table, hand(night.sam.dm)
    await night.sam.slash("table show")
    assert night.table.id != first.id
    assert not shows_cards(night.table)
    assert [bool(buttons(message)) for message in night.channel.history()] == [False, True]
    answer = await night.sam.slash("table hand")
    assert answer.private
    assert hand(answer.message) == cards
    await night.sam.slash_in_dm("table hand")
    assert [hand(dm) for dm in night.sam.dms] == [[], cards]
    assert not shows_cards(night.sam.dms[0])
    assert "Ask for a seat" in (await night.add("Edna").slash("table hand")).text


async def test_a_moderator_may_end_a_table_and_an_onlooker_may_not(night):
    role = night.guild.create_role("Moderator", permissions=discord.Permissions(manage_messages=True))
    edna, hal = night.add("Edna", roles=[role]), night.add("Hal")
    await deal(night)
    for command in ("table end", "bridge deal"):
        assert "Only its players or a moderator" in (await hal.slash(command)).text
    await night.ruth.press((await night.ruth.slash("table end")).message, "No, go back")
    assert "Only the players" in (await edna.press(night.table, "Next deal")).text
    await edna.press((await edna.slash("table end")).message, "Yes, end it")
    for message in (night.table, night.sam.dm):
        assert "Ended by Edna" in text(message)
        assert not buttons(message)


async def test_dealing_over_a_live_table_asks_first(night):
    await deal(night)
    question = await night.walter.slash("bridge deal")
    assert question.private
    assert "Pinochle" in text(night.table)
    await night.restart()
    await night.walter.press(question.message, "Start over")
    assert "Bridge" in text(night.table)
    assert len(hand(night.sam.dm)) == 13


async def test_tables_in_different_channels_never_touch(night):
    porch = night.add_channel("porch")
    await deal(night)
    await night.sam.slash("pinochle deal", porch, variant="single-deck")
    here = text(night.table)
    await next_deal(night, night.ruth, night.table_in(porch))
    assert seats(night.table_in(porch))[0] == "Sam"
    assert "Deal 2" in text(night.table_in(porch))
    which = await night.ruth.slash_in_dm("table hand")
    assert set(buttons(which.message)) == {"Double deck Pinochle in #cards", "Single deck Pinochle in #porch"}
    await night.ruth.press(which.message, "Double deck Pinochle in #cards")
    assert len(hand(night.ruth.dm)) == 20
    await night.ruth.press((await night.ruth.slash("table end", porch)).message, "Yes, end it")
    assert "has ended" in text(night.table_in(porch))
    assert text(night.table) == here


async def test_after_a_restart_the_old_buttons_work(night):
    await deal(night, deals=3)
    await night.sam.press(night.sam.dm, "Ready")
    await night.restart()
    await night.ruth.press(night.table, "Reveal")
    assert "Sam · ready" in text(night.table)
    before, sent = fingerprint(night.table), len(night.sam.dms)
    await night.restart()
    await night.walter.press(night.walter.dm, "Agree")
    assert shows_cards(night.table)
    assert (fingerprint(night.table), len(night.sam.dms)) == (before, sent)
    await night.restart()
    await next_deal(night, night.dolores)
    assert dealer(night.table) == "Walter"
    assert "1 more prepared" in text(night.table)
    assert len(night.channel.history()) == 1
