"""Asking Discord about a token. It never joins the gateway, so a running bot is not disturbed."""

import asyncio
from dataclasses import dataclass

import discord

from bot.chat.http import limit_request_time
from bot.chat.trouble import invite_link
from bot.client import Commands
from bot.running import plain_errors


@dataclass(frozen=True)
class Application:
    name: str
    invite: str
    missing_commands: tuple[str, ...]
    has_endpoint: bool
    """Discord then sends every command and press to that address, and none to the bot."""


async def _ask(token: str) -> Application:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login(token)
        assert client.application
        tree = Commands(client)
        known = {command.name for command in await tree.fetch_commands()}
        return Application(
            client.application.name,
            invite_link(client.application.id),
            tuple(f"/{command.name}" for command in tree.get_commands() if command.name not in known),
            bool(client.application.interactions_endpoint_url),
        )


def application_of(token: str) -> Application:
    limit_request_time()
    with plain_errors():
        return asyncio.run(_ask(token))
