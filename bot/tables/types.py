"""The type variables that shared code uses for a game's own types."""

from typing import TypeVar

R = TypeVar("R")
"""A game's rules."""
S = TypeVar("S")
"""A game's running score. It is worked out from lines, and never stored."""
V = TypeVar("V")
"""One seat's view of a game."""
L = TypeVar("L")
"""A deal's line on a game's score sheet."""
