"""What Discord's errors mean."""

import aiohttp
import discord

from bot.tables.players import listed

CONNECTION_ERRORS = (aiohttp.ClientError, OSError)
DISCORD_ERRORS = (discord.HTTPException, *CONNECTION_ERRORS)

ALREADY_ANSWERED = 40060
DEAD_TOKEN = (10062, 10015, 50027)
UNKNOWN_CHANNEL = 10003
OPENING_DMS_TOO_FAST = 40003
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
ARCHIVED_THREAD = 50083
NEEDS_A_NEW_MESSAGE = (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, ARCHIVED_THREAD)
_FILES_FORBIDDEN = (50013, 400001)  # a missing permission; uploads limited in this server

_NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(_NEEDED, True))


def is_transient(error: Exception) -> bool:
    """Worth another try. A refusal never is: too many of those get the host's address banned."""
    if isinstance(error, discord.HTTPException):
        if error.code == TOO_MANY_OLD_EDITS:
            return False
        return error.status >= 500 or error.status == 429 or error.code == OPENING_DMS_TOO_FAST
    return isinstance(error, CONNECTION_ERRORS)


def is_refusal(error: discord.HTTPException) -> bool:
    """The place is closed to us or gone, and there was nothing wrong with the message."""
    return error.status in (403, 404)


def may_be_about_files(error: discord.HTTPException) -> bool:
    """The same message might be accepted without its attachments."""
    if error.status == 403:
        return error.code in _FILES_FORBIDDEN
    return error.status in (400, 413) and error.code not in (ALREADY_ANSWERED, *NEEDS_A_NEW_MESSAGE)


def described(error: Exception) -> str:
    """For the log: a timeout has no message of its own."""
    return "no answer in time" if isinstance(error, TimeoutError) else str(error)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


def not_in_server(client: discord.Client, guild: int | None) -> str:
    """A sentence for a server that has the bot's commands and not the bot, or nothing."""
    if guild is None or not client.is_ready() or client.get_guild(guild):
        return ""
    return (
        "This server has my commands but not me, so I cannot send DMs or see who is in voice. "
        f"Someone who manages the server can [add me](<{invite_link(client.application_id or 0)}>)."
    )


def missing_permissions(held: discord.Permissions, channel: object) -> str:
    """A sentence that names them, or nothing."""
    unneeded = "send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"
    missing = [f"**{name}**" for flag, name in _NEEDED.items() if flag != unneeded and not getattr(held, flag)]
    if not missing:
        return ""
    return f"I lack {listed(missing)} in the table's channel, so it may fall behind. A server admin can allow it."
