import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcore.bridge.auction import BIDS, CALLS, Auction
from cardcore.game import IllegalMove, Unreadable

NORTH, EAST, SOUTH, WEST = range(4)


def auction(calls, dealer=NORTH):
    so_far = Auction(dealer)
    for call in calls.split():
        so_far = so_far.after("Pass" if call == "P" else call)
    return so_far


@pytest.mark.parametrize(
    ("calls", "dealer", "contract", "declarer"),
    [
        ("1D X 2D P P P", NORTH, "2D", NORTH),
        ("1D X XX 1S P P P", NORTH, "1S", WEST),
        ("1H P 4H X P P P", EAST, "4HX", EAST),
        ("1NT P P X XX P P P", WEST, "1NTXX", WEST),
        ("1C P 1S P 4S P P P", NORTH, "4S", SOUTH),
        ("1S 2S P 4S P P P", NORTH, "4S", EAST),
        ("P P P 1C P P P", SOUTH, "1C", EAST),
    ],
)
def test_contract_and_declarer(calls, dealer, contract, declarer):
    done = auction(calls, dealer)
    assert (done.over, str(done.contract), done.declarer, done.legal_calls) == (True, contract, declarer, ())


def test_it_takes_four_passes_to_pass_a_board_out():
    assert not auction("P P P").over
    done = auction("P P P P")
    assert (done.over, done.contract, done.declarer) == (True, None, None)


@pytest.mark.parametrize(
    ("calls", "reason"),
    [
        ("X", "Nobody has bid"),
        ("1S 1H", "higher than 1♠"),
        ("1S 1S", "higher than 1♠"),
        ("1S P X", "opponent's bid"),
        ("1S X P X", "only once"),
        ("1S XX", "opponent's double"),
        ("1S X P XX", "opponent's double"),
        ("1S X XX X", "only once"),
        ("1S P P P P", "over"),
    ],
)
def test_an_illegal_call_is_refused_with_the_reason(calls, reason):
    with pytest.raises(IllegalMove, match=reason):
        auction(calls)


def test_what_is_no_call_is_unreadable():
    with pytest.raises(Unreadable):
        auction("8C")


@settings(max_examples=15)
@given(st.integers(0, 3), st.randoms(use_true_random=False))
def test_exactly_the_calls_offered_are_accepted(dealer, chance):
    so_far = Auction(dealer)
    while not so_far.over:
        legal = so_far.legal_calls
        for call in set(CALLS) - set(legal):
            with pytest.raises(IllegalMove):
                so_far.after(call)
        so_far = so_far.after(chance.choice(legal[:5]))
    if bidders := [so_far.caller(place) for place, call in enumerate(so_far.calls) if call in BIDS]:
        assert so_far.declarer % 2 == bidders[-1] % 2
