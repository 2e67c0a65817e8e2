"""Suits in messages. The standard ♠ and ♣ vanish on the dark theme, so we upload light-backed ones."""

import asyncio
import logging
import re

import discord

from bot.chat.errors import DISCORD_ERRORS
from bot.screens.pictures.draw import suit_emoji
from bot.screens.widths import LINE, line_width
from bot.tables.players import AS_TEXT
from cardcore.cards import Suit

log = logging.getLogger(__name__)

_RECOLOURED = {Suit.DIAMONDS: "diamonds_blue", Suit.CLUBS: "clubs_green"}
TILES = {suit.word: (suit, False) for suit in Suit} | {name: (suit, True) for suit, name in _RECOLOURED.items()}
"""By an emoji's name: its suit, and whether it is for those who chose four colours."""
_BY_SYMBOL = {suit.symbol: suit for suit in Suit}
_SYMBOL = re.compile(f"((?<![A-Za-z])[AKQJ]|[0-9])?([♠♥♦♣])(?!{AS_TEXT})")


def in_letters(text: str) -> str:
    """`10♥` becomes `10H`, and a suit on its own becomes its word."""

    def spelt(found: re.Match[str]) -> str:
        suit = _BY_SYMBOL[found[2]]
        return found[1] + suit if found[1] else suit.word.capitalize()

    return _SYMBOL.sub(spelt, text)


def _broken_between_cards(line: str) -> str:
    """A phone may wrap a line on either side of an emoji, whatever joins it to its rank. So we break it first."""
    cards = [found.end() for found in _SYMBOL.finditer(line)]
    if not cards or line_width(line) <= LINE:
        return line
    prefix, done, current = "-# " if line.startswith("-# ") else "", list[str](), ""
    for word in re.finditer("[^ ]+", line):
        longer = f"{current} {word[0]}".lstrip()
        if current and word.start() < cards[-1] and line_width(longer) > LINE:
            bold = "**" if current.count("**") % 2 else ""
            done.append(current + bold)
            longer = prefix + bold + word[0]
        current = longer
    return "\n".join((*done, current))


class Suits:
    def __init__(self) -> None:
        self.emojis: dict[str, discord.PartialEmoji] = {}

    async def upload(self, client: discord.Client) -> None:
        known: dict[str, discord.Emoji] = {}
        try:
            known = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
            for name, tile in TILES.items():
                if name not in known:
                    image = await asyncio.to_thread(suit_emoji, *tile)
                    known[name] = await client.create_application_emoji(name=name, image=image)
        except DISCORD_ERRORS as error:
            log.warning("Suits may be written as letters: not all of their emojis could be uploaded (%s).", error)
        if all(suit.word in known for suit in Suit):
            self.emojis = {name: discord.PartialEmoji(name=name, id=known[name].id) for name in TILES if name in known}

    def emoji(self, suit: Suit, four_colour: bool) -> discord.PartialEmoji | None:
        usual = self.emojis.get(suit.word)
        return self.emojis.get(_RECOLOURED[suit], usual) if four_colour and suit in _RECOLOURED else usual

    def written(self, text: str, four_colour: bool) -> str:
        if not self.emojis:
            return in_letters(text)
        unsplit = "\n".join(map(_broken_between_cards, text.split("\n")))
        return _SYMBOL.sub(lambda found: f"{found[1] or ''}{self.emoji(_BY_SYMBOL[found[2]], four_colour)}", unsplit)
