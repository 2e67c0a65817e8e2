from dataclasses import replace

import pytest

from cardcore.pinochle.bidding import Bid
from cardcore.pinochle.rules import GoingOut, Minimums, Rules
from cardcore.pinochle.scoring import Entry, Result, Standing, needed, played_out, short_of_meld, unplayed
from cardcore.pinochle.variants import Variant

DOUBLE, CUTTHROAT, SINGLE = map(Rules.standard, Variant)
MUST_BID, RAISED = Rules(going_out=GoingOut.MUST_BID), Rules(going_out=GoingOut.RAISE_TARGET)


@pytest.mark.parametrize(
    ("rules", "amount", "melds", "taken", "points"),
    [
        (DOUBLE, 50, (10, 10, 10, 10), (30, 20), (50, 40)),
        (DOUBLE, 51, (10, 10, 10, 10), (30, 20), (-51, 40)),
        (DOUBLE, 50, (150, 19, 0, 0), (19, 31), (-50, 31)),
        (DOUBLE, 50, (20, 90, 0, 0), (31, 19), (51, 0)),
        (Rules(minimums=Minimums.NONE), 50, (10, 8, 0, 0), (50, None), (60, 8)),
        (CUTTHROAT, 20, (4, 6, 8), (25, 0, None), (29, 6, 0)),
        (CUTTHROAT, 20, (40, 6, 8), (None, 12, 10), (-20, 18, 18)),
        (SINGLE, 25, (4, 6, 0, 2), (25, 0), (29, 0)),
        (SINGLE, 25, (4, 6, 0, 2), (24, 1), (28, 9)),
        (SINGLE, 25, (40, 6, 0, 2), (0, 25), (-25, 33)),
    ],
)
def test_minimums_and_sets(rules, amount, melds, taken, points):
    entry = played_out(
        1, Bid(0, amount), melds, [each or 0 for each in taken], [each is not None for each in taken], rules
    )
    assert (entry.points, entry.result) == (points, Result.MADE if points[0] > 0 else Result.SET)


def test_what_the_bidders_need():
    assert [needed(Bid(1, 55), (0, meld, 0, 4), DOUBLE) for meld in (20, 100)] == [31, 20]
    assert [short_of_meld(Bid(1, 55), (40, meld, 0, 4), DOUBLE) for meld in (15, 16)] == [True, False]


@pytest.mark.parametrize(("meld", "scored"), [(19, 0), (20, 20)])
def test_opponents_of_an_unplayed_hand_score_meld_that_counts(meld, scored):
    assert unplayed(1, Result.CONCEDED, Bid(2, 52), (30, meld, 0, 0), DOUBLE).points == (-52, scored)


def standing(rules, totals, result=Result.MADE):
    return Standing.opening(rules).after(Entry(1, result, totals, Bid(0, 50)), rules)


@pytest.mark.parametrize(
    ("rules", "totals", "result", "winner"),
    [
        (DOUBLE, (499, 499), Result.MADE, None),
        (DOUBLE, (500, 0), Result.MADE, 0),
        (DOUBLE, (60, 500), Result.MADE, 1),
        (DOUBLE, (-50, 500), Result.SET, 1),
        (DOUBLE, (500, 600), Result.MADE, 0),
        (CUTTHROAT, (100, 130, 130), Result.MADE, 0),
        (CUTTHROAT, (99, 100, 101), Result.MADE, 2),
        (CUTTHROAT, (99, 104, 104), Result.MADE, None),
        (MUST_BID, (60, 600), Result.MADE, None),
        (MUST_BID, (510, 0), Result.SET, None),
        (MUST_BID, (500, 600), Result.MADE, 0),
        (RAISED, (500, 499), Result.MADE, 0),
        (RAISED, (510, 500), Result.MADE, None),
        (RAISED, (510, 525), Result.MADE, 1),
    ],
)
def test_going_out(rules, totals, result, winner):
    assert standing(rules, totals, result).winner == winner


def test_a_cutthroat_tie_is_settled_by_the_next_hand():
    tied = standing(CUTTHROAT, (50, 104, 104))
    assert tied.after(Entry(2, Result.SET, (-20, 9, 8), Bid(0, 20)), CUTTHROAT).winner == 1
    assert standing(replace(CUTTHROAT, target=50), (50, 104, 104)).winner == 0


def test_corrected_totals_do_not_raise_the_target():
    mistaken = standing(RAISED, (510, 500))
    assert mistaken.target(RAISED) == 525
    assert mistaken.after(Entry(1, Result.CORRECTION, (0, -100)), RAISED).winner == 0
