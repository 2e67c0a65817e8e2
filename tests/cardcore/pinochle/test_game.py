import random
from collections import Counter
from dataclasses import replace
from functools import reduce

import pytest

from benchmarks import pinochle_random_games
from cardcore.cards import Suit, cards
from cardcore.game import Refusal
from cardcore.pinochle.game import CONCEDE, Phase, Pinochle, playable
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.scoring import Result
from cardcore.pinochle.variants import RANKS, Variant
from cardcore.tricks import Trick, Tricks


def trick(played):
    return reduce(Tricks.after, cards(played), Tricks(4, RANKS, Suit.CLUBS, Trick(0)))


def reaching(phase, variant, **house):
    """The dealer, seat 0, is stuck with the bid."""
    deck = tuple(random.Random(3).sample(variant.deck, len(variant.deck)))
    game = Pinochle.deal(deck, 0, replace(Rules.standard(variant), **house))
    while game.view(None).phase is not phase:
        [seat] = game.to_move
        game = game.play(seat, game.legal_moves(seat)[0])
    return game


@pytest.mark.parametrize(
    ("played", "hand", "always", "trump_only"),
    [
        ("", "AD JC", "AD JC", "AD JC"),
        ("KD", "TD QD AC", "TD", "TD QD"),
        ("KD JD", "AD QD", "AD", "AD QD"),
        ("AD", "AD JD", "AD JD", "AD JD"),
        ("KD JC", "AD JD AC", "AD JD", "AD JD"),
        ("KD", "JC AH", "JC", "JC"),
        ("KD KC", "TC JC AH", "TC", "TC JC"),
        ("TD TC", "JC JC JC", "JC", "JC"),
        ("TD TC", "TC JC AH", "TC JC", "TC JC"),
        ("KC", "AC JC", "AC", "AC"),
        ("KD", "AH JS", "AH JS", "AH JS"),
    ],
)
def test_legal_plays_with_clubs_as_trump(played, hand, always, trump_only):
    assert playable(cards(hand), trick(played), Rules()) == cards(always)
    assert playable(cards(hand), trick(played), Rules(always_head=False)) == cards(trump_only)


@pytest.mark.parametrize(
    ("hand", "move", "reason"),
    [
        ("AD JC", "play JC", "Diamonds were led"),
        ("AD JD", "play JD", "beat the king of diamonds"),
        ("AH JC", "play AH", "must play a trump"),
        ("AH JC", "play AC", "do not hold"),
        ("AH JC", CONCEDE, "before the first lead"),
    ],
)
def test_a_refused_play_says_why(hand, move, reason):
    game = replace(reaching(Phase.PLAY, Variant.SINGLE_DECK), tricks=trick("KD"), hands=(cards(hand),) * 4)
    with pytest.raises(Refusal, match=reason):
        game.play(1, move)


@pytest.mark.parametrize("variant", Variant)
def test_only_the_declarer_concedes(variant):
    game = reaching(Phase.PLAY, variant, minimums=Rules.standard(Variant.CUTTHROAT).minimums)
    melds = [meld.total for meld in game.exchange.melds]
    entry = game.play(0, CONCEDE).outcome
    others = melds[1:] if variant is Variant.CUTTHROAT else [melds[1] + melds[3]]
    assert (entry.result, entry.points) == (Result.CONCEDED, (-game.rules.minimum_bid, *others))
    with pytest.raises(Refusal, match="not your turn"):
        game.play(1, CONCEDE)


def test_trump_needs_a_marriage():
    game = replace(reaching(Phase.TRUMP, Variant.DOUBLE_DECK), hands=(cards("KH QH KS"),) * 4)
    assert game.legal_moves(0) == ("trump H",)
    for move, reason in (("trump S", "none in spades"), ("no-marriage", "so you must")):
        with pytest.raises(Refusal, match=reason):
            game.play(0, move)
    assert game.play(0, "trump H").outcome.result is Result.SET_WITHOUT_PLAY


def test_the_box_is_shown_after_the_bidding_and_what_is_buried_is_not():
    assert reaching(Phase.BIDDING, Variant.CUTTHROAT).view(0).box == ()
    game = reaching(Phase.PLAY, Variant.CUTTHROAT)
    assert len(game.view(None).box) == 3
    assert [len(game.view(seat).exchange.gave) for seat in (0, 1, 2, None)] == [3, 0, 0, 0]


def test_only_partners_see_a_pass_and_meld_waits_for_it():
    game = reaching(Phase.EXCHANGE, Variant.SINGLE_DECK)
    game = game.play(2, game.legal_moves(2)[0])
    seen = [game.view(seat).exchange for seat in (0, 1, 2, 3, None)]
    assert [len(view.gave + view.received) for view in seen] == [4, 0, 4, 0, 0]
    assert not any(view.melds for view in seen)


def test_random_games_agree_with_an_independent_tally():
    results = sum((pinochle_random_games.whole_game(0, number) for number in range(60)), Counter())
    assert {"made", "set", "conceded", "no marriage", "thrown in"} <= results.keys()


def test_the_tally_notices_a_wrong_score(monkeypatch):
    monkeypatch.setattr("cardcore.pinochle.scoring.COUNTERS", RANKS[1:4])
    with pytest.raises(pinochle_random_games.Disagreement, match="trick points"):
        pinochle_random_games.whole_game(0, 0)
