import random
import statistics

import pytest

from cardcore.cards import Suit, cards
from cardcore.pinochle.house import House, house_rules
from cardcore.pinochle.meld import count_meld
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import Variant

RUN = "AS TS KS QS JS "


@pytest.mark.parametrize(
    ("hand", "house", "total"),
    [
        (RUN + "KS", {}, 15),
        (RUN + "KS QS 9S 9S", {}, 21),
        (RUN * 3, {}, 225),
        (RUN + "KH QH KC QC KD QD", {}, 35),
        ("KS QS KH QH KC QC KD QD", {}, 24),
        ("AH TH KH QH JH TS TC TD", {}, 2),
        ("QS QH QC QD " * 4, {}, 120),
        ("QS JD " * 4, {}, 90),
        (RUN, {"run": 25}, 25),
        ("QS JD", {"pinochle": 15}, 15),
        ("QS JD " * 3, {"triple_pinochle": 90}, 90),
        ("KS QS " * 2, {"double_royal_marriage": 30}, 30),
        (RUN + "KS", {"spare_royals": True}, 19),
        (RUN + "KS QS", {"spare_royals": True}, 23),
        ("KS KS QS", {"spare_royals": True}, 4),
        (RUN * 2, {"bonus_for_doubles": False}, 30),
        ("AS AH AC AD QS JD " * 2, {"bonus_for_doubles": False}, 28),
        (RUN, {"scale": 10}, 15),
    ],
)
def test_meld_with_spades_as_trump(hand, house, total):
    assert count_meld(cards(hand), Suit.SPADES, Rules(**house)).total == total


def test_a_card_in_several_melds_is_laid_down_once():
    meld = count_meld(cards(RUN + "KS QS JD AH"), Suit.SPADES, Rules())
    assert sorted(meld.cards) == sorted(cards(RUN + "KS QS JD"))


@pytest.mark.parametrize(
    ("variant", "exact"), [(Variant.DOUBLE_DECK, 16.749), (Variant.CUTTHROAT, 6.874), (Variant.SINGLE_DECK, 4.071)]
)
def test_mean_meld_is_the_exact_figure(variant, exact):
    chance, deck, rules = random.Random(1), variant.deck, Rules.standard(variant)
    totals = [count_meld(chance.sample(deck, variant.each), Suit.HEARTS, rules).total for _ in range(20_000)]
    assert statistics.fmean(totals) == pytest.approx(exact, abs=3 * statistics.stdev(totals) / len(totals) ** 0.5)


@pytest.mark.parametrize("variant", Variant)
def test_every_standard_rule_is_among_those_offered(variant):
    rules = Rules.standard(variant)
    assert all(getattr(rules, rule.field) in rule.values for rule in house_rules(rules))


def test_house_rules_are_kept_by_variant():
    house = House().keeping(Rules(run=25)).keeping(Rules(run=16))
    assert house.changed == (house.rules,) == (Rules(run=16),)
    assert House(Variant.CUTTHROAT, house.changed).rules == Rules.standard(Variant.CUTTHROAT)
