"""Shuffles that are a pure function of a key, the same on every Python and machine."""

import hashlib
import itertools
import re
from collections.abc import Iterator, Sequence

from cardcore.cards import Card, Cards


def as_key(text: str) -> str | None:
    """The text as a key, if it is one: 64 hexadecimal digits, however it was spaced or quoted when copied."""
    digits = re.sub(r"[\s`'\"-]", "", text).lower()
    return digits if re.fullmatch(r"[0-9a-f]{64}", digits) else None


def key_from_seed(seed: str, deal: int = 0) -> str:
    """The key of a seed's first, second... deal. A key used as a seed gives its own deal first."""
    key = as_key(seed)
    if key and deal == 0:
        return key
    return hashlib.sha256(f"seed {deal} {key or seed.strip()}".encode(errors="replace")).hexdigest()


def byte_stream(key: str) -> Iterator[int]:
    for block in itertools.count():
        yield from hashlib.sha256(f"{key} {block}".encode()).digest()


def below(size: int, stream: Iterator[int]) -> int:
    """A whole number from 0 up to any size, each as likely as the next."""
    length = size.bit_length() // 8 + 2
    limit = 256**length // size * size
    while (number := int.from_bytes(itertools.islice(stream, length))) >= limit:
        pass
    return number % size


def shuffled(deck: Sequence[Card], key: str) -> Cards:
    """Fisher-Yates over SHA-256 in counter mode, for decks of up to 256 cards."""
    order, stream = list(deck), byte_stream(key)
    for size in range(len(order), 1, -1):
        # Bytes past the last whole multiple of the size would favour low positions.
        limit = 256 - 256 % size
        byte = next(stream)
        while byte >= limit:
            byte = next(stream)
        pick = byte % size
        order[size - 1], order[pick] = order[pick], order[size - 1]
    return tuple(order)


def fingerprint(key: str, dealt: Sequence[Card]) -> str:
    """Shown at the deal, it lets players check later that the cards were not changed."""
    digits = hashlib.sha256(f"fingerprint {key} {' '.join(dealt)}".encode()).hexdigest()
    return "-".join(digits[start : start + 4] for start in range(0, 16, 4))
