"""Caches bounded in bytes, since what they hold varies a hundredfold in size."""

import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached

P = ParamSpec("P")
T = TypeVar("T")


def keep(megabytes: float, size: Callable[[T], int]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Like `lru_cache`, for results that take `size(result)` bytes each. Safe for threads."""
    return cached(LRUCache(megabytes * 1e6, size), lock=threading.Lock())
