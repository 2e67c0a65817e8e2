import random

import pytest

from cardcore.cards import DECK, Card, cards
from cardcore.gin.coach import chances, hint, review
from cardcore.gin.gin128 import Gin128
from cardcore.gin.standard import GinRummy
from cardcore.gin.view import GinView, Phase, Rules, Turn
from cardcore.shuffle import shuffled


def test_only_cards_that_can_still_come_are_counted():
    hand = cards("7H 8H 4C 4D QS KS 2S 9C TD AH")
    history = (Turn(1, took=Card("4S"), threw=Card("9H")),)
    view = GinView(0, hand, None, 0, Phase.DRAW, cards("9H"), 30, history, (), None, rules=Rules.STANDARD)
    assert chances(hand, view) == {
        cards("7H 8H"): cards("6H"),
        cards("4C 4D"): cards("4H"),
        cards("QS KS"): cards("JS"),
    }


@pytest.mark.parametrize("kind", [Gin128, GinRummy])
def test_the_experts_own_play_needs_no_review_and_random_play_does(kind):
    chance = random.Random(1)
    for seed in range(5):
        game, turns = kind.deal(shuffled(DECK, str(seed)), seed % 2), ([], [])
        while game.outcome is None:
            view = game.view(game.turn)
            advice = hint(view)
            assert advice.why.endswith(".")
            move = chance.choice(view.legal) if game.turn else advice.move
            turns[game.turn].append((view, move))
            game = game.play(game.turn, move)
        assert review(turns[0]) == []
        assert all(each.played != each.advice.move for each in review(turns[1]))
        assert review(turns[1])
