import pytest

from cardcore.game import Refusal
from cardcore.pinochle.bidding import Bid, Bidding
from cardcore.pinochle.rules import AllPass, Rules
from cardcore.pinochle.variants import Variant


def called(calls, rules=None):
    bidding = Bidding(rules or Rules(), dealer=3)
    for call in calls.split():
        bidding = bidding.after(bidding.turn, "pass" if call == "-" else f"bid {call}")
    return bidding


def test_steps():
    assert called("").next_bids == (50, 51, 52, 53)
    assert called("58").next_bids == (59, 60, 65, 70)
    assert called("60", Rules.standard(Variant.CUTTHROAT)).next_bids == (61, 62, 63, 64)


@pytest.mark.parametrize(
    ("calls", "reason"),
    [
        ("49", "from 50"),
        ("55 55", "from 56"),
        ("60 60", "from 65"),
        ("61", "steps of 5"),
        ("1000", "to 995"),
        ("995 995", "No bid is higher"),
        ("fifty", "whole number"),
    ],
)
def test_refused_bids(calls, reason):
    with pytest.raises(Refusal, match=reason):
        called(calls)


def test_refusals_are_on_the_scale():
    with pytest.raises(Refusal, match="Above 600, bids go in steps of 50"):
        called("61", Rules(scale=10))


def test_a_pass_is_final():
    assert called("- 50 - 51").turn == 1
    assert called("- 50 - 51 52 -").winner == Bid(1, 52)


def test_all_pass():
    assert called("- - -").winner == Bid(3, 50)
    assert called("- - -", Rules(all_pass=AllPass.STUCK_BELOW)).winner == Bid(3, 49)
    thrown_in = Rules(all_pass=AllPass.THROWN_IN)
    assert called("- - -", thrown_in).turn == 3
    assert called("- - - 50", thrown_in).winner == Bid(3, 50)
    assert (called("- - - -", thrown_in).turn, called("- - - -", thrown_in).winner) == (None, None)
