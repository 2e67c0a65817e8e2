"""What each destination should show now."""

import discord

from bot.chat.delivery.destination import Destination, Destinations
from bot.chat.errors import missing_permissions, not_in_server
from bot.chat.rendering import AddressedScreen
from bot.screens import frames
from bot.screens.custom_ids import Address
from bot.screens.game import AnyScreens
from bot.service.loaded import LoadedTable
from bot.service.people import People
from bot.tables.messages import CHANNEL
from bot.tables.table import AnyTable


class Content:
    def __init__(self, client: discord.Client, people: People, screens: dict[str, AnyScreens]) -> None:
        self._client, self._people, self._screens = client, people, screens

    async def build(
        self, loaded: LoadedTable, destinations: Destinations, destination: Destination, remark: str = ""
    ) -> AddressedScreen:
        """From the table as it is on return."""
        preferences = {} if destination.is_channel else await self._people.preferences(destination.account)
        table, screens, destination.dirty = loaded.table, self._screens[loaded.table.kind.name], False
        if destination.is_channel:
            advice = not_in_server(self._client, table.guild) or frames.OPEN_DMS
            return AddressedScreen.of(
                frames.public(table, screens, destinations.reach(loaded), advice), Address.of_screen(table)
            )
        if not remark and table.channel and destinations.get(CHANNEL).refused_on == table.number:
            remark = f"-# {self._why_not_in_channel(table)} You can play on from here."
        seat, page = destination.paging.showing(table, destination.account)
        reader = frames.Reader(destination.account, preferences, destination.ephemeral, seat, page, remark)
        return AddressedScreen.of(frames.private(table, screens, reader), Address.of_screen(table), preferences)

    def _why_not_in_channel(self, table: AnyTable) -> str:
        channel, reason = self._client.get_channel(table.channel or 0), not_in_server(self._client, table.guild)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            reason = missing_permissions(channel.permissions_for(channel.guild.me), channel)
        return reason or "I can no longer post in the channel."
