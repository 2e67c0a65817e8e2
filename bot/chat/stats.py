"""`/stats`."""

import discord
from discord import app_commands

from bot.chat.context import answering
from bot.screens.screen import Screen, lines

HELP = "**You**\n`/stats` shows your record, and this channel's."
MOST_LISTED = 10


@app_commands.command(description="Your record, and this channel's")
@app_commands.describe(player="Someone else's record in this server")
async def stats(interaction: discord.Interaction, player: discord.Member | None = None) -> None:
    async with answering(interaction) as context:
        records, account = context.service.records, player.id if player else context.account
        games = context.services.screens_by_game
        own = await records.results_of(account, None if account == context.account else interaction.guild_id)
        text = [f"<@{account}>'s record", "" if own else "No hands have been scored yet."]
        for game, results in own.items():
            text += [f"**{game.capitalize()}**", games[game].sheets.stats_line(results)]
        for game, screens in games.items():
            if people := await records.results_in(interaction.channel_id or 0, game):
                busiest = sorted(people, key=lambda each: -len(people[each]))[:MOST_LISTED]
                text.append(f"### {game.capitalize()} in this channel")
                text += [f"<@{each}>: {screens.sheets.stats_line(people[each])}" for each in busiest]
        await context.privately(Screen(lines(text)))
