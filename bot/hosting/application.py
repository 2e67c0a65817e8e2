"""Asking Discord about a token. It never joins the gateway, so a running bot is not disturbed."""

import asyncio
from dataclasses import dataclass

import discord

from bot.chat.errors import invite_link
from bot.chat.http import limit_request_time
from bot.client import Commands
from bot.hosting.running import plain_errors, use_system_certificates

MAKE_PRIVATE = (
    "Anyone can add the bot to a server of their own. To prevent that, set Install Link to None on its Installation "
    "page, then turn off Public Bot on its Bot page."
)
NO_CODE_GRANT = "The invite link cannot add the bot. On its Bot page, turn off Requires OAuth2 Code Grant."


@dataclass(frozen=True)
class Application:
    name: str
    invite: str
    missing_commands: tuple[str, ...]
    has_endpoint: bool
    """Discord then sends every command and press to that address, and none to the bot."""
    is_public: bool
    needs_code_grant: bool
    """The invite link then adds no bot."""
    in_a_server: bool


async def _ask(token: str) -> Application:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        use_system_certificates(client)
        await client.login(token)
        assert client.application
        tree = Commands(client)
        known = {command.name for command in await tree.fetch_commands()}
        return Application(
            client.application.name,
            invite_link(client.application.id),
            tuple(f"/{command.name}" for command in tree.get_commands() if command.name not in known),
            bool(client.application.interactions_endpoint_url),
            client.application.bot_public,
            client.application.bot_require_code_grant,
            bool([guild async for guild in client.fetch_guilds(limit=1, with_counts=False)]),
        )


def application_of(token: str) -> Application:
    limit_request_time()
    with plain_errors():
        return asyncio.run(_ask(token))
