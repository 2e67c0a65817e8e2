"""Running the bot until it is told to stop."""

import asyncio
import logging
import signal
from contextlib import suppress

import discord

from bot.chat.trouble import DISCORD_ERRORS
from bot.client import Cardnight, invite_link
from bot.config import Settings
from cardcore.game import Refusal

BAD_TOKEN = (
    "Discord does not accept the token: press Reset Token on your application's Bot page at "
    "https://discord.com/developers/applications and put the new one in your settings."
)


def _start_logging(settings: Settings) -> None:
    logging.basicConfig(level=settings.log_level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # At debug level discord.py logs whole messages, hands included, and its login.
    logging.getLogger("discord").setLevel(max(logging.INFO, logging.getLogger().level))


async def _serve(settings: Settings, token: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot never joins a call
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with Cardnight(settings) as client:
        await client.open_club()
        await client.login(token)
        print(
            f"cardnight is running. To add it to a server, open {invite_link(client.application_id or 0)}", flush=True
        )
        connected, stopped = asyncio.create_task(client.connect()), asyncio.create_task(stop.wait())
        await asyncio.wait((connected, stopped), return_when=asyncio.FIRST_COMPLETED)
        if connected.done():
            connected.result()


def run(settings: Settings, token: str) -> None:
    _start_logging(settings)
    try:
        asyncio.run(_serve(settings, token))
    except discord.LoginFailure:
        raise Refusal(BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        raise Refusal(
            BAD_TOKEN if error.code == 4004 else f"Discord closed the connection with code {error.code}."
        ) from None
    except DISCORD_ERRORS as error:
        raise Refusal(
            f"Discord cannot be reached ({error}). Check the internet connection, then start again."
        ) from None
