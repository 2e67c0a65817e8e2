import random
from dataclasses import replace

import pytest

from cardcore.cards import DECK, cards, without
from cardcore.game import IllegalMove, Refusal, Unreadable
from cardcore.gin.standard import GinRummy, showdown
from cardcore.gin.view import BIG_GIN, DRAW, MAX_PICK_UPS, PASS, TAKE, Ending, Phase, discard, knock

NINE = "5H 6H 7H 9C 9D 9S JS QS KS"
POOR = "2C 4C 6C 8C QC 3D 5D 7D JD KH"  # 65 points, and nothing to lay off


def dealt(hand=NINE + " KD", upcard="TD", stock="", **options):
    """Seat 0 holds the hand, and seat 1 deals."""
    top = [card for pair in zip(cards(hand), cards(POOR), strict=True) for card in pair] + [*cards(f"{upcard} {stock}")]
    return GinRummy.deal((*top, *without(DECK, top)), dealer=1, **options)


def after(game, *moves):
    for move in moves:
        game = game.play(game.turn, move)
    return game


def knocks(game):
    return {move for move in game.legal_moves(game.turn) if move.startswith("knock")}


def test_the_deal():
    game = dealt()
    assert (game.hands, game.discards, len(game.stock)) == ((cards(NINE + " KD"), cards(POOR)), cards("TD"), 31)
    with pytest.raises(Refusal, match="whole deck"):
        GinRummy.deal(DECK[1:], 0)


def test_the_first_upcard_is_offered_to_each_in_turn():
    steps = [after(dealt(), *[PASS] * passes) for passes in range(3)]
    assert [(game.turn, game.legal_moves(game.turn)) for game in steps] == [
        (0, (TAKE, PASS)),
        (1, (TAKE, PASS)),
        (0, (DRAW,)),
    ]
    game = after(dealt(), PASS, TAKE, "discard KH")
    assert (game.legal_moves(0), game.legal_moves(1), game.discards) == ((DRAW, TAKE), (), cards("KH"))


@pytest.mark.parametrize(
    ("moves", "move", "message"),
    [
        ([], DRAW, "Take the first upcard, or pass"),
        ([PASS, PASS], TAKE, "both passed"),
        ([PASS, PASS], "discard KD", "draw from the stock"),
        ([TAKE], "discard TD", "cannot discard"),
        ([TAKE], "knock TD", "cannot discard"),
        ([TAKE], "knock 5H", "10 or less"),
        ([TAKE], "knock AS", "do not hold"),
        ([TAKE], BIG_GIN, "all eleven"),
        ([TAKE], PASS, "discard one"),
        ([TAKE, "discard KD"], PASS, "Draw a card"),
    ],
)
def test_refusals(moves, move, message):
    with pytest.raises(IllegalMove, match=message):
        after(dealt(), *moves, move)


def test_nonsense_and_moves_out_of_turn():
    with pytest.raises(Unreadable):
        dealt().play(0, "knock")
    with pytest.raises(IllegalMove, match="not your turn"):
        dealt().play(1, TAKE)


def test_a_drawn_card_may_be_thrown():
    assert after(dealt(stock="AS"), PASS, PASS, DRAW, "discard AS").discards == cards("TD AS")


def test_knock_with_ten_but_not_eleven():
    assert knocks(after(dealt(), TAKE)) == {"knock KD"}
    assert not knocks(after(dealt("5H 6H 7H 8H JS QS KS TS AC KD", "TD"), TAKE))


@pytest.mark.parametrize(("upcard", "limit"), [("AD", 0), ("2D", 2), ("8D", 8), ("QD", 10)])
def test_oklahoma(upcard, limit):
    game = after(dealt(upcard=upcard, stock="3S", oklahoma=True), PASS, PASS, DRAW)
    assert (game.view(0).knock_limit, "knock KD" in knocks(game)) == (limit, limit >= 3)


