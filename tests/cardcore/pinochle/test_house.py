"""What the list of house rules says is what is counted."""

import re
from dataclasses import replace
from itertools import product

import pytest

from cardcore.cards import Suit, cards
from cardcore.pinochle.house import house_rules
from cardcore.pinochle.meld import count_meld
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import Variant

MELDS = {
    "run": "AH TH KH QH JH",
    "pinochle": "QS JD",
    "triple_pinochle": "QS JD QS JD QS JD",
    "double_royal_marriage": "KH QH KH QH",
}


def every_mix(variant):
    usual = Rules.standard(variant)
    varied = [rule for rule in house_rules(usual) if rule.field in (*MELDS, "scale", "bonus_for_doubles")]
    for values in product(*(rule.values for rule in varied)):
        yield replace(usual, **{rule.field: value for rule, value in zip(varied, values, strict=True)})


def counted(field, rules):
    return count_meld(cards(MELDS[field]), Suit.HEARTS, rules).total


@pytest.mark.parametrize("variant", Variant)
def test_no_figure_in_a_label_contradicts_another_rule(variant):
    for rules in every_mix(variant):
        listed = {rule.field: rule.values for rule in house_rules(rules)}
        for field in MELDS.keys() & listed.keys():
            assert int(listed[field][getattr(rules, field)]) == counted(field, rules) * rules.scale, (field, rules)
        for scale, words in listed["scale"].items():
            assert int(re.search(r"a run is (\d+)", words)[1]) == counted("run", rules) * scale
