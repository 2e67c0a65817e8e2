"""What a hand is worth: its meld, and weighted sums of what card players look at."""

from collections import Counter
from collections.abc import Mapping

from cardcore.cards import Card, Cards, Suit, cards
from cardcore.pinochle.computer.weights import WEIGHTS
from cardcore.pinochle.meld import count_meld
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import RANKS

Features = dict[str, float]

SUITS = {suit: tuple(Card(rank + suit) for rank in RANKS) for suit in Suit}
"""From the ace down."""
PINOCHLE = cards("QS JD")
MOST_PASSED = 4


def weigh(features: Features, weights: Mapping[str, float]) -> float:
    return sum([amount * weights.get(name, 0) for name, amount in features.items()])


def strength(hand: Cards, trump: Suit) -> Features:
    """What takes tricks."""
    held = Counter(hand)
    ace, ten, king, *_ = trumps = [held.get(card, 0) for card in SUITS[trump]]
    sides = [[held.get(card, 0) for card in SUITS[suit]] for suit in Suit if suit is not trump]
    lengths = sorted(map(sum, sides))
    return {
        "base": 1,
        "trumps": sum(trumps),
        "long trumps": max(0, sum(trumps) - len(hand) // 3 - 1),
        "trump aces": ace,
        "trump tens": ten,
        "trump kings": king,
        "aces": sum(side[0] for side in sides),
        "tens": sum(side[1] for side in sides),
        "backed tens": sum(side[0] * side[1] for side in sides),
        "kings": sum(side[2] for side in sides),
        "shortest": lengths[0],
        "longest": lengths[2],
    }


def prospects(hand: Cards, trump: Suit) -> Features:
    """What takes tricks, and what a few more cards would turn into meld."""
    held = Counter(hand)
    run = SUITS[trump][:5]
    features = strength(hand, trump)
    features[f"run lacks {min(3, sum(card not in held for card in run))}"] = 1
    features[f"aces lack {min(3, sum(suit[0] not in held for suit in SUITS.values()))}"] = 1
    features[f"double pinochle lacks {min(3, sum(max(0, 2 - held[card]) for card in PINOCHLE))}"] = 1
    features["royal marriage"] = run[2] in held and run[3] in held
    features["unmarried"] = sum(held[suit[2]] != held[suit[3]] for suit in SUITS.values())
    features["one short of around"] = sum(sum(suit[i] in held for suit in SUITS.values()) == 3 for i in (2, 3, 4))
    return features


def trick_points(hand: Cards, trump: Suit, rules: Rules) -> float:
    """What the declaring side can expect to take in play, when this is the hand that the declarer keeps."""
    return weigh(strength(hand, trump), WEIGHTS.get(f"{rules.variant} tricks", {}))


def worth(hand: Cards, trump: Suit, rules: Rules) -> float:
    """What the side can expect in all, if this hand as dealt wins the bid."""
    features, share = prospects(hand, trump), rules.cards_passed / MOST_PASSED
    alone, helped = (weigh(features, WEIGHTS.get(f"{rules.variant} passing {n}", {})) for n in (0, MOST_PASSED))
    return count_meld(hand, trump, rules).total + alone + share * (helped - alone)
