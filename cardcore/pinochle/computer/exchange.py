"""Burying and passing."""

from itertools import combinations

from cardcore.cards import Card, Cards, Rank, Suit, without
from cardcore.pinochle.computer.value import PINOCHLE, trick_points
from cardcore.pinochle.game import PinochleView
from cardcore.pinochle.meld import count_meld
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.scoring import counters
from cardcore.pinochle.variants import RANKS, Variant

CANDIDATES = 9
"""The declarer tries every way to part with cards from among this many."""


def cards_to_give(view: PinochleView) -> Cards:
    assert view.bid
    assert view.bid.trump
    assert view.exchange
    hand, trump, count = tuple(sorted(view.hand)), view.bid.trump, view.exchange.count
    if view.seat == view.bid.seat:
        return best_discard(hand, trump, count, view.rules)[1]
    return _for_declarer(hand, trump, count, view.rules)


def best_discard(hand: Cards, trump: Suit, count: int, rules: Rules) -> tuple[float, Cards]:
    """What the declarer's hand is worth at best, and the cards to part with."""

    def left_with(gone: Cards) -> float:
        kept = without(hand, gone)
        value = count_meld(kept, trump, rules).total + trick_points(kept, trump, rules)
        if rules.variant is Variant.CUTTHROAT:
            return value + counters(gone)
        # Kings and queens often find a mate in partner's hand.
        return value + sum(0.4 for card in gone if card.rank in (Rank.KING, Rank.QUEEN))

    spare = sorted(sorted(hand, key=lambda card: -left_with((card,)))[:CANDIDATES])
    return max((left_with(gone), gone) for gone in dict.fromkeys(combinations(spare, count)))


def _for_declarer(hand: Cards, trump: Suit, count: int, rules: Rules) -> Cards:
    """Trumps first, different ones for the sake of a run; then aces."""
    sent: list[Card] = []

    def use(card: Card) -> float:
        kept = without(hand, sent)
        lost = count_meld(kept, trump, rules).total - count_meld(without(kept, [card]), trump, rules).total
        if card.suit is trump:
            wanted = 5.0 if card.rank is Rank.NINE else 9 if card in sent else 14
        elif card.rank is Rank.ACE:
            wanted = 6 if card in sent else 7
        else:
            wanted = 1.5 * (card in PINOCHLE) - 0.5 * (card.rank in (Rank.KING, Rank.QUEEN))
        return wanted - 0.1 * RANKS.index(card.rank) - lost * (0.4 if card.suit is trump else 0.8)

    for _ in range(count):
        sent.append(max(without(hand, sent), key=use))
    return tuple(sent)
