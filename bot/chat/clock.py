"""The age of a message, by Discord's clock: the host's may be wrong."""

import time

import discord


class DiscordClock:
    def __init__(self) -> None:
        self._ahead_by = 0.0

    def set_by(self, interaction: discord.Interaction) -> None:
        self._ahead_by = interaction.created_at.timestamp() - time.time()

    def age(self, message: int) -> float:
        """In seconds."""
        return time.time() + self._ahead_by - discord.utils.snowflake_time(message).timestamp()
