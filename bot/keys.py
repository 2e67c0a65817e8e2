"""A deal's key, from which its cards follow: 64 hexadecimal digits, or `classic N` for the BASIC dealer."""

import re
import secrets
import unicodedata

from cardcore.cards import DECK, Cards
from cardcore.game import Refusal
from cardcore.pinochle.classic import LARGEST_SEED, classic_deal, read_seed
from cardcore.pinochle.variants import Variant
from cardcore.shuffle import key_from_seed, shuffled

LONGEST_SEED = 100


def classic_key(seed: int) -> str:
    return f"classic {seed}"


def classic_seed(key: str) -> int | None:
    """The seed in a classic key, or None for any other text."""
    found = re.fullmatch(r"classic\s*(-?[0-9]+)", key.strip(" `'\""), re.IGNORECASE)
    return int(found[1]) if found else None


def fresh_key(classic: bool = False) -> str:
    # Six digits reach every deal that the classic dealer has, and leave room for a long run.
    return classic_key(1 + secrets.randbelow(999_999)) if classic else secrets.token_hex(32)


def keys(count: int, seed: str | None, classic: bool) -> tuple[str, ...]:
    """The keys of a run of deals. A key of either kind, given as the seed, deals its own cards first."""
    if seed is None:
        if not classic:
            return tuple(fresh_key() for _ in range(count))
        seed = fresh_key(classic=True)
    seed = unicodedata.normalize("NFC", seed.strip())
    if not seed:
        raise Refusal("The seed is empty. Type a word or a number, or leave the seed out for a fresh deal.")
    if len(seed) > LONGEST_SEED:
        raise Refusal(f"A seed can have up to {LONGEST_SEED} characters, and that one has {len(seed)}.")
    if (first := classic_seed(seed)) is not None:
        return _classic_run(read_seed(str(first)), count)
    if classic:
        return _classic_run(read_seed(seed), count)
    return tuple(key_from_seed(seed, deal) for deal in range(count))


def _classic_run(first: int, count: int) -> tuple[str, ...]:
    if first > (highest := LARGEST_SEED - count + 1):
        raise Refusal(f"Classic seeds stop at {LARGEST_SEED}, so {count} deals need a seed of {highest} or less.")
    return tuple(classic_key(first + deal) for deal in range(count))


def pinochle_cards(variant: Variant, key: str) -> Cards:
    """The whole deck as dealt, for `variant.hands` and the fingerprint."""
    seed = classic_seed(key)
    return shuffled(variant.deck, key) if seed is None else classic_deal(variant, seed)


def bridge_cards(key: str) -> Cards:
    """The whole deck as dealt: thirteen cards each for North, East, South and West."""
    return shuffled(DECK, key)
