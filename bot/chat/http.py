"""Two changes to how discord.py makes its requests."""

from types import SimpleNamespace

import aiohttp
import discord

from bot.chat.errors import TOO_MANY_OLD_EDITS

DEADLINE = 10


def limit_request_time() -> None:
    """Call before logging in. discord.py has no setting for this, and aiohttp's default is five minutes."""
    aiohttp.client.DEFAULT_TIMEOUT = aiohttp.ClientTimeout(total=DEADLINE)  # type: ignore[misc]


async def _raise_if_too_old(
    session: aiohttp.ClientSession, context: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
) -> None:
    response = ended.response
    if response.status == 429 and response.content_type == "application/json":
        body = await response.json()
        if body.get("code") == TOO_MANY_OLD_EDITS:
            raise discord.HTTPException(response, body)


def request_hooks() -> aiohttp.TraceConfig:
    """Raise error 30046 at once. It comes as a 429, which discord.py would wait out and repeat five times."""
    hooks = aiohttp.TraceConfig()
    hooks.on_request_end.append(_raise_if_too_old)
    return hooks
