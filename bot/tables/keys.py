"""A deal's key, from which its cards follow. Usually it is 64 hexadecimal digits.

A game with a numbered series of deals has keys such as `NAME 42`, after which comes `NAME 43`.
"""

import re
import secrets
import unicodedata

from cardcore.game import Refusal
from cardcore.shuffle import key_from_seed

LONGEST_SEED = 100


def fresh_key() -> str:
    return secrets.token_hex(32)


def tidy_seed(seed: str) -> str:
    seed = unicodedata.normalize("NFC", seed.strip())
    if not seed:
        raise Refusal("The seed is empty. Type a word or a number, or leave the seed out for a fresh deal.")
    if len(seed) > LONGEST_SEED:
        raise Refusal(f"A seed can have up to {LONGEST_SEED} characters, and that one has {len(seed)}.")
    return seed


def keys(count: int, seed: str | None) -> tuple[str, ...]:
    """The keys of a run of deals. A key, given as the seed, deals its own cards first."""
    if seed is None:
        return tuple(fresh_key() for _ in range(count))
    seed = tidy_seed(seed)
    return tuple(key_from_seed(seed, deal) for deal in range(count))


def series_keys(series: str, count: int, first: int | None = None) -> tuple[str, ...]:
    first = 1 + secrets.randbelow(999_999) if first is None else first
    return tuple(f"{series} {first + deal}" for deal in range(count))


def next_in_series(key: str) -> str | None:
    found = re.fullmatch(r"([a-z]+) (-?[0-9]+)", key)
    return f"{found[1]} {int(found[2]) + 1}" if found else None
