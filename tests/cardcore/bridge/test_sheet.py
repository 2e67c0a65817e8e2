import pytest

from cardcore.bridge.board import dealer_of
from cardcore.bridge.contract import Result
from cardcore.bridge.notation import read_result
from cardcore.bridge.sheet import BOARDS_KEPT, Entry, Scoring, Sheet


def played(scoring, results):
    sheet = Sheet()
    for number, text in enumerate(results):
        typed = read_result(text)
        entry = Entry(number, sheet.board, dealer_of(sheet.board), scoring.vulnerable(sheet.board))
        sheet = sheet.scoring(entry, Result(typed.contract, typed.declarer, typed.tricks), scoring).turned()
    return sheet


@pytest.mark.parametrize(
    ("results", "points"),
    [
        (["2S by N", "2C by E +1", "2D by S"], [(60, 0), (0, 60), (540, 0)]),
        (["2S by N", "4H by E", "2D by S"], [(60, 0), (0, 620), (40, 0)]),  # their game wipes our part-score
        (["2S by N -1", "1C by E", "1C by N", "1C by S", "3C by N"], [(0, 50), (0, 20), (20, 0), (120, 0), (60, 0)]),
        (["2SX by N +1", "6NT by W"], [(570, 0), (0, 1440)]),
    ],
)
def test_chicago(results, points):
    assert [entry.points for entry in played(Scoring.CHICAGO, results).entries] == points


def test_a_long_sheet_brings_its_oldest_boards_forward():
    sheet = played(Scoring.DUPLICATE, ["1C by N"] * 100)
    assert len(sheet.entries) == BOARDS_KEPT
    assert sheet.totals == (7000, 0)
