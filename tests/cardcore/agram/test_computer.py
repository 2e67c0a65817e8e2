from dataclasses import replace
from random import Random

import pytest

from benchmarks.agram_strength import contest
from cardcore.agram.computer import BIT, bits, choose, imagined, winners
from cardcore.agram.game import PACK, SIZES, Agram, Rules
from cardcore.agram.question import Rule, answer
from cardcore.cards import Rank, Suit
from tests.support.agram import after, dealt


def positions(rules, chance):
    game = Agram.deal(tuple(chance.sample(PACK, len(PACK))), 0, rules)
    while game.to_move:
        yield game, (seat := game.to_move[0])
        game = game.play(seat, chance.choice(game.legal_moves(seat)))


def reshuffled(game, seat, chance):
    unseen = [card for pile in (*game.hands[:seat], *game.hands[seat + 1 :], game.stock) for card in pile]
    chance.shuffle(unseen)
    hands = [hand if each == seat else tuple(unseen.pop() for _ in hand) for each, hand in enumerate(game.hands)]
    return replace(game, hands=tuple(hands), stock=tuple(unseen))


@pytest.mark.parametrize("rules", [Rules(seats, sink_sink=seats == 3) for seats in SIZES], ids=str)
def test_its_move_is_legal_and_the_same_wherever_the_unseen_cards_are(rules):
    chance = Random(rules.seats)
    for game, seat in positions(rules, chance):
        move = choose(game.view(seat))
        assert move in game.legal_moves(seat)
        assert choose(reshuffled(game, seat, chance).view(seat)) == move


@pytest.mark.parametrize("seats", SIZES)
def test_its_quick_play_out_agrees_with_the_rules(seats):
    for game, seat in positions(Rules(seats), Random(seats)):
        view = game.view(seat)
        deal = [bits(hand) for hand in game.hands]
        ended = after(game, view.playable[0])
        while ended.to_move:
            ended = ended.play(ended.to_move[0], contest(ended.view(ended.to_move[0]), "late-high"))
        assert winners(view, view.playable[0], [deal]) == [ended.outcome.winner]


def test_it_imagines_no_played_card_and_no_suit_that_was_not_followed():
    game = after(dealt("AH TH 9H 3C 4C 5C", "3D 4D 5D 6D 7D 8D", dealer=1), "AH 3D")
    guessed = {card for deal in imagined(game.view(0), Random(1)) for card in PACK if BIT[card] & deal[1]}
    assert guessed == {card for card in PACK if card.suit is not Suit.HEARTS} - {"3D", *game.hands[0]}


def test_it_takes_the_last_trick_but_one_to_lead_to_the_last():
    game = dealt("AH TH 3S 4S 3C AC", "3D 4D 9S TS 5C 8D", dealer=1)
    assert choose(after(game, "AH 3D TH 4D 3S 9S TS 4S 5C").view(0)) == "play AC"


def test_it_keeps_the_card_most_likely_to_take_the_last_trick():
    game = dealt("AH TH 9H 8H 7H 3C", "3D 4D 5D 6D AD 3S", dealer=1)
    assert choose(after(game, "AH 3D TH 4D 9H 5D 8H 6D 7H").view(1)) == "play 3S"


def test_the_benchmarks_opponent_answers_as_the_contest_does():
    chance, compared = Random(1), 0
    for _ in range(40):
        for game, seat in positions(Rules(2), chance):
            led, hand = game.tricks.current.cards, game.hands[seat]
            if led and all(card.rank is not Rank.ACE for card in (*led, *hand)):
                compared += 1
                assert contest(game.view(seat), "lowest") == f"play {answer(led[0], hand, Rule.SENIOR).card}"
    assert compared > 100
