import io
from itertools import combinations

import pytest
from PIL import Image

from bot.screens.pictures.draw import draw
from bot.screens.pictures.layout import WIDTH, arrange, style_of
from bot.screens.pictures.palette import GOLD
from bot.screens.pictures.panels import Baize, Grid, Spot
from bot.screens.pictures.picture import LONGEST_ALT, Label, Picture
from cardcore.cards import Card

LONG = Label("Wilhelmina Wolfeschlegelsteinhausen (led)")


def grid(*rows, total=False):
    return Grid(tuple(tuple(map(Label, row.split("|"))) for row in rows), total)


def has_gold(panel):
    return GOLD in {colour for _, colour in Image.open(io.BytesIO(draw(Picture((panel,))))).convert("RGB").getcolors()}


def check_laid_out(panel):
    band = arrange(panel, style_of(Picture((panel,)), False))
    boxes = [(x, y, x + sprite.width, y + sprite.height) for sprite, x, y in band.sprites if sprite.width]
    assert all(
        left >= 0 and top >= 0 and right <= WIDTH and bottom <= band.height for left, top, right, bottom in boxes
    )
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    return band


@pytest.mark.parametrize(("seats", "winner"), [(seats, winner) for seats in range(2, 6) for winner in range(seats)])
def test_a_trick_is_compact_and_nothing_overlaps(seats, winner):
    spots = tuple(Spot(LONG, Card("TH"), winning=seat == winner) for seat in range(seats))
    assert check_laid_out(Baize(spots, LONG)).height <= 330


@pytest.mark.parametrize("seats", [1, 6])
def test_a_table_has_two_to_five_spots(seats):
    with pytest.raises(ValueError, match="2 to 5"):
        Baize((Spot(LONG),) * seats)


def test_gold_marks_the_turn_the_winner_and_the_total():
    blank = Label("")
    assert not has_gold(Baize((Spot(blank), Spot(blank, Card("AS")))))
    assert has_gold(Baize((Spot(blank, to_play=True), Spot(blank))))
    assert has_gold(Baize((Spot(blank), Spot(blank, Card("AS"), winning=True))))
    assert not has_gold(grid("We", "1"))
    assert has_gold(grid("We", "1", total=True))


def test_a_trick_in_words():
    spots = (Spot(Label("Sam"), to_play=True), Spot(Label("Al")), Spot(Label("Ruth"), Card("KH"), winning=True))
    assert Picture((Baize(spots, Label("Trump ♠")),)).alt == (
        "Trump spades. Sam: to play; Al: no card; Ruth: king of hearts (winning)."
    )


@pytest.mark.parametrize("rows", [(), ("We|They",), ("W|N|E|S", "|1♠|Pass", "2NT"), ("|".join([LONG.text] * 6),) * 3])
def test_a_grid_fits(rows):
    band = check_laid_out(grid(*rows, total=True))
    assert bool(band.height) == bool(rows)


def test_a_grid_in_words_names_each_column():
    sheet = grid("Deal|Bid|We|They", "1|52♥|60|-5", "Total||60|-5", total=True)
    assert Picture((sheet,)).alt == "Deal 1, Bid 52 hearts, We 60, They -5; Total, We 60, They -5."


def test_a_long_sheet_in_words_keeps_its_total():
    alt = Picture((grid("Deal|We|They", *(f"{deal}|60|55" for deal in range(200)), "Total|7|8", total=True),)).alt
    assert len(alt) <= LONGEST_ALT
    assert alt.endswith("199, 60, 55; Total, 7, 8.")
