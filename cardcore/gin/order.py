"""The ways that a player may sort a Gin hand."""

from collections.abc import Iterable
from enum import StrEnum

from cardcore.cards import SUITS_SHOWN, Card, Cards


class Order(StrEnum):
    SUIT = "suit"
    ACES_LOW = "aces-low"
    ACES_HIGH = "aces-high"


def arranged(hand: Iterable[Card], order: Order) -> Cards:
    """The hand with ranks rising from left to right. Within a suit the ace is low."""

    def place(card: Card) -> tuple[int, int]:
        suit = SUITS_SHOWN.index(card.suit)
        rank = card.rank.high if order == Order.ACES_HIGH else card.rank.low
        return (suit, rank) if order == Order.SUIT else (rank, suit)

    return tuple(sorted(hand, key=place))
