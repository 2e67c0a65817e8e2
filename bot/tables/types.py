"""The type variables that shared code uses for a game's own types."""

from typing import TypeVar

R = TypeVar("R")
"""A game's rules."""
S = TypeVar("S")
"""A game's score."""
V = TypeVar("V")
"""One seat's view of a game."""
