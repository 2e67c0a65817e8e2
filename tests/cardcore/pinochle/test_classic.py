from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcore.game import Refusal
from cardcore.pinochle.classic import LARGEST_SEED, _randomize, classic_deal, read_seed
from cardcore.pinochle.variants import Variant

LINES = Path(__file__).with_name("classic_deals.txt").read_text().splitlines()
BASIC_HANDS = [line.split() for line in LINES if not line.startswith("#")]
CLASSIC = [Variant.DOUBLE_DECK, Variant.CUTTHROAT]


@pytest.mark.parametrize("known", BASIC_HANDS, ids=lambda known: " ".join(known[:3]))
def test_repeats_the_basic_programs_card_for_card(known):
    name, seed, seat, *hand = known
    variant = Variant(name)
    hands, box = variant.hands(classic_deal(variant, int(seed)))
    assert list(box if seat == "Box" else hands[variant.seats.index(seat)]) == hand


@pytest.mark.parametrize(("seed", "folded"), [(0, 0), (1, 0x8100), (-5, 0x83A0), (40000, 0xD01C)])
def test_seeds_fold_as_in_basic(seed, folded):
    assert _randomize(seed) == (3302861 + 4455680 * folded) % 2**24


@given(st.sampled_from(CLASSIC), st.integers(-LARGEST_SEED, LARGEST_SEED))
def test_every_deal_is_a_whole_deck(variant, seed):
    assert sorted(classic_deal(variant, seed)) == sorted(variant.deck)


@pytest.mark.parametrize(
    ("text", "seed"),
    [(" 42 ", 42), ("+4 2", 42), ("“42”", 42), ("４２", 42), ("−5", -5), ("000000007", 7), ("-9999999", -9999999)],
)
def test_reads_seeds_as_typed(text, seed):
    assert read_seed(text) == seed


@pytest.mark.parametrize("text", ["", "-", "abc", "12abc", "3.5", "1e2", "1,234", "1_0", "10000000", "9" * 5000])
def test_refuses_other_seeds(text):
    with pytest.raises(Refusal, match="whole number of up to seven digits"):
        read_seed(text)


def test_refuses_what_the_programs_never_dealt():
    with pytest.raises(Refusal, match="not single deck"):
        classic_deal(Variant.SINGLE_DECK, 1)
    with pytest.raises(Refusal, match="seven digits"):
        classic_deal(Variant.CUTTHROAT, LARGEST_SEED + 1)
