"""Counting meld."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from cardcore.cards import SUITS_SHOWN, Card, Cards, Rank, Suit, cards
from cardcore.game import Refusal
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import RANKS, Variant

_TIMES = ("", "double ", "triple ", "quadruple ")
_RUNS = {suit: tuple(Card(rank + suit) for rank in RANKS[:5]) for suit in Suit}
_AROUNDS = tuple(
    (f"{rank.word}s around", tuple(Card(rank + suit) for suit in SUITS_SHOWN), (each, 10 * each, 15 * each, 20 * each))
    for rank, each in ((Rank.ACE, 10), (Rank.KING, 8), (Rank.QUEEN, 6), (Rank.JACK, 4))
)
_PINOCHLE = cards("QS JD")
_MARRIAGES = {suit: _RUNS[suit][2:4] for suit in SUITS_SHOWN}


@dataclass(frozen=True)
class Item:
    name: str
    cards: Cards
    points: int


@dataclass(frozen=True)
class Meld:
    items: tuple[Item, ...]

    @property
    def total(self) -> int:
        return sum(item.points for item in self.items)

    @property
    def cards(self) -> Cards:
        """What is laid on the table. A card that serves in several melds is there once."""
        shown: Counter[Card] = Counter()
        class_a = Counter(
            card for item in self.items if not item.name.endswith(("around", "pinochle")) for card in item.cards
        )
        for item in self.items:
            shown |= Counter(item.cards)
        return tuple((shown | class_a).elements())


def marriages(hand: Iterable[Card]) -> tuple[Suit, ...]:
    held = set(hand)
    return tuple(suit for suit, couple in _MARRIAGES.items() if held.issuperset(couple))


def count_meld(hand: Iterable[Card], trump: Suit | None, rules: Rules) -> Meld:
    held, items = Counter(hand), []

    def meld(name: str, needed: Cards, values: tuple[int, ...], used: int = 0) -> int:
        times = min([held.get(card, 0) for card in needed]) - used
        if times > 0:
            points = values[times - 1] if rules.bonus_for_doubles else values[0] * times
            items.append(Item(_TIMES[times - 1] + name, needed * times, points))
        return times

    if trump:
        runs = meld("run", _RUNS[trump], (rules.run, 150, 225, 300))
        if runs and rules.spare_royals:
            items += [Item(f"spare {card.rank.word}", (card,), 4) for card in _MARRIAGES[trump] if held[card] > runs]
        else:
            double = rules.double_royal_marriage
            meld("royal marriage", _MARRIAGES[trump], (4, double, double + 4, double + 8), used=runs)
        meld("dix", (Card(Rank.NINE + trump),), (1, 2))
    for name, around, values in _AROUNDS:
        meld(name, around, values)
    meld("pinochle", _PINOCHLE, (rules.pinochle, 30, rules.triple_pinochle, rules.triple_pinochle + 30))
    for suit, couple in _MARRIAGES.items():
        if suit is not trump:
            meld(f"{suit.word[:-1]} marriage", couple, (2, 4, 6, 8))
    return Meld(tuple(items))


def check_held(hand: Cards, variant: Variant) -> None:
    """Refuses cards that no one hand of this variant could hold. A part of a hand is fine."""
    deck, name = Counter(variant.deck), variant.label.lower()
    for card, copies in Counter(hand).items():
        if card not in deck:
            raise Refusal(f"There is no {card.words} in {name} Pinochle.")
        if copies > deck[card]:
            raise Refusal(f"That has the {card.words} {copies} times, and {name} Pinochle has only {deck[card]}.")
    most = variant.each + (3 if variant is Variant.CUTTHROAT else 4)
    if len(hand) > most:
        raise Refusal(f"That is {len(hand)} cards. With the box or a pass, a {name} hand has at most {most}.")
