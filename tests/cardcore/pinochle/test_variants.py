from collections import Counter

import pytest

from cardcore.pinochle.variants import Variant
from cardcore.shuffle import fingerprint, key_from_seed, shuffled


@pytest.mark.parametrize(
    ("name", "label", "ranks", "copies", "sizes", "in_box"),
    [
        ("double-deck", "Double deck", "ATKQJ", 4, [20] * 4, 0),
        ("cutthroat", "Cutthroat", "ATKQJ9", 2, [15] * 3, 3),
        ("single-deck", "Single deck", "ATKQJ9", 2, [12] * 4, 0),
    ],
)
def test_decks_and_hands(name, label, ranks, copies, sizes, in_box):
    variant = Variant(name)
    hands, box = variant.hands(variant.deck)
    assert variant.label == label
    assert Counter(variant.deck) == {rank + suit: copies for rank in ranks for suit in "CDHS"}
    assert ([len(hand) for hand in hands], len(box)) == (sizes, in_box)
    assert sum(hands, ()) + box == variant.deck


def test_old_keys_still_deal_the_same_cards():
    key = key_from_seed("card night")
    assert fingerprint(key, shuffled(Variant.DOUBLE_DECK.deck, key)) == "263a-769b-0dc9-8c7e"
    assert fingerprint(key, shuffled(Variant.CUTTHROAT.deck, key)) == "217e-d2c0-1f44-78ab"
