"""Who is in a voice channel."""

from contextlib import suppress

import discord

from bot.tables.players import Player, person


async def people_in(channel: discord.VoiceChannel | discord.StageChannel) -> list[Player]:
    """Without bots, in the order of their ids."""
    people = []
    # Not `channel.members`: after a restart that leaves out whoever is not cached.
    for account in sorted(channel.voice_states):
        with suppress(discord.NotFound):
            member = channel.guild.get_member(account) or await channel.guild.fetch_member(account)
            if not member.bot:
                people.append(person(member.display_name, account))
    return people
