"""`/table`: the commands that every game shares."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.context import InteractionContext, answering
from bot.chat.opening import check_may_end, server_channel
from bot.screens import dialogs
from bot.screens.screen import Button, Screen, Tone, in_rows
from bot.service.referee import LoadedTable
from bot.storage.store import CHANNEL
from bot.tables.kind import Scene
from bot.tables.players import listed, names_of
from bot.tables.seating import remembered
from cardcore.game import Refusal

MOST_LISTED = 15
HIDDEN_CHANNEL = "___hidden___"  # the name that Discord gives for a channel that the bot cannot view
HELP = """Your cards come by DM. No DM? Press **My hand** on the table: only you see the answer.
`/table hand` shows your cards again, `/table show` the table, `/table swap` hands over a seat, `/table end` ends it."""

table = app_commands.Group(name="table", description="The table that you are playing at")


async def table_here(context: InteractionContext) -> LoadedTable:
    found = await context.services.store.live_in(server_channel(context))
    if found is None:
        raise Refusal("There is no table in this channel. `/help` shows how to start one.")
    return await context.services.referee.find(found)


async def last_scored(context: InteractionContext, game: str) -> Scene[Any, Any, None] | None:
    """A sheet outlasts its table. This scene has no view: it is for the score alone."""
    services = context.services
    last = await services.last_in(context.interaction.channel_id or 0, game)
    if last is None:
        return None
    kind = last.table.kind
    for group in remembered(last.table)[:1]:
        if kind.has_score(group.score):
            names = names_of(group.players, kind.seats(group.rules))
            return Scene(None, None, group.rules, group.score, last.table.number, group.dealer, names)
    return None


def _which(context: InteractionContext, loaded_tables: list[LoadedTable], verb: str, arg: str = "") -> Screen:
    def label(loaded: LoadedTable) -> str:
        channel = context.interaction.client.get_channel(loaded.table.channel or 0)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.name != HIDDEN_CHANNEL:
            return f"{loaded.table.title} in #{channel.name}"[:80]
        others = [player.name for player in loaded.table.players if player.identity != (context.account, False)]
        return f"{loaded.table.title} with {listed(others)}"[:80]

    buttons = [
        Button(label(loaded), verb, arg, Tone.MAIN, table=loaded.table.id) for loaded in loaded_tables[:MOST_LISTED]
    ]
    return Screen("You are at more than one table. Which one?", rows=in_rows(buttons, 3))


async def _own_tables(context: InteractionContext) -> list[LoadedTable]:
    if loaded_tables := await context.services.tables_of(context.account):
        return loaded_tables
    raise Refusal("You are not playing at any table. `/help` shows how to start one.")


async def _check_dealt_in(context: InteractionContext) -> None:
    """Someone with no cards anywhere, asking beside a table, hears why that table has none for them."""
    services = context.services
    if context.reply.in_dm or await services.tables_of(context.account):
        return
    if here := await services.live_in(server_channel(context)):
        here.table.in_play()
        here.table.seat_of(context.account)


@table.command(description="Show this channel's table again")
async def show(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        loaded = await table_here(context)
        await context.services.delivery.show(loaded, context.reply, CHANNEL)
        context.services.changed(loaded)


@table.command(description="Show your own cards again, privately")
async def hand(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        await _check_dealt_in(context)
        loaded_tables = await _own_tables(context)
        if len(loaded_tables) > 1:
            await context.privately(_which(context, loaded_tables, "hand"))
            return
        await context.services.delivery.show(loaded_tables[0], context.reply, context.account)
        context.services.changed(loaded_tables[0])


@table.command(description="End this channel's table or, in a DM, one of your own")
async def end(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        if not context.reply.in_dm and await context.services.store.live_in(server_channel(context)):
            loaded_tables = [await table_here(context)]
        else:
            loaded_tables = await _own_tables(context)
        if len(loaded_tables) > 1:
            await context.privately(_which(context, loaded_tables, "ask", "end"))
            return
        check_may_end(context, loaded_tables[0].table)
        await context.privately(
            dialogs.confirm_end(loaded_tables[0].table), loaded_tables[0].table.address(dialog=True)
        )


@table.command(description="Hand a seat, with its cards, to another person or a computer player, or take yours back")
async def swap(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        here = (await table_here(context)).table
        await context.privately(dialogs.swap(here, context.account), here.address(dialog=True))
