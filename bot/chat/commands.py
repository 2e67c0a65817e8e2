"""`/table`: the commands that every game shares."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.club import Visit, visiting
from bot.chat.opening import check_may_end, server_channel
from bot.table import dialogs
from bot.table.kind import Scene
from bot.table.players import listed, names_of
from bot.table.referee import Sitting
from bot.table.screen import Button, Screen, Tone, in_rows
from bot.table.seating import remembered
from bot.table.store import CHANNEL
from cardcore.game import Refusal

MOST_LISTED = 15
HIDDEN_CHANNEL = "___hidden___"  # the name that Discord gives for a channel that the bot cannot view
HELP = """Your cards come by DM. No DM? Press **My hand** on the table: only you see the answer.
`/table hand` shows your cards again, `/table show` the table, `/table swap` hands over a seat, `/table end` ends it."""

table = app_commands.Group(name="table", description="The table that you are playing at")


async def table_here(visit: Visit) -> Sitting:
    found = await visit.club.store.live_in(server_channel(visit))
    if found is None:
        raise Refusal("There is no table in this channel. `/help` shows how to start one.")
    return await visit.club.referee.find(found)


async def last_scored(visit: Visit, game: str) -> Scene[Any, Any, None] | None:
    """A sheet outlasts its table. This scene has no view: it is for the score alone."""
    club = visit.club
    last = await club.last_in(visit.interaction.channel_id or 0, game)
    if last is None:
        return None
    kind = last.table.kind
    for group in remembered(last.table)[:1]:
        if kind.has_score(group.score):
            names = names_of(group.players, kind.seats(group.rules))
            return Scene(None, None, group.rules, group.score, last.table.number, group.dealer, names)
    return None


def _which(visit: Visit, sittings: list[Sitting], verb: str, arg: str = "") -> Screen:
    def label(sitting: Sitting) -> str:
        channel = visit.interaction.client.get_channel(sitting.table.channel or 0)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.name != HIDDEN_CHANNEL:
            return f"{sitting.table.title} in #{channel.name}"[:80]
        others = [player.name for player in sitting.table.players if player.identity != (visit.account, False)]
        return f"{sitting.table.title} with {listed(others)}"[:80]

    buttons = [
        Button(label(sitting), verb, arg, Tone.MAIN, table=sitting.table.id) for sitting in sittings[:MOST_LISTED]
    ]
    return Screen("You are at more than one table. Which one?", rows=in_rows(buttons, 3))


async def _own_tables(visit: Visit) -> list[Sitting]:
    if sittings := await visit.club.tables_of(visit.account):
        return sittings
    raise Refusal("You are not playing at any table. `/help` shows how to start one.")


async def _check_dealt_in(visit: Visit) -> None:
    """Someone with no cards anywhere, asking beside a table, hears why that table has none for them."""
    club = visit.club
    if visit.reply.in_dm or await club.tables_of(visit.account):
        return
    if here := await club.live_in(server_channel(visit)):
        here.table.in_play()
        here.table.seat_of(visit.account)


@table.command(description="Show this channel's table again")
async def show(interaction: discord.Interaction) -> None:
    async with visiting(interaction) as visit:
        sitting = await table_here(visit)
        await visit.club.delivery.show(sitting, visit.reply, CHANNEL)
        visit.club.changed(sitting)


@table.command(description="Show your own cards again, privately")
async def hand(interaction: discord.Interaction) -> None:
    async with visiting(interaction) as visit:
        await _check_dealt_in(visit)
        sittings = await _own_tables(visit)
        if len(sittings) > 1:
            await visit.privately(_which(visit, sittings, "hand"))
            return
        await visit.club.delivery.show(sittings[0], visit.reply, visit.account)
        visit.club.changed(sittings[0])


@table.command(description="End this channel's table or, in a DM, one of your own")
async def end(interaction: discord.Interaction) -> None:
    async with visiting(interaction) as visit:
        if not visit.reply.in_dm and await visit.club.store.live_in(server_channel(visit)):
            sittings = [await table_here(visit)]
        else:
            sittings = await _own_tables(visit)
        if len(sittings) > 1:
            await visit.privately(_which(visit, sittings, "ask", "end"))
            return
        check_may_end(visit, sittings[0].table)
        await visit.privately(dialogs.confirm_end(sittings[0].table), sittings[0].table.address(dialog=True))


@table.command(description="Hand a seat, with its cards, to another person or a computer player, or take yours back")
async def swap(interaction: discord.Interaction) -> None:
    async with visiting(interaction) as visit:
        here = (await table_here(visit)).table
        await visit.privately(dialogs.swap(here, visit.account), here.address(dialog=True))
