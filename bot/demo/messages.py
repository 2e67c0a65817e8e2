"""Messages as a player reads them."""

import re

import discord

from bot.chat.suits import TILES

Control = discord.Button | discord.SelectMenu


def controls(message: discord.Message) -> list[Control]:
    return [
        child
        for row in message.components
        if isinstance(row, discord.ActionRow)
        for child in row.children
        if isinstance(child, Control)
    ]


def buttons(message: discord.Message) -> dict[str, discord.Button]:
    """By label: a card's is `10 hearts`, with or without our emojis."""
    found = {}
    for control in controls(message):
        if isinstance(control, discord.Button) and (label := control.label):
            label = label.rstrip("\ufe0e\ufe0f")
            suit = control.emoji and TILES[control.emoji.name][0].word
            found[f"{label} {suit}" if suit and suit not in label.lower() else label] = control
    return found


def as_read(written: str) -> str:
    """Message text with suits as symbols and plain spaces, and without bold or escapes."""
    spaced = written.replace("\N{NO-BREAK SPACE}", " ")
    content = re.sub(r"<:(\w+):\d+>", lambda found: TILES[found[1]][0].symbol, spaced)
    return re.sub(r"\\(.)|\*\*", lambda found: found[1] or "", content)


def text(message: discord.Message) -> str:
    parts = [part.content for part in message.components if isinstance(part, discord.TextDisplay)]
    return as_read(message.content or "\n".join(parts))


def alt(message: discord.Message) -> str:
    """What a screen reader says of the picture; nothing if there is none."""
    galleries = [part for part in message.components if isinstance(part, discord.MediaGalleryComponent)]
    return " ".join(item.description or "" for gallery in galleries for item in gallery.items)
