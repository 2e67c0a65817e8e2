"""Which cards form sets, and which hands are gin in Gin 128. Knows nothing of turns."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from cardcore.cards import DECK, Card, Cards, Rank, Suit

HAND_SIZE = 10

RUN_ORDER = (*Rank, Rank.ACE)
"""The ace stands at both ends, and no run turns the corner."""

BIT = {card: 1 << place for place, card in enumerate(DECK)}


def mask(hand: Iterable[Card]) -> int:
    """The cards as one number, a bit each."""
    bits = 0
    for card in hand:
        bits |= BIT[card]
    return bits


def _sets_of(size: int) -> Iterator[Cards]:
    for rank in Rank:
        yield from combinations([Card(rank + suit) for suit in Suit], size)
    for suit in Suit:
        for start in range(len(RUN_ORDER) - size + 1):
            yield tuple(Card(rank + suit) for rank in RUN_ORDER[start : start + size])


SETS = {mask(cards): cards for size in (3, 4) for cards in _sets_of(size)}
"""Every set of three or four, by its mask."""


def layouts(held: int) -> list[tuple[int, tuple[int, ...]]]:
    """Every way to lay out separate sets, at most one of them a four, as (cards used, sets). Laying none counts."""
    found: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    for new in SETS:
        if new & held == new:
            # Threes alone use a multiple of three cards, so a remainder counts the fours.
            found += [
                (used | new, (*sets, new))
                for used, sets in found
                if not used & new and (used | new).bit_count() % 3 < 2
            ]
    return found


def gin_sets(hand: Cards) -> tuple[Cards, ...]:
    """The two sets of three and the set of four, lowest first; none unless the hand is ten cards and gin."""
    if len(hand) == HAND_SIZE:
        for used, sets in layouts(mask(hand)):
            if used.bit_count() == HAND_SIZE:
                return tuple(sorted((SETS[bits] for bits in sets), key=lambda cards: (cards[0].rank.low, cards[0])))
    return ()


def winning_discards(hand: Cards) -> Cards:
    """The cards of an eleven-card hand whose discard leaves gin, in the hand's order."""
    held = mask(hand)
    spare = {held ^ used for used, _ in layouts(held) if used.bit_count() == HAND_SIZE}
    return tuple(card for card in hand if BIT[card] in spare)
