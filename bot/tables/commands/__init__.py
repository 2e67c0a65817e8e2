"""Every change to a table is one of these commands, given to `bot.service.gate`."""

from bot.tables.commands import lobby, partners, playing, scores, seats, waiting
from bot.tables.commands.base import Command, Pressable

__all__ = ["BY_VERB", "Command"]

BY_VERB: dict[str, type[Pressable]] = {
    command.verb: command
    for module in (playing, lobby, partners, seats, waiting, scores)
    for command in module.PRESSABLE
}
"""The commands that a button, menu or form can give. Old messages carry these verbs for ever."""
