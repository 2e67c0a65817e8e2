"""`/stats`."""

import discord
from discord import app_commands

from bot.chat.context import answering
from bot.screens.screen import Screen, lines
from bot.storage import records

HELP = "**You**\n`/stats` shows your record, and this channel's."
MOST_LISTED = 10


@app_commands.command(description="Your record, and this channel's")
@app_commands.describe(player="Someone else's record in this server")
async def stats(interaction: discord.Interaction, player: discord.Member | None = None) -> None:
    async with answering(interaction) as context:
        database, account = context.services.store.database, player.id if player else context.account
        kinds = {kind.game: kind for kind in context.services.store.kinds.values()}
        guild = None if account == context.account else interaction.guild_id
        own = await database.run(lambda db: records.results_of(db, account, guild))
        text = [
            line
            for game, results in own.items()
            for line in (f"**{game.capitalize()}**", kinds[game].stats_line(results))
        ]
        text = [f"<@{account}>'s record", *(text or ["No hands have been scored yet."])]
        here = await database.run(
            lambda db: {game: records.results_in(db, interaction.channel_id or 0, game) for game in kinds}
        )
        for game, people in here.items():
            busiest = sorted(people, key=lambda each: -len(people[each]))[:MOST_LISTED]
            text += [f"### {game.capitalize()} in this channel"] * bool(people)
            text += [f"<@{each}>: {kinds[game].stats_line(people[each])}" for each in busiest]
        await context.privately(Screen(lines(text)))
