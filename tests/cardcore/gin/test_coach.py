import random
import re
from itertools import combinations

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


def is_a_meld(group, rules):
    if len({card.rank for card in group}) == 1:
        return True
    order = "A23456789TJQK" + ("A" if rules is Rules.GIN128 else "")
    runs = (order[start : start + len(group)] for start in range(len(order)))
    return len({card.suit for card in group}) == 1 and sorted(card[0] for card in group) in map(sorted, runs)


def least_left(hand, rules):
    """By trying every way to lay out melds: deadwood points, or in Gin 128 cards, with only one set of four."""
    sizes = (3, 4) if rules is Rules.GIN128 else (3, 4, 5)
    melds = [set(group) for size in sizes for group in combinations(hand, size) if is_a_meld(group, rules)]

    def least(left, melds):
        if not melds:
            return len(left) if rules is Rules.GIN128 else sum(min(card.rank.low, 10) for card in left)
        first, *rest = melds
        one_four = rules is Rules.GIN128 and len(first) == 4
        beside = [meld for meld in rest if not meld & first and not (one_four and len(meld) == 4)]
        return min(least(left, rest), least(left - first, beside))

    return least(set(hand), melds)


@pytest.mark.parametrize("kind", [Gin128, GinRummy])
def test_a_hint_counts_every_card_that_helps(kind):
    counts = []
    for seed in range(4):
        game = kind.deal(shuffled(DECK, str(seed)), seed % 2)
        while game.outcome is None:
            view = game.view(game.turn)
            advice = hint(view)
            assert len(advice.why) <= 6 * 38  # lines on a phone
            if advice.move.startswith("discard") and (said := re.search(r"(\d+) cards? that help", advice.why)):
                kept = [card for card in view.hand if card != advice.move.split()[1]]
                seen = {*view.hand, *view.discards, *(turn.took for turn in view.history)}
                now = least_left(kept, view.rules)
                counts.append(sum(least_left([*kept, card], view.rules) <= now for card in set(DECK) - seen))
                assert int(said[1]) == counts[-1], advice.why
            game = game.play(game.turn, advice.move)
    assert max(counts) > 6  # more than three pairs could give