def test_an_oklahoma_ace_allows_only_gin():
    with pytest.raises(IllegalMove, match="only gin"):
        after(dealt(upcard="AD", oklahoma=True), TAKE, "knock KD")
    game = after(dealt(upcard="AD", stock="8H", oklahoma=True), PASS, PASS, DRAW, "knock KD")
    assert game.outcome.ending is Ending.GIN


@pytest.mark.parametrize("knocker", [0, 1])
@pytest.mark.parametrize(
    ("hand", "other", "ending", "points"),
    [
        (NINE + " 4S", POOR, Ending.KNOCK, 61),
        (NINE + " AS", "2C 3C 4C 2D 3D 4D 5D 3H 4H 2S", Ending.KNOCK, 1),  # 4♥, then 3♥, on the run's low end
        (NINE + " 2H", "2C 3C 4C 2D 3D 4D 5D 6D 7D 2S", Ending.UNDERCUT, 25),
        (NINE + " 8D", "2C 3C 4C 2D 3D 4D 5D 9H TS AH", Ending.UNDERCUT, 32),
        (NINE + " 8H", "2C 3C 4C 2D 3D 4D 5D 6D 4H TS", Ending.GIN, 39),  # no lay-offs
        (NINE + " 8H", "2C 3C 4C 2D 3D 4D 5D 6D 7D 8D", Ending.GIN, 25),
        (NINE + " 8H 4H", "2C 3C 4C 2D 3D 4D 5D 6D 3H TS", Ending.BIG_GIN, 44),
    ],
)
def test_scores(knocker, hand, other, ending, points):
    outcome = showdown(knocker, cards(hand), cards(other))
    winner = 1 - knocker if ending is Ending.UNDERCUT else knocker
    assert (outcome.winner, outcome.ending, outcome.points) == (winner, ending, points)
    assert len(outcome.layouts[knocker].melds) == 3


def test_big_gin():
    game = after(dealt(NINE + " 8H", "4H"), TAKE, BIG_GIN)
    assert (game.outcome.ending, game.outcome.points, game.to_move) == (Ending.BIG_GIN, 96, ())


def test_two_cards_left_void_the_hand_unless_the_last_drawer_knocks():
    game = after(dealt(stock="AS"), PASS, PASS)
    assert after(replace(game, stock=game.stock[:4]), DRAW, "discard KD").outcome is None
    last = after(replace(game, stock=game.stock[:3]), DRAW)
    void = after(last, "discard KD").outcome
    assert (void.winner, void.ending, void.points) == (None, Ending.DECK_USED_UP, 0)
    assert after(last, "knock KD").outcome.winner == 0


def test_endless_swapping_is_void():
    game = dealt()
    for _ in range(MAX_PICK_UPS):
        game = after(game, TAKE, discard(game.hands[game.turn][0]))
    assert game.outcome.ending is Ending.ENDLESS_SWAPS


def test_the_defender_is_hidden_until_the_hand_is_over():
    game = after(dealt(), TAKE)
    assert not any(repr(card) in repr(game.view(0)) for card in cards(POOR))
    over = after(game, "knock KD").view(0)
    assert sorted(over.outcome.layouts[1].deadwood) == sorted(cards(POOR))
    assert over.discards == ()


@pytest.mark.parametrize("seed", range(10))
def test_random_play_loses_no_card_and_shows_none(seed):
    chance = random.Random(seed)
    game = GinRummy.deal(tuple(chance.sample(DECK, 52)), seed % 2)
    while game.phase is not Phase.OVER:
        seat = game.turn
        hidden = chance.sample(game.hands[1 - seat] + game.stock, 10 + len(game.stock))
        hands = tuple(hand if each == seat else tuple(hidden[:10]) for each, hand in enumerate(game.hands))
        other = replace(game, hands=hands, stock=tuple(hidden[10:]))
        assert (other.view(seat), other.view(None)) == (game.view(seat), game.view(None))
        game = game.play(seat, chance.choice(game.legal_moves(seat)))
        assert sorted(sum(game.hands, game.stock + game.discards + game.face_down)) == sorted(DECK)
    with pytest.raises(IllegalMove, match="over"):
        game.play(0, knock(game.hands[0][0]))
