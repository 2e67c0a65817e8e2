import math
from collections import Counter

import pytest

from cardcore.bridge.board import shape
from cardcore.cards import DECK, cards
from cardcore.dealt import split
from cardcore.pinochle.variants import Variant
from cardcore.shuffle import as_key, fingerprint, key_from_seed, shuffled

KEY = "a97496bd5b781970e9085559097f8667f7702d6b6aa182e49bd866a1cc939c2e"


def shuffles(deck, count):
    return [shuffled(deck, key_from_seed("fairness", deal)) for deal in range(count)]


@pytest.fixture(scope="module")
def bridge_deals():
    return shuffles(DECK, 20_000)


def test_a_seed_deals_these_cards_for_ever():
    assert key_from_seed("card night") == KEY
    assert shuffled(DECK, KEY) == cards(
        "JH 2H 4S AH TC 7H KC 8D TH 2S KD 3C 6C 6D 6S AC 3S KH 9C TS KS 5C 5S TD 4D JC "
        "AS QD 2D 8H 5H 8C 7C 5D JS QS QC 3H 7D 8S 7S 3D 6H 2C 9S 9H JD 9D 4C QH 4H AD"
    )
    assert fingerprint(KEY, shuffled(DECK, KEY)) == "bd68-1912-8ae7-bfa6"


def test_a_copied_key_deals_its_own_cards_first():
    assert key_from_seed(f" `{KEY[:32].upper()} {KEY[32:]}` ") == KEY
    assert key_from_seed(KEY, 1) != KEY
    assert as_key(KEY[1:]) is None


def test_the_fingerprint_changes_with_key_or_cards():
    assert len({fingerprint(KEY, DECK), fingerprint(KEY, DECK[::-1]), fingerprint(KEY[::-1], DECK)}) == 3


def strays(deals):
    """Standard deviations by which the chi-squared of card against position lies from its mean."""
    size, expected = len(deals[0]), len(deals) / len(deals[0])
    columns = [Counter(column) for column in zip(*deals, strict=True)]
    chi_squared = sum((column[card] - expected) ** 2 / expected for column in columns for card in deals[0])
    freedom = (size - 1) ** 2
    return abs(chi_squared * (size - 1) / size - freedom) / math.sqrt(2 * freedom)


def test_every_card_is_as_likely_in_every_position(bridge_deals):
    assert strays(bridge_deals) < 4


def test_so_is_each_of_a_double_decks_eighty():
    assert strays(shuffles(range(len(Variant.DOUBLE_DECK.deck)), 8_000)) < 4


def test_the_measure_notices_one_stacked_deck_in_a_hundred(bridge_deals):
    assert strays(bridge_deals[200:] + [DECK] * 200) > 4


def test_bridge_shapes_are_as_common_as_theory_says(bridge_deals):
    shapes = Counter(tuple(sorted(shape(hand))) for dealt in bridge_deals for hand in split(dealt, 4, 13)[0])
    for lengths, percent in {(2, 3, 4, 4): 21.55, (2, 3, 3, 5): 15.52, (1, 3, 4, 5): 12.93}.items():
        assert 100 * shapes[lengths] / shapes.total() == pytest.approx(percent, abs=0.5)
