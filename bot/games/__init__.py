"""The games. Each is a folder here with a `terminal` module and a `commands` module, and a folder in `cardcore`."""

from importlib import import_module
from types import ModuleType

GAMES = ("pinochle", "bridge", "gin", "agram")


def modules(name: str) -> list[ModuleType]:
    """Imported only when asked for, so that the terminal does not load discord.py."""
    return [import_module(f"bot.games.{game}.{name}") for game in GAMES]
