"""Files that people attach to a command."""

import discord

from bot.chat.errors import DISCORD_ERRORS
from bot.reading import MAX_BYTES
from cardcore.game import Refusal


async def contents(file: discord.Attachment) -> bytes:
    if file.size > MAX_BYTES:
        raise Refusal("That file is over 1 MB, which is more than I read. Split it, or send less.")
    try:
        return await file.read()
    except DISCORD_ERRORS:
        raise Refusal("I could not fetch that file from Discord. Please send it again.") from None
