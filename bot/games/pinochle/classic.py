"""The keys of the BASIC dealer's deals: `classic N`."""

import re

from bot.tables.keys import keys, series_keys, tidy_seed
from cardcore.cards import Cards
from cardcore.game import Refusal
from cardcore.pinochle.classic import LARGEST_SEED, classic_deal, read_seed
from cardcore.pinochle.variants import Variant
from cardcore.shuffle import shuffled

CLASSIC = "classic"


def classic_seed(key: str) -> int | None:
    """The seed in a classic key, or None for any other text."""
    found = re.fullmatch(rf"{CLASSIC}\s*(-?[0-9]+)", key.strip(" `'\""), re.IGNORECASE)
    return read_seed(found[1]) if found else None


def pinochle_keys(count: int, seed: str | None, classic: bool) -> tuple[str, ...]:
    """A classic key typed as the seed calls up the classic dealer, as the option does."""
    if seed is None:
        return series_keys(CLASSIC, count) if classic else keys(count, None)
    if (first := classic_seed(tidy_seed(seed))) is None:
        if not classic:
            return keys(count, seed)
        first = read_seed(tidy_seed(seed))
    if first > (highest := LARGEST_SEED - count + 1):
        raise Refusal(f"Classic seeds stop at {LARGEST_SEED}, so {count} deals need a seed of {highest} or less.")
    return series_keys(CLASSIC, count, first)


def pinochle_cards(variant: Variant, key: str) -> Cards:
    """The whole deck as dealt, for `variant.hands` and the fingerprint."""
    seed = classic_seed(key)
    return shuffled(variant.deck, key) if seed is None else classic_deal(variant, seed)
