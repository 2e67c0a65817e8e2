"""Gin 128 and standard Gin Rummy. Only the names in `__all__` are public; submodules are internal."""

from cardcore.gin.api import best_melds, gin_sets, winning_discards
from cardcore.gin.melds import Layout

__all__ = ["Layout", "best_melds", "gin_sets", "winning_discards"]
