"""`/table`: the commands that every game shares."""

import discord
from discord import app_commands

from bot.chat.context import InteractionContext, answering
from bot.screens import dialogs
from bot.screens.custom_ids import Address
from bot.screens.screen import Button, Screen, Tone, in_rows
from bot.service.loaded import LoadedTable
from bot.tables.access import Who
from bot.tables.messages import CHANNEL
from bot.tables.players import listed
from bot.tables.table import AnyTable
from cardcore.game import Refusal

MOST_LISTED = 15
HIDDEN_CHANNEL = "___hidden___"  # the name that Discord gives for a channel that the bot cannot view
HELP = """**Your table**
Your cards come by DM. No DM? Press **My hand** on the table: only you see the answer.
`/table hand` shows your cards again.
`/table show` shows the table.
`/table swap` hands over a seat.
`/table end` ends the table."""

table = app_commands.Group(name="table", description="The table that you are playing at")


async def live_here(context: InteractionContext) -> LoadedTable | None:
    return await context.service.tables.live_in(context.server_channel()[1])


async def table_here(context: InteractionContext) -> LoadedTable:
    if loaded := await live_here(context):
        return loaded
    raise Refusal("There is no table in this channel. `/help` shows how to start one.")


def _label(context: InteractionContext, table: AnyTable) -> str:
    channel = context.interaction.client.get_channel(table.channel or 0)
    if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.name != HIDDEN_CHANNEL:
        return f"{table.title} in #{channel.name}"[:80]
    others = [player.name for player in table.players if player.identity != context.player.identity]
    return f"{table.title} with {listed(others)}"[:80]


def _which(context: InteractionContext, tables: list[LoadedTable], verb: str, arg: str = "") -> Screen:
    buttons = [
        Button(_label(context, each.table), verb, arg, Tone.MAIN, table=each.table.id) for each in tables[:MOST_LISTED]
    ]
    return Screen("You are at more than one table. Which one?", rows=in_rows(buttons, 3))


async def _own_tables(context: InteractionContext) -> list[LoadedTable]:
    if tables := await context.service.tables.seating(context.account):
        return tables
    if not context.reply.in_dm and (here := await live_here(context)):  # say why that table has no cards for them
        here.table.in_play()
        here.table.seat_of(context.account)
    raise Refusal("You are not playing at any table. `/help` shows how to start one.")


@table.command(description="Show this channel's table again")
async def show(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        await context.delivery.show(await table_here(context), context.reply, CHANNEL)


@table.command(description="Show your own cards again, privately")
async def hand(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        tables = await _own_tables(context)
        if len(tables) > 1:
            await context.privately(_which(context, tables, "hand"))
        else:
            await context.delivery.show(tables[0], context.reply, context.account)


@table.command(description="End this channel's table or, in a DM, one of your own")
async def end(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        here = None if context.reply.in_dm else await live_here(context)
        tables = [here] if here else await _own_tables(context)
        if len(tables) > 1:
            await context.privately(_which(context, tables, "ask", "end"))
        else:
            context.check(Who.IN_CHARGE, tables[0].table)
            await context.privately(dialogs.confirm_end(tables[0].table), Address.of_dialog(tables[0].table))


@table.command(description="Hand a seat, with its cards, to another person or a computer player, or take yours back")
async def swap(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        here = (await table_here(context)).table
        await context.privately(dialogs.swap(here, context.account), Address.of_dialog(here))
