"""The public way to Gin's searches, which would take any number of cards on trust."""

from collections import Counter
from collections.abc import Container, Iterable

from cardcore.cards import Card, Cards
from cardcore.game import Refusal
from cardcore.gin import sets
from cardcore.gin.melds import Layout, best_layout
from cardcore.gin.sets import HAND_SIZE
from cardcore.given import given_cards


def held(hand: Iterable[Card], sizes: Container[int], advice: str) -> Cards:
    """Refuses a hand of any other size, with the advice, and one that a single deck cannot hold."""
    cards = given_cards(hand)
    if len(cards) not in sizes:
        raise Refusal(f"That is {len(cards)} card{'' if len(cards) == 1 else 's'}. {advice}")
    for card, copies in Counter(cards).items():
        if copies > 1:
            raise Refusal(f"{card.face} is there more than once, and Gin is played with one deck.")
    return cards


def gin_sets(hand: Iterable[Card]) -> tuple[Cards, ...]:
    """Gin 128: the two sets of three and the set of four in ten cards, or none if they are not gin."""
    return sets.gin_sets(held(hand, [HAND_SIZE], "Give 10 to check for gin."))


def winning_discards(hand: Iterable[Card]) -> Cards:
    """Gin 128: those of eleven cards whose discard leaves gin, in the hand's order."""
    return sets.winning_discards(held(hand, [HAND_SIZE + 1], "Give 11 to find the winning discard."))


def best_melds(hand: Iterable[Card]) -> Layout:
    """Standard Gin Rummy: the melds that leave the least deadwood in up to eleven cards. Nothing is discarded."""
    return best_layout(held(hand, range(HAND_SIZE + 2), "A Gin hand has at most 11."))
