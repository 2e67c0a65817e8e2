import random
from functools import cache
from itertools import combinations

import pytest

from cardcore.cards import DECK, cards, without
from cardcore.gin.melds import best_defence, best_layout, deadwood_after, lay_offs


def value(hand):
    return sum(min(card.rank.low, 10) for card in hand)


def is_meld(group):
    ranks = sorted(card.rank.low for card in group)
    in_a_row = ranks == list(range(ranks[0], ranks[0] + len(ranks)))
    return len(group) >= 3 and (ranks[0] == ranks[-1] or (in_a_row and len({card.suit for card in group}) == 1))


@cache
def slow_deadwood(hand):
    if not hand:
        return 0
    first, *rest = hand
    near = [card for card in rest if card.rank is first.rank or card.suit is first.suit]
    groups = [group for size in range(2, len(near) + 1) for group in combinations(near, size)]
    melded = [slow_deadwood(without(rest, group)) for group in groups if is_meld((first, *group))]
    return min([value([first]) + slow_deadwood(tuple(rest)), *melded])


def slow_defence(hand, melds):
    """Every card on every meld, in every order."""
    options = [
        slow_defence(without(hand, [card]), (*melds[:place], (*meld, card), *melds[place + 1 :]))
        for card in hand
        for place, meld in enumerate(melds)
        if is_meld((*meld, card))
    ]
    return min([slow_deadwood(hand), *options])


def crowded(seed, count):
    """Cards from a few neighbouring ranks, round the corner too, so that melds compete."""
    chance = random.Random(seed)
    start, width = chance.randrange(13), chance.choice([4, 5, 6] if count < 20 else [6, 7, 8])
    return tuple(chance.sample([card for card in DECK if (card.rank.low - start) % 13 < width], count))


def assert_sound(layout, hand):
    assert all(is_meld(meld) for meld in layout.melds)
    assert sorted(sum(layout.melds, layout.deadwood + layout.laid_off)) == sorted(hand)


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("QC KC AC 5D 5H 5S 7H 8H 9H TH", 21),  # aces are low
        ("KC AC 2C 5D 5H 5S 7H 8H 9H TH", 13),
        ("AC 2C 3C 4C 5C 6C 7C 8C 9C TC", 0),
        ("7C 7D 7H 8H 9H AS 2S 3S 4S 5S", 14),  # a set and a run both want the 7♥
        ("7C 7D 7S 7H 8H 9H AS 2S 3S KD", 10),  # four of a kind can spare it
    ],
)
def test_deadwood(hand, points):
    assert best_layout(cards(hand)).points == points


def test_the_best_discard_may_break_up_the_best_melds_of_eleven():
    assert min(deadwood_after(cards("6S TS 6C 7C 8C TC 8D 6H 7H 8H TH")).values()) == 6


def test_melds_and_discards_agree_with_brute_force():
    for seed in range(150):
        hand = crowded(seed, 11)
        assert_sound(best_layout(hand), hand)
        assert best_layout(hand).points == slow_deadwood(hand)
        assert deadwood_after(hand) == {card: slow_deadwood(without(hand, [card])) for card in hand}


def test_defence_agrees_with_brute_force():
    laid_off = 0
    for seed in range(600):
        dealt = crowded(seed, 20)
        melds, hand = best_layout(dealt[:10]).melds, dealt[10:]
        defence = best_defence(hand, melds)
        assert_sound(defence, hand)
        assert defence.points == slow_defence(hand, melds)
        laid_off += len(defence.laid_off) > 1
    assert laid_off > 30


@pytest.mark.parametrize(
    ("hand", "melds", "laid"),
    [
        ("3H 4H", ["5H 6H 7H"], "4H 3H"),
        ("9H 8H JH", ["5H 6H 7H"], "8H 9H"),
        ("9H 8H", ["8C 8D 8S", "5H 6H 7H"], "8H 9H"),  # on the set, the 8♥ would strand the 9♥
        ("8H 9H", ["8C 8D 8S"], "8H"),
        ("AC AD", ["JC QC KC"], ""),
        ("KC KD", ["AD 2D 3D"], ""),
    ],
)
def test_lay_offs(hand, melds, laid):
    assert lay_offs(cards(hand), tuple(map(cards, melds))) == cards(laid)


def test_the_defender_keeps_a_card_that_his_own_meld_needs():
    defence = best_defence(cards("8H 8C 8D KS"), (cards("5H 6H 7H"),))
    assert (defence.laid_off, defence.points) == ((), 10)


def test_the_defender_breaks_a_meld_to_lay_off_more():
    defence = best_defence(cards("4H 4C 4D 3H 2H 9S"), (cards("5H 6H 7H"), cards("AC 2C 3C"), cards("5D 6D 7D")))
    assert defence.points == 9


def test_of_two_ways_to_meld_the_same_cards_the_knocker_takes_the_safer():
    laid = best_layout(cards("5H 6H 7H 5C 6C 7C 5D 6D 7D AS"))
    assert all(meld[0].rank is meld[1].rank for meld in laid.melds)


def test_a_long_run_stays_whole():
    run = cards("2C 3C 4C 5C 6C 7C 8C 9C TC")
    assert best_layout(run + cards("AS")).melds == (run,)


def test_the_order_of_the_hand_changes_nothing():
    for seed in range(50):
        hand = crowded(seed, 10)
        assert best_layout(hand) == best_layout(hand[::-1])
