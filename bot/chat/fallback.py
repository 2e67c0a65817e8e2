"""Sending a message without its picture and downloads when Discord refuses them."""

import logging
from collections.abc import Awaitable, Callable
from enum import StrEnum
from typing import TypeVar

import discord
from cachetools import TTLCache

from bot.chat.errors import may_be_about_files
from bot.chat.rendering import RenderedMessage

log = logging.getLogger(__name__)

TEXT_ONLY_FOR = 10 * 60
_REMEMBERED = 4096

T = TypeVar("T")


class Route(StrEnum):
    """The ways to write a message. Discord may treat files differently on each."""

    ANSWER = "a first answer"
    UPDATE = "an update of the pressed message"
    FOLLOW_UP = "a follow-up"
    TOKEN_EDIT = "an edit by an interaction's token"
    SEND = "a new message"
    EDIT = "an ordinary edit"


class TextFallback:
    def __init__(self) -> None:
        self._logged: set[tuple[Route, int]] = set()
        # Not asked again for a while: too many refused requests get the host's address banned.
        self._no_pictures: TTLCache[tuple[Route, int | None], bool] = TTLCache(_REMEMBERED, TEXT_ONLY_FOR)

    async def write(
        self,
        route: Route,
        channel: int | None,
        page: RenderedMessage,
        request: Callable[[RenderedMessage], Awaitable[T]],
    ) -> tuple[T, RenderedMessage]:
        """Make the request. Returns its result, and the page as it was sent."""
        if (route, channel) in self._no_pictures:
            page = page.without_picture()
        try:
            return await request(page), page
        except discord.HTTPException as error:
            if not (page.has_files and may_be_about_files(error)):
                raise
            refusal = error
        text = page.without_files()
        result = await request(text)  # if this fails too, the files were not the cause
        if not page.downloads:
            self._no_pictures[route, channel] = True
        if (route, refusal.code) not in self._logged:
            self._logged.add((route, refusal.code))
            log.warning("Discord refused a picture or file on %s, so it went as text (%s).", route, refusal)
        return result, text
