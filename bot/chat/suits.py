"""Suits in messages. The standard ♠ and ♣ vanish on the dark theme, so we upload light-backed ones."""

import asyncio
import logging
import re

import discord

from bot.chat.trouble import DISCORD_ERRORS
from bot.pictures.draw import suit_emoji
from bot.table.players import AS_TEXT
from cardcore.cards import Suit

log = logging.getLogger(__name__)

JOINER = "\N{WORD JOINER}"
_BY_SYMBOL = {suit.symbol: suit for suit in Suit}
_SYMBOL = re.compile(f"((?<![A-Za-z])[AKQJ]|[0-9])?([♠♥♦♣])(?!{AS_TEXT})")


def in_letters(text: str) -> str:
    """`10♥` becomes `10H`, and a suit on its own becomes its word."""

    def spelt(found: re.Match[str]) -> str:
        suit = _BY_SYMBOL[found[2]]
        return found[1] + suit if found[1] else suit.word.capitalize()

    return _SYMBOL.sub(spelt, text)


class Suits:
    def __init__(self) -> None:
        self.emojis: dict[Suit, discord.PartialEmoji] = {}

    async def upload(self, client: discord.Client) -> None:
        try:
            known = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            for suit in Suit:
                if suit.word not in known:
                    image = await asyncio.to_thread(suit_emoji, suit)
                    known[suit.word] = await client.create_application_emoji(name=suit.word, image=image)
        except DISCORD_ERRORS as error:
            log.warning("Suits will be written as letters: their emojis could not be uploaded (%s).", error)
        else:
            self.emojis = {suit: discord.PartialEmoji(name=suit.word, id=known[suit.word].id) for suit in Suit}

    def written(self, text: str) -> str:
        if not self.emojis:
            return in_letters(text)

        def drawn(found: re.Match[str]) -> str:
            # A line may break on either side of an emoji, which would part a suit from its ranks.
            before = found[1] + JOINER if found[1] else ""
            after = JOINER if text.startswith("\N{NO-BREAK SPACE}", found.end()) else ""
            return f"{before}{self.emojis[_BY_SYMBOL[found[2]]]}{after}"

        return _SYMBOL.sub(drawn, text)
