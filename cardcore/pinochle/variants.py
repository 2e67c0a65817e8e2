"""The three Pinochle games: their decks, and who gets how many cards."""

from enum import StrEnum

from cardcore.cards import Card, Cards, Rank, Suit
from cardcore.dealt import split

RANKS = (Rank.ACE, Rank.TEN, Rank.KING, Rank.QUEEN, Rank.JACK, Rank.NINE)
"""From high to low."""


class Variant(StrEnum):
    DOUBLE_DECK = "double-deck"
    CUTTHROAT = "cutthroat"
    SINGLE_DECK = "single-deck"

    @property
    def label(self) -> str:
        return self.value.replace("-", " ").capitalize()

    @property
    def deck(self) -> Cards:
        """Before the shuffle. What a key deals depends on this order."""
        ranks, copies = (RANKS[:-1], 4) if self is Variant.DOUBLE_DECK else (RANKS, 2)
        return tuple(Card(rank + suit) for suit in Suit for rank in ranks) * copies

    @property
    def seats(self) -> tuple[str, ...]:
        """Clockwise."""
        return ("Play1", "Play2", "Play3") if self is Variant.CUTTHROAT else ("North", "East", "South", "West")

    @property
    def each(self) -> int:
        """How many cards a seat is dealt."""
        return {Variant.DOUBLE_DECK: 20, Variant.CUTTHROAT: 15, Variant.SINGLE_DECK: 12}[self]

    def hands(self, dealt: Cards) -> tuple[tuple[Cards, ...], Cards]:
        """The hands by seat, and the box, which is empty except in cutthroat."""
        return split(dealt, len(self.seats), self.each)
