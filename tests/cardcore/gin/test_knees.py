"""Classic Knees against his definition, written out slowly."""

import random
from itertools import combinations

import pytest

from cardcore.cards import DECK, Card, cards, without
from cardcore.game import IllegalMove
from cardcore.gin.gin128 import Gin128
from cardcore.gin.knees.classic import classic
from cardcore.gin.view import KNEES, PERSON, Phase, Shown, Turn

RUN = "A23456789TJQKA"
RUNS = [set(RUN[start : start + size]) for size in (3, 4) for start in range(15 - size)]
APART = {gap: [{RUN[start], RUN[start + gap]} for start in range(14 - gap)] for gap in (1, 2)}


def is_set(group):
    ranks = {card[0] for card in group}
    return len(ranks) == 1 or (len({card[1] for card in group}) == 1 and ranks in RUNS)


def value(hand):
    sets = [group for size in (3, 4) for group in combinations(hand, size) if is_set(group)]
    made = 0
    for chosen in (chosen for count in (1, 2, 3) for chosen in combinations(sets, count)):
        used = sum(chosen, ())
        if len(set(used)) == len(used) and sum(len(group) == 4 for group in chosen) <= 1:
            made = max(made, len(used))
    likeness = 0
    for one, other in combinations(hand, 2):
        ranks = {one[0], other[0]}
        likeness += 2 * (ranks in APART[1]) + (ranks in APART[2]) if one[1] == other[1] else 2 * (len(ranks) == 1)
    return made, likeness


def best_discard(hand, taken):
    choices = [card for card in DECK if card in hand and card != taken]
    return max(choices, key=lambda card: value(without(hand, [card])))


def by_definition(view):
    if view.phase is Phase.DISCARD:
        return f"discard {best_discard(view.hand, view.history[-1].took if view.history else None)}"
    eleven = (*view.hand, view.discards[-1])
    return "take" if value(without(eleven, [best_discard(eleven, eleven[-1])])) > value(view.hand) else "draw"


@pytest.mark.parametrize("seed", range(12))
def test_he_keeps_to_the_definition(seed):
    game = Gin128.deal(tuple(random.Random(seed).sample(DECK, 52)), seed % 2, Shown.HIS_GIN)
    while not game.outcome:
        view = game.view(game.turn)
        assert classic(view) == by_definition(view)
        game = game.play(game.turn, classic(view))


def position(hand, turn):
    return Gin128(((), cards(hand)), DECK, KNEES, Shown.HIS_GIN, cards(turn.threw or ""), (turn,))


def test_he_finds_the_only_gin_among_overlapping_sets():
    game = position("QC KC AC 2C 3C 4C 4D KD 4S KS", Turn(PERSON, threw=Card("KH")))
    for _ in range(2):
        game = game.play(KNEES, classic(game.view(KNEES)))
    assert (game.outcome.winner, game.discards) == (KNEES, cards("QC"))


def test_he_never_throws_back_what_he_took():
    hand = "2C 3C 4C 5C 6C 6D 6H 9S TS JS KD"
    assert classic(position(hand, Turn(KNEES, drew=True)).view(KNEES)) == "discard KD"
    assert classic(position(hand, Turn(KNEES, took=Card("KD"))).view(KNEES)) != "discard KD"


def test_he_waits_for_his_turn():
    with pytest.raises(IllegalMove):
        classic(Gin128.deal(DECK, KNEES, Shown.HIS_GIN).view(KNEES))
