"""Chris Watson's BASIC dealers, CARDS (double deck) and 3HAND (cutthroat), card for card.

Those programs stop after 1,000 numbers, which now and then leaves a card undealt. This one draws until the deck is
whole.
"""

import re
import struct
import unicodedata
from collections.abc import Iterator

from cardcore.cards import Card, Cards
from cardcore.game import Refusal, Unreadable
from cardcore.pinochle.variants import Variant

LARGEST_SEED = 9_999_999
"""BASIC keeps the seed in single precision, which holds seven digits."""

_SEED_RULE = "A classic seed is a whole number of up to seven digits, such as 42."
_STATES = 2**24

# Each program's ranks within a suit, and what it multiplies RND by.
_PROGRAMS = {Variant.DOUBLE_DECK: ("TJQKA", 90), Variant.CUTTHROAT: ("9TJQKA", 50)}


def read_seed(text: str) -> int:
    """The seed as someone typed or pasted it. Like BASIC, this ignores blanks."""
    plain = re.sub(r"[\s`'\"‘’“”]", "", unicodedata.normalize("NFKC", text))
    number = re.fullmatch(r"([-+]?)0*([0-9]{1,7})", re.sub("[−–]", "-", plain))
    if not number:
        raise Unreadable(_SEED_RULE)
    return int(number[1] + number[2])


def _randomize(seed: int) -> int:
    """RANDOMIZE folds the seed's 32 bits, in Microsoft Binary Format, into 16."""
    ieee = int.from_bytes(struct.pack(">f", abs(seed)))
    bits = ((ieee >> 23) + 2) << 24 | (seed < 0) << 23 | ieee & 0x7FFFFF if seed else 0
    return (3302861 + 4455680 * (bits >> 16 ^ bits & 0xFFFF)) % _STATES


def _numbers(seed: int, scale: int) -> Iterator[int]:
    """INT(RND * scale), again and again."""
    state = _randomize(seed)
    while True:
        state = (214013 * state + 2531011) % _STATES
        # Rounding to single precision lifts a few products to the next whole number.
        yield int(struct.unpack("f", struct.pack("f", state / _STATES * scale))[0])


def classic_deal(variant: Variant, seed: int) -> Cards:
    """The cards, arranged so that `variant.hands` gives each seat the BASIC program's hand in the order dealt."""
    if variant not in _PROGRAMS:
        raise Refusal("The classic dealer deals double deck and cutthroat, but not single deck.")
    if abs(seed) > LARGEST_SEED:
        raise Refusal(_SEED_RULE)
    ranks, scale = _PROGRAMS[variant]
    names = [Card(rank + suit) for suit in "HCDS" for rank in ranks]
    size, numbers = len(variant.deck), _numbers(seed, scale)
    drawn: dict[int, Card] = {}
    while len(drawn) < size:
        if 1 <= (number := next(numbers)) <= size:
            drawn.setdefault(number, names[(number - 1) % len(names)])
    dealt = tuple(drawn.values())
    if variant is Variant.CUTTHROAT:
        return dealt
    (north, south, east, west), _ = variant.hands(dealt)
    return north + east + south + west
