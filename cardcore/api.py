"""The public way to the shuffle: it checks what the dealers take on trust."""

import unicodedata
from collections.abc import Iterable

from cardcore import shuffle
from cardcore.cards import Card, Cards
from cardcore.game import Refusal, Unreadable
from cardcore.given import given_cards, whole_number
from cardcore.notation import quoted

_LARGEST_DECK = 256
_LAST_DEAL = 1_000_000_000


def deal_key(seed: str, deal: int = 1) -> str:
    """The key of a seed's first, second... deal, as `--seed` gives it. A key is its own first deal's key."""
    if not seed.strip():
        raise Refusal("The seed is empty. Give a word, a number or a key.")
    place = whole_number(deal, 1, _LAST_DEAL, "A deal's number") - 1
    return shuffle.key_from_seed(unicodedata.normalize("NFC", seed), place)


def shuffled(deck: Iterable[Card], key: str) -> Cards:
    """The deck in the order that the key gives it."""
    cards = given_cards(deck)
    if len(cards) > _LARGEST_DECK:
        raise Refusal(f"That is {len(cards):,} cards, and the shuffle takes at most {_LARGEST_DECK}.")
    if not (tidy := shuffle.as_key(key)):
        raise Unreadable(f"{quoted(key)} is not a key of 64 hexadecimal digits. deal_key makes one from a seed.")
    return shuffle.shuffled(cards, tidy)


def fingerprint(key: str, dealt: Iterable[Card]) -> str:
    """What a table shows when it deals, from the key and the whole deck as dealt."""
    return shuffle.fingerprint(shuffle.as_key(key) or key.strip(), given_cards(dealt))
