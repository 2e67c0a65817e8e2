import random
from dataclasses import replace

import pytest

from cardcore.cards import DECK, Card, cards, without
from cardcore.game import Refusal
from cardcore.gin.gin128 import Gin128
from cardcore.gin.view import KNEES, PERSON, Ending, Outcome, Phase, Shown, Turn, discard

NEAR_GIN = cards("QC KC AC 2C 3C 4C 4D KD 4S KS KH")
JUNK = cards("2D 5D 8D JD 3H 6H 9H QH 7S TS")


def rigged(first=PERSON, shown=Shown.ANY_GIN):
    dealt = [card for pair in zip(NEAR_GIN, JUNK, strict=False) for card in pair] + [NEAR_GIN[-1]]
    return Gin128.deal((*dealt, *without(DECK, dealt)), 1 - first, shown)


@pytest.mark.parametrize("first", [PERSON, KNEES])
def test_the_dealers_opponent_has_eleven_cards_and_discards(first):
    game = rigged(first)
    view = game.view(first)
    assert (view.hand, view.drawn, view.phase, view.stock) == (NEAR_GIN, None, Phase.DISCARD, 31)
    assert game.to_move == (first,)
    assert game.legal_moves(1 - first) == ()


def test_a_turn_is_recorded_and_a_drawn_card_stays_private():
    game = rigged().play(PERSON, "discard KH").play(KNEES, "take")
    assert (game.view(KNEES).drawn, game.discards) == (Card("KH"), ())
    game = game.play(KNEES, "discard 2D").play(PERSON, "draw")
    assert game.history == (Turn(0, threw=Card("KH")), Turn(1, Card("KH"), False, Card("2D")), Turn(0, drew=True))
    assert [game.view(seat).drawn for seat in (PERSON, KNEES, None)] == [Card("5C"), None, None]


@pytest.mark.parametrize(
    ("before", "seat", "move", "message"),
    [
        ([], PERSON, "draw", "discard one"),
        ([], PERSON, "discard 2D", "do not hold the two of diamonds"),
        ([], KNEES, "discard 2D", "not your turn"),
        ([], PERSON, "knock", "not a move"),
        (["discard KH"], KNEES, "discard 2D", "Draw a card"),
        (["discard QC"], KNEES, "draw", "over"),
    ],
)
def test_refusals(before, seat, move, message):
    game = rigged()
    for made in before:
        game = game.play(PERSON, made)
    with pytest.raises(Refusal, match=message):
        game.play(seat, move)


def test_refuses_a_short_deck():
    with pytest.raises(Refusal, match="52 cards"):
        Gin128.deal(DECK[1:], PERSON, Shown.ANY_GIN)


@pytest.mark.parametrize(
    ("shown", "during", "at_my_gin"),
    [(Shown.HIS_GIN, False, False), (Shown.ANY_GIN, False, True), (Shown.FACE_UP, True, True)],
)
def test_when_knees_cards_are_shown(shown, during, at_my_gin):
    mine, his = (rigged(seat, shown).play(seat, "discard QC") for seat in (PERSON, KNEES))
    assert (mine.outcome.winner, his.outcome.winner, his.outcome.ending) == (PERSON, KNEES, Ending.GIN)
    assert rigged(PERSON, shown).view(PERSON).other_hand == (JUNK if during else ())
    assert mine.view(PERSON).other_hand == (JUNK if at_my_gin else ())
    assert his.view(PERSON).other_hand == NEAR_GIN[1:]
    assert mine.view(KNEES).other_hand == mine.view(None).other_hand == mine.view(None).hand == ()


@pytest.mark.parametrize(
    ("move", "turns", "ending"), [("draw", 31, Ending.DECK_USED_UP), ("take", 30, Ending.ENDLESS_SWAPS)]
)
def test_ties(move, turns, ending):
    game = rigged().play(PERSON, "discard 4C")
    for _ in range(turns):
        (seat,) = game.to_move
        game = game.play(seat, move)
        game = game.play(seat, discard(game.view(seat).drawn))
    assert (game.outcome, game.to_move, game.phase) == (Outcome(None, ending), (), Phase.OVER)


def test_gin_with_the_last_card_of_the_deck_wins():
    game = replace(rigged().play(PERSON, "discard KH").play(KNEES, "take"), stock=cards("4H"))
    game = game.play(KNEES, "discard 2D").play(PERSON, "draw").play(PERSON, "discard QC")
    assert game.outcome.winner == PERSON


@pytest.mark.parametrize("seed", range(20))
def test_random_play_ends_and_loses_no_card(seed):
    chance = random.Random(seed)
    game = Gin128.deal(tuple(chance.sample(DECK, 52)), seed % 2, Shown.ANY_GIN)
    while not game.outcome:
        (seat,) = game.to_move
        game = game.play(seat, chance.choice(game.legal_moves(seat)))
        assert sorted(sum(game.hands, game.stock + game.discards)) == sorted(DECK)
