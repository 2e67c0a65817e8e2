import random
from collections import Counter
from functools import cache
from itertools import islice, permutations, product
from math import factorial, prod, sqrt

import pytest

from cardcore.bridge.board import points, shape
from cardcore.bridge.limits import read_limits
from cardcore.bridge.sampling import PointsFirst, ShapesFirst
from cardcore.cards import DECK, Card

OTHER_HANDS = factorial(39) // factorial(13) ** 3


def wanted(text):
    return [hand.wanted for hand in read_limits(text).hands]


def sample(sampler, text, size):
    return list(islice(filter(None, sampler(wanted(text)).tries("sample")), size))


def too_far(chi_square, cells):
    """Beyond the one-in-10,000 point, by Wilson and Hilferty's formula."""
    spread = 2 / (9 * (cells - 1))
    return chi_square > (cells - 1) * (1 - spread + 3.72 * sqrt(spread)) ** 3


@pytest.mark.parametrize(
    ("sampler", "text", "hands"),
    [
        (ShapesFirst, "S 10 points", 59_723_754_816),
        (PointsFirst, "S 10 points", 59_723_754_816),
        (PointsFirst, "W 0 points", 2_310_789_600),
        (ShapesFirst, "E 37 points", 4),
        (ShapesFirst, "N balanced", 66_905_856_160 + 136_852_887_600 + 98_534_079_072),
    ],
)
def test_counts_match_the_known_numbers_of_hands(sampler, text, hands):
    assert sampler(wanted(text)).candidates == hands * OTHER_HANDS


def test_deals_match_an_exact_enumeration():
    """Each seat holds a whole suit, or has swapped one card of it: few enough deals to count one by one."""
    exact = Counter()
    for takes_from in permutations(range(4)):
        for given in product(*[[0] if takes_from[seat] == seat else range(5) for seat in range(4)]):
            held = [10 - given[seat] + given[takes_from[seat]] for seat in range(4)]
            if 8 <= held[0] <= 10 and held[1] >= 10:
                ways = prod(9 for seat in range(4) if given[seat] == 0 and takes_from[seat] != seat)
                exact[held[0], min(held[1], 13), takes_from[0]] += ways
    deals = sample(ShapesFirst, "N 12+ spades, 8-10; E 12+ hearts, 10+; S 12+ diamonds; W 12+ clubs", 3000)
    seen = Counter(
        (points(north), min(points(east), 13), shape(north).index(1) if 1 in shape(north) else 0)
        for north, east, _, _ in deals
    )
    expected = {cell: len(deals) * ways / exact.total() for cell, ways in exact.items()}
    assert seen.keys() <= exact.keys()
    assert not too_far(sum((seen[cell] - due) ** 2 / due for cell, due in expected.items()), len(expected))


LIMITS = "N 6+ points, at most 4 hearts; S 12+ points, at most 3 hearts"
SIZE = 1500
MEASURES = {
    "points": lambda deal: (min(points(deal[0]) // 2, 7), min(points(deal[2]) // 2, 8)),
    "hearts": lambda deal: (max(shape(deal[0])[1], 1), max(shape(deal[2])[1], 1)),
    "a free seat": lambda deal: (min(points(deal[1]) // 3, 4), min(shape(deal[1])[1], 5)),
    "an honour": lambda deal: [Card("AH") in hand for hand in deal].index(True),
    "spot cards": lambda deal: tuple([Card(card) in hand for hand in deal].index(True) for card in ("2H", "TC")),
}


@cache
def by_plain_shuffles():
    chance, deck, deals = random.Random(1), list(DECK), []
    while len(deals) < SIZE:
        chance.shuffle(deck)
        north, _, south, _ = deal = [deck[start : start + 13] for start in range(0, 52, 13)]
        if points(north) >= 6 and shape(north)[1] <= 4 and points(south) >= 12 and shape(south)[1] <= 3:
            deals.append(deal)
    return deals


def measures_that_differ(deals):
    differ = set()
    for name, measure in MEASURES.items():
        ours, plain = Counter(map(measure, deals)), Counter(map(measure, by_plain_shuffles()))
        both = ours + plain
        if too_far(sum((ours[cell] - plain[cell]) ** 2 / both[cell] for cell in both), len(both)):
            differ.add(name)
    return differ


@pytest.mark.parametrize("sampler", [ShapesFirst, PointsFirst])
def test_deals_match_plain_shuffles_that_happen_to_fit(sampler):
    assert measures_that_differ(sample(sampler, LIMITS, SIZE)) == set()


def test_the_comparison_catches_a_sampler_that_keeps_one_hand_and_retries_the_rest():
    chance, deals = random.Random(2), []
    for north, *others in sample(ShapesFirst, "N 6+ points, at most 4 hearts", SIZE):
        rest = [card for hand in others for card in hand]
        while points(rest[:13]) < 12 or shape(rest[:13])[1] > 3:
            chance.shuffle(rest)
        deals.append([north, rest[13:26], rest[:13], rest[26:]])
    assert measures_that_differ(deals) >= {"points", "hearts"}
