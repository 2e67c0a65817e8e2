"""Suits, ranks and cards. Each is its own short text form: `Card("TH")` is the ten of hearts."""

from collections.abc import Iterable, Sequence
from enum import StrEnum


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    def __init__(self, letter: str) -> None:
        self.symbol = "♣♦♥♠"["CDHS".index(letter)]
        self.word = self.name.lower()


class Rank(StrEnum):
    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "T"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"

    def __init__(self, letter: str) -> None:
        self.low = "A23456789TJQK".index(letter) + 1  # the ace is 1
        self.high = 14 if self.low == 1 else self.low
        self.face = "10" if letter == "T" else letter
        self.word = self.name.lower()


class Card(StrEnum):
    """One of the 52 faces. Decks with several copies repeat the same value."""

    _ignore_ = "text"
    for text in [rank + suit for suit in Suit for rank in Rank]:
        vars()[text] = text

    def __init__(self, text: str) -> None:
        self.rank = Rank(text[0])
        self.suit = Suit(text[1])

    def __repr__(self) -> str:
        return f"Card({self.value!r})"

    @property
    def face(self) -> str:
        """As people write it: `10♥`."""
        return self.rank.face + self.suit.symbol

    @property
    def words(self) -> str:
        return f"{self.rank.word} of {self.suit.word}"


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank + suit) for suit in Suit for rank in Rank)
"""Clubs, diamonds, hearts, spades; ace to king in each."""

SUITS_SHOWN = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
"""Black and red take turns, so that neighbouring suits are hard to mix up."""

ACE_HIGH = tuple(Rank(letter) for letter in "AKQJT98765432")


def cards(text: str) -> Cards:
    """Cards from their exact short forms, as in `cards("AS TH")`. For what people type, see `notation`."""
    return tuple(Card(word) for word in text.split())


def faces(hand: Iterable[Card]) -> str:
    return " ".join(card.face for card in hand)


def by_suit(hand: Iterable[Card], ranks: Sequence[Rank], suits: Sequence[Suit] = SUITS_SHOWN) -> dict[Suit, Cards]:
    """Every suit, void ones too, with its cards in the order of `ranks`."""
    ordered = sorted(hand, key=lambda card: ranks.index(card.rank))
    return {suit: tuple(card for card in ordered if card.suit is suit) for suit in suits}


def without(hand: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """The hand less one copy of each card that is gone."""
    left = list(hand)
    for card in gone:
        left.remove(card)
    return tuple(left)


def with_hand(hands: tuple[Cards, ...], seat: int, hand: Cards) -> tuple[Cards, ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])
