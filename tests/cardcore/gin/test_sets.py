import random
from itertools import combinations

import pytest

from cardcore.cards import DECK, cards, without
from cardcore.gin.order import Order, arranged
from cardcore.gin.sets import BIT, SETS, gin_sets, mask, winning_discards


@pytest.fixture(scope="module")
def gin_hands():
    threes = [bits for bits in SETS if bits.bit_count() == 3]
    sixes = {one | other for one, other in combinations(threes, 2) if not one & other}
    return {six | four for four in SETS if four.bit_count() == 4 for six in sixes if not six & four}


def test_there_are_159_428_gin_hands(gin_hands):
    assert len(gin_hands) == 159_428


def test_gin_hands_and_their_near_misses_are_told_apart(gin_hands):
    chance = random.Random(1)
    for bits in chance.sample(sorted(gin_hands), 1500):
        hand = tuple(card for card in DECK if bits & BIT[card])
        sets = gin_sets(hand)
        assert sorted(map(len, sets)) == [3, 3, 4]
        assert sorted(sum(sets, ())) == sorted(hand)
        eleven = (*hand, chance.choice(without(DECK, hand)))
        winners = tuple(card for card in eleven if mask(eleven) ^ BIT[card] in gin_hands)
        assert winning_discards(eleven) == winners
        assert tuple(card for card in eleven if gin_sets(without(eleven, [card]))) == winners


@pytest.mark.parametrize(
    "hand",
    [
        "KC AC 2C 5D 5H 5S 7H 8H 9H TH",
        "QC KC AC 2C 3C 7C 7D 7H 7S 9H",
        "2C 3C 4C 5C 6C 8H 9H TH JH QH",
        "4C 4D 4H 4S 5C 5D 5H 5S 6C 6D",
        "QC KC AD 5D 5H 5S 7H 8H 9H TH",
        "8C 8D 8H 3C 3D 3S TC TD TH TS 2C",
    ],
)
def test_not_gin(hand):
    assert gin_sets(cards(hand)) == ()


def test_sets_are_shown_lowest_first_with_the_ace_at_its_end():
    sets = gin_sets(cards("AC KC QC 3D 2D AD 7S 7H 7D 7C"))
    assert sets == (cards("AD 2D 3D"), cards("7C 7D 7H 7S"), cards("QC KC AC"))


@pytest.mark.parametrize(
    ("order", "sorted_hand"),
    [(Order.SUIT, "2S KS AH 2D"), (Order.ACES_LOW, "AH 2S 2D KS"), (Order.ACES_HIGH, "2S 2D KS AH")],
)
def test_orders(order, sorted_hand):
    assert arranged(cards("2D KS AH 2S"), order) == cards(sorted_hand)
