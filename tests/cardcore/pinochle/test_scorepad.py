import random
from dataclasses import replace

import pytest

from cardcore.game import Refusal
from cardcore.pinochle.box import Boxed
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.scorepad import Scorepad
from cardcore.pinochle.scoring import Result
from cardcore.pinochle.variants import Variant

DOUBLE, CUTTHROAT, SINGLE = Variant
MELDED = "bid 0 50 H, meld 20 20 5 5"


def dealt(variant, seed=1):
    deck = tuple(random.Random(seed).sample(variant.deck, len(variant.deck)))
    return Scorepad(Boxed(*variant.hands(deck)), Rules.standard(variant), 1)


def after(pad, moves):
    """A bare `give` is made by whoever is due to."""
    for move in filter(None, moves.split(", ")):
        seat = pad.exchange.giver if move == "give" else 0
        pad = pad.play(seat, pad.exchange.legal_moves(seat)[0] if move == "give" else move)
    return pad


@pytest.mark.parametrize(
    ("variant", "moves", "totals"),
    [
        (DOUBLE, f"{MELDED}, tricks 25 25", (50, 50)),
        (DOUBLE, f"{MELDED}, tricks 24 26", (-50, 51)),
        (DOUBLE, f"{MELDED}, conceded", (-50, 25)),
        (DOUBLE, f"{MELDED}, set, undo, bid 1 52 H, tricks 20 30", (45, 55)),
        (DOUBLE, f"{MELDED}, set, adjust 7 -8", (-43, 17)),
        (DOUBLE, f"{MELDED}, set, adjust 7 -8, undo", (-50, 25)),
        (DOUBLE, f"{MELDED}, set, conceded, tricks ? 20", (55, 45)),
        (DOUBLE, f"{MELDED}, tricks 25 25, bid 0 51 H", (-51, 50)),
        (DOUBLE, f"{MELDED}, tricks 25 25, meld 20 30 5 5", (50, 60)),
        (DOUBLE, "bid 1 50 -", (0, -50)),
        (DOUBLE, f"bid 1 50 -, undo, {MELDED}, set", (-50, 25)),
        (DOUBLE, "adjust 500 0, undo", (0, 0)),
        (CUTTHROAT, "bid 0 20 S, give, meld 4 6 8, tricks 25 0 -", (29, 6, 0)),
        (CUTTHROAT, "bid 0 20 S, give, meld 40 6 8, tricks - 12 10", (-20, 18, 18)),
        (SINGLE, "bid 1 25 S, give, give, meld 4 6 0 2, tricks 0 25", (0, 33)),
    ],
)
def test_scoring(variant, moves, totals):
    line = after(dealt(variant), moves).line
    parts = [(0,) * len(totals), line.brought_forward, line.entry and line.entry.points, line.adjustment]
    assert tuple(map(sum, zip(*filter(None, parts), strict=True))) == totals


def test_a_corrected_trump_counts_the_meld_again_from_the_same_cards():
    for seed in range(10):
        right = after(dealt(DOUBLE, seed), "bid 0 50 S")
        assert after(dealt(DOUBLE, seed), f"{MELDED}, set, bid 0 50 S").line.melds == right.line.melds


@pytest.mark.parametrize(
    ("variant", "before", "move", "reason"),
    [
        (DOUBLE, "", "undo", "no score to take off"),
        (DOUBLE, "", "tricks 25 25", "first enter the bid"),
        (DOUBLE, "", "bid 4 50 H", "no such seat"),
        (DOUBLE, "", "bid 0 49 H", "from 50"),
        (DOUBLE, "", "bid 0 62 H", "steps of 5"),
        (DOUBLE, MELDED, "tricks 25 24", "add up to 49"),
        (DOUBLE, MELDED, "tricks 51 -1", "below 0"),
        (DOUBLE, MELDED, "meld 1 2 3 -4", "from 0"),
        (DOUBLE, "bid 0 50 H, meld 10 0 9 0", "tricks 45 5", "short of meld"),
        (CUTTHROAT, "", "bid 0 20 -", "needs no marriage"),
        (CUTTHROAT, "bid 0 20 S", "conceded", "pass or bury"),
        (CUTTHROAT, "bid 0 20 S, give", "tricks 12 9 -", "add up to 21"),
        (CUTTHROAT, "bid 0 20 S, give", "tricks 12 ? ?", "only one empty box"),
        (SINGLE, "bid 0 25 S", "give AS AS KS KS", "not your turn"),
    ],
)
def test_refusals_are_the_same_whatever_the_cards(variant, before, move, reason):
    said = set()
    for seed in range(10):
        pad = after(dealt(variant, seed), before)
        with pytest.raises(Refusal, match=reason) as refusal:
            pad.play(0, move)
        said.add(str(refusal.value))
    assert len(said) == 1


def test_a_bid_is_accepted_with_or_without_the_marriage():
    for seed in range(10):
        assert after(dealt(DOUBLE, seed), "bid 1 50 -").line.entry.result is Result.NO_MARRIAGE
        assert all(after(dealt(DOUBLE, seed), f"bid 1 50 {suit}").line.melds for suit in "CDHS")


@pytest.mark.parametrize(
    ("variant", "moves"),
    [
        (DOUBLE, "bid 1 50 -, undo, adjust 1 2, undo"),
        (CUTTHROAT, "bid 1 20 S, bid 2 20 H, adjust 1 2 3, undo"),
        (SINGLE, "bid 1 25 S, bid 0 25 H, adjust 1 2, undo"),
    ],
)
def test_until_the_meld_is_shown_nothing_depends_on_other_hands(variant, moves):
    pad = dealt(variant)
    mine, *others = pad.dealt.hands
    swapped = replace(pad, dealt=replace(pad.dealt, hands=(mine, *reversed(others))))
    for move in moves.split(", "):
        pad, swapped = pad.play(0, move), swapped.play(0, move)
        assert [pad.view(0), pad.view(None), pad.legal_moves(0)] == [
            swapped.view(0),
            swapped.view(None),
            swapped.legal_moves(0),
        ]


def test_undoing_a_score_does_not_undo_the_pass():
    melded = after(dealt(SINGLE), "bid 0 25 S, give, give")
    assert after(melded, "conceded, undo") == replace(melded, line=replace(melded.line, taken_off=True))
