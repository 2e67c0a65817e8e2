from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from math import prod
from random import Random

import pytest

from benchmarks.agram_strength import LEADS, contest
from cardcore.agram.computer import choose
from cardcore.agram.duel import ODDS, Search, reading
from cardcore.agram.game import PACK, Agram, Rules
from cardcore.cards import Suit, cards
from tests.support.agram import after, dealt


def most_won(games, lead):
    """By the real rules. Seat 0 cannot tell these weighted games apart, so it must play the same card in them all."""
    first, _ = games[0]
    if not any(first.hands):
        return sum(weight for game, weight in games if game.tricks.winners[-1] == 0)
    if first.to_move == (0,):
        return max(
            most_won([(game.play(0, move), weight) for game, weight in games], lead) for move in first.legal_moves(0)
        )
    by_move = defaultdict(list)
    for game, weight in games:
        move = contest(game.view(1), lead)
        by_move[move].append((game.play(1, move), weight))
    return sum(most_won(alike, lead) for alike in by_move.values())


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize("seed", range(6))
def test_the_search_counts_what_playing_out_every_hidden_hand_counts(lead, seed):
    chance, dealer = Random(seed), seed % 2
    pack = tuple(chance.sample(PACK, len(PACK)))
    hand, odds = pack[:3], {card: chance.choice(ODDS) for card in pack[3:12]}
    start = Agram.deal(pack, dealer, Rules(2))
    games = [(replace(start, hands=(hand, other)), prod(map(odds.get, other))) for other in combinations(odds, 3)]
    assert Search(odds, LEADS[lead]).wins(hand, on_lead=dealer == 1) == most_won(games, lead)


def test_a_suit_not_followed_is_ruled_out_and_cards_passed_over_are_only_less_likely():
    game = after(dealt("AH 5C 9H 3C 4C 9S", "4D 8C 5D 6D 7D 8D", dealer=1), "AH 4D 5C 8C")
    odds, _ = reading(game.view(0))
    assert set(odds) == {card for card in PACK if card.suit is not Suit.HEARTS} - {*game.hands[0], "4D", "5C", "8C"}
    assert [odds[card] for card in cards("3D 3S 6C 7C 9C 5D")] == [4, 4, 4, 4, 16, 16]


@pytest.mark.parametrize(("played", "high"), [("AD 3D", True), ("4C 3C", False)])
def test_it_notices_a_player_who_leads_high(played, high):
    game = after(dealt("3D 3C 9H 8H 7S 9S", "AD 4C 5D 6D 7D 8D", dealer=0), played)
    odds, seems_high = reading(game.view(0))
    assert seems_high is high
    assert (odds["3S"] < odds["TS"]) is not high


@pytest.mark.parametrize("sink_sink", [False, True])
def test_it_plays_on_against_someone_who_follows_no_plan(sink_sink):
    chance = Random(1)
    for dealer in range(2):
        game = Agram.deal(tuple(chance.sample(PACK, len(PACK))), dealer, Rules(2, sink_sink))
        while game.to_move:
            assert set(game.hands[1]) <= set(reading(game.view(0))[0])
            seat = game.to_move[0]
            game = game.play(seat, chance.choice(game.legal_moves(1)) if seat else choose(game.view(0)))
