"""Hands as bit masks, for speed. The bits run by rank, so the highest bit is the dearest card."""

from collections.abc import Iterable, Iterator

from cardcore.cards import DECK, Card
from cardcore.gin.melds import MELDS, POINTS, points

BY_RANK = sorted(DECK, key=lambda card: (card.rank.low, card.suit))
PLACE = {card: place for place, card in enumerate(BY_RANK)}
WORTH = [POINTS[card] for card in BY_RANK]
ALL = (1 << len(DECK)) - 1
ONE_SUIT = ALL // 15

Melded = tuple[int, int]
"""The points and the bits of some melded cards."""


def bits_of(cards: Iterable[Card]) -> int:
    return sum(1 << PLACE[card] for card in cards)


def places(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def total(bits: int) -> int:
    return sum(WORTH[place] for place in places(bits))


def dearest(bits: int) -> int:
    return WORTH[bits.bit_length() - 1] if bits else 0


# A longer run is two shorter ones.
_MELDS = [(points(meld), bits_of(meld)) for meld in MELDS.values() if len(meld) <= 5]
MELDS_WITH = [[meld for meld in _MELDS if meld[1] >> place & 1] for place in range(len(DECK))]
_MELDS_FROM = [[meld for meld in melds if meld[1] & -meld[1] == 1 << place] for place, melds in enumerate(MELDS_WITH)]
PARTNERS = [
    [tuple(places(bits ^ 1 << place)) for _, bits in melds if bits.bit_count() == 3]
    for place, melds in enumerate(MELDS_WITH)
]
"""For each card, the pairs that meld with it."""


def _ranks_held(hand: int) -> tuple[int, int]:
    """All four cards of each rank that is held at least twice, and at least three times."""
    a, b, c, d = (hand >> suit & ONE_SUIT for suit in range(4))
    return 15 * (a & b | c & d | (a | b) & (c | d)), 15 * (a & b & (c | d) | c & d & (a | b))


def layouts(hand: int) -> list[Melded]:
    """Every way to meld some of the cards, the best first."""
    found = [(0, 0)]
    for place in places(hand & (hand >> 4 & hand >> 8 | _ranks_held(hand)[1])):
        for worth, meld in _MELDS_FROM[place]:
            if meld & hand == meld:
                found += [(so_far + worth, used | meld) for so_far, used in found if not used & meld]
    return sorted(found, reverse=True)


def best_without(found: list[Melded], thrown: int) -> Melded:
    return next(melded for melded in found if not melded[1] & thrown)


def deadwood_left(hand: int) -> dict[int, int]:
    """By the place of each discard."""
    found, whole = layouts(hand), total(hand)
    return {place: whole - WORTH[place] - best_without(found, 1 << place)[0] for place in places(hand)}


def melding_cards(hand: int) -> int:
    """The cards that make a meld with two of these."""
    return hand << 4 & hand << 8 | hand >> 4 & hand >> 8 | hand << 4 & hand >> 4 | _ranks_held(hand)[0]


def extensions(melded: int) -> int:
    runs = melded & melded >> 4 & melded >> 8
    return (runs >> 4 | runs << 12 | _ranks_held(melded)[1]) & ~melded & ALL
