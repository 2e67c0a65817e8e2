from functools import reduce

from cardcore.gin.tally import Tally
from cardcore.gin.view import Ending, Outcome

VOID = Outcome(None, Ending.DECK_USED_UP)


def after(*hands):
    return reduce(Tally.after, [Outcome(seat, Ending.KNOCK, points=points) for seat, points in hands], Tally())


def test_a_game_runs_to_100():
    assert after((0, 99), (1, 99)).winner is None
    assert after((0, 99), (1, 99), (1, 1)).winner == 1
    assert after((0, 100)).winner == 0


def test_a_void_hand_scores_nothing():
    assert after((1, 7)).after(VOID) == Tally(won=(0, 1), ties=1, points=(0, 7))


def test_final_sheet():
    assert after((0, 60), (1, 12), (0, 45)).final_sheet() == {
        "Points": (105, 12),
        "Game": (100, 0),
        "Boxes": (50, 25),
        "Shutout": (0, 0),
        "Total": (255, 37),
    }


def test_a_void_hand_does_not_spoil_a_shutout():
    sheet = after((1, 60), (1, 45)).after(VOID).final_sheet()
    assert (sheet["Shutout"], sheet["Total"]) == ((0, 100), (0, 355))


def test_gin_128_counts_only_hands():
    tally = Tally(won=(100, 0)).after(Outcome(0, Ending.GIN))
    assert (tally.won, tally.winner) == ((101, 0), None)
