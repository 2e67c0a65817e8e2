"""What Discord's errors mean, and how an unexpected one is logged."""

import logging
import secrets
import sqlite3
import traceback

import aiohttp
import discord

from bot.table.players import listed

log = logging.getLogger(__name__)

CONNECTION_ERRORS = (aiohttp.ClientError, OSError)
DISCORD_ERRORS = (discord.HTTPException, *CONNECTION_ERRORS)

ALREADY_ANSWERED = 40060
UNKNOWN_CHANNEL = 10003
OPENING_DMS_TOO_FAST = 40003
NEEDS_A_NEW_MESSAGE = (10008, 30046, 50083)  # deleted, edited too often, in an archived thread

_NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(_NEEDED, True))


def is_passing(error: Exception) -> bool:
    """Worth another try. A refusal never is: too many of those get the host's address banned."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429 or error.code == OPENING_DMS_TOO_FAST
    return isinstance(error, CONNECTION_ERRORS)


def is_refusal(error: discord.HTTPException) -> bool:
    """The place is closed to us or gone, and there was nothing wrong with the message."""
    return error.status in (403, 404)


def missing_permissions(held: discord.Permissions, channel: object) -> str:
    """A sentence that names them, or nothing."""
    unneeded = "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    missing = [f"**{name}**" for flag, name in _NEEDED.items() if flag != unneeded and not getattr(held, flag)]
    if not missing:
        return ""
    return f"I lack {listed(missing)} in the table's channel, so it may fall behind. A server admin can allow it."


def report(error: BaseException) -> str:
    """Log an error, and give the reference to find it by. Most messages are left out: they could quote a hand."""
    reference = secrets.token_hex(3).upper()
    parts: list[str] = []
    cause: BaseException | None = error
    while cause and len(parts) < 5:
        harmless = isinstance(cause, discord.HTTPException | sqlite3.Error | OSError)
        where = "".join(traceback.format_tb(cause.__traceback__))
        parts.append(f"{where}{type(cause).__name__}: {cause if harmless else '(message withheld)'}")
        cause = cause.__cause__
    log.error("Unexpected error, reference %s\n%s", reference, "\ncaused by\n".join(parts))
    return reference
