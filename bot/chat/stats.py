"""`/stats`."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.chat.context import InteractionContext, answering
from bot.chat.errors import DISCORD_ERRORS
from bot.screens import records
from bot.screens.names import Name, names_of
from bot.screens.notes import with_stand_ins
from bot.screens.pictures.picture import Picture
from bot.screens.screen import Screen, lines
from bot.tables.players import person

HELP = "**You**\n`/stats` shows your record, and this channel's."
MOST_LISTED = 10


async def _names(context: InteractionContext, accounts: list[int]) -> tuple[Name, ...]:
    known = await context.service.records.names_in(context.interaction.channel_id or 0, accounts)
    for account in set(accounts) - known.keys():
        with suppress(*DISCORD_ERRORS):
            client = context.interaction.client
            known[account] = (client.get_user(account) or await client.fetch_user(account)).display_name
    players = [person(known.get(account, ""), account) for account in accounts]
    return names_of(players, [f"Player {place}" for place, _ in enumerate(players, 1)])


@app_commands.command(description="Your record, and this channel's")
@app_commands.describe(player="Someone else's record in this server")
async def stats(interaction: discord.Interaction, player: discord.Member | None = None) -> None:
    async with answering(interaction) as context:
        book, whose, games = context.service.records, player or interaction.user, context.services.screens_by_game
        own = await book.results_of(whose.id, None if whose.id == context.account else interaction.guild_id)
        name = Name(person(whose.display_name, whose.id).name, "Player")
        boards = [
            records.board(game.capitalize(), games[game].sheets, {name: results}) for game, results in own.items()
        ]
        listed: list[Name] = []
        for game, screens in games.items():
            if people := await book.results_in(interaction.channel_id or 0, game):
                busiest = sorted(people, key=lambda each: -len(people[each]))[:MOST_LISTED]
                by_name = dict(zip(await _names(context, busiest), (people[each] for each in busiest), strict=True))
                boards.append(records.board(f"{game.capitalize()} here", screens.sheets, by_name))
                listed += by_name
        text = lines(
            f"<@{whose.id}>'s record" + (", then this channel's" if listed else ""),
            "" if own else "No hands have been scored yet.",
        )
        screen = Screen(text, Picture(tuple(boards)) if boards else None)
        await context.privately(with_stand_ins(screen, list(dict.fromkeys(listed))))
