import random
from functools import reduce

import pytest

from cardcore.cards import ACE_HIGH, DECK, Card, Suit, cards, with_hand, without
from cardcore.game import IllegalMove, Unreadable
from cardcore.tricks import Trick, Tricks, card_played, play


def after(played, trump=Suit.SPADES, leader=0, seats=4):
    return reduce(Tricks.after, cards(played), Tricks(seats, ACE_HIGH, trump, Trick(leader)))


@pytest.mark.parametrize(
    ("played", "trump", "winner"),
    [
        ("2H KH AD 3H", Suit.SPADES, 1),
        ("AH 2S KH AD", Suit.SPADES, 1),
        ("AH 2S 3S KH", Suit.SPADES, 2),
        ("2H AS AD AC", None, 0),
        ("KH AH AH 2H", None, 1),
    ],
)
def test_who_wins(played, trump, winner):
    assert after(played, trump).winners == (winner,)


def test_the_winner_leads_and_play_goes_clockwise():
    tricks = after("2H AH 3H 5C", leader=2, seats=3)
    assert tricks.plays(tricks.done[0]) == ((2, "2H"), (0, "AH"), (1, "3H"))
    assert (tricks.winners, tricks.turn, tricks.led, tricks.started) == ((0,), 1, Suit.CLUBS, True)
    assert not after("").started


def test_following_suit():
    hand = cards("KH KH 2H AS")
    assert after("5H").following(hand) == cards("KH 2H")
    assert after("5C").following(hand) == after("").following(hand) == cards("KH 2H AS")
    with pytest.raises(IllegalMove, match="Hearts were led"):
        after("5H").check_follows(hand, Card("AS"))
    with pytest.raises(IllegalMove, match="do not hold"):
        after("5H").check_follows(hand, Card("AH"))


@pytest.mark.parametrize("move", ["", "play", "play 1H", "play TH TH", "bid TH"])
def test_only_a_play_is_read_as_one(move):
    assert card_played(play(Card("TH"))) == "TH"
    with pytest.raises(Unreadable):
        card_played(move)


def leading(trump, *done):
    tricks = Tricks(3, ACE_HIGH, trump, Trick(0))
    for card in cards(" ".join(done)):
        tricks = tricks.after(card)
    return tricks


@pytest.mark.parametrize(
    ("trump", "hand", "others", "order"),
    [
        (None, "KS AS AH", "QS 2S KH", "AS KS AH"),
        (None, "AS 2S", "KS", "AS 2S"),
        (None, "AS 2S", "KS QS", ""),  # one player may hold both
        (None, "AS AS", "AS KS", "AS AS"),  # the first of equals wins
        (Suit.CLUBS, "AS AC", "2C 2S", "AC AS"),
        (Suit.CLUBS, "AS AC", "2C 3C", ""),  # a trump may be left to take the ace of spades
        (Suit.CLUBS, "AS KS", "2C", ""),
        (Suit.CLUBS, "AC KC", "2C 3C 4C AS", "AC KC"),
        (None, "AS", "KS", ""),  # nothing is saved
    ],
)
def test_sure_winners(trump, hand, others, order):
    assert leading(trump).sure_winners(cards(hand), cards(f"{hand} {others}")) == cards(order)


def test_a_suit_that_everyone_has_shown_out_of_is_no_threat():
    tricks, hand = leading(Suit.CLUBS, "2C 2H 3H"), cards("AS KS")
    assert tricks.sure_winners(hand, (*hand, *tricks.played, *cards("AC KC"))) == hand


def always_wins(tricks, hands, leads):
    if not tricks.current.cards and (tricks.turn != 0 or not leads):
        return tricks.turn == 0
    seat = tricks.turn
    return all(
        always_wins(tricks.after(card), with_hand(hands, seat, without(hands[seat], [card])), leads[seat == 0 :])
        for card in (leads[:1] if seat == 0 else tricks.following(hands[seat]))
    )


def test_sure_winners_win_however_the_others_play():
    chance, sure = random.Random(5), 0
    deck = [card for card in DECK if card.rank.high > 11 and card.suit is not Suit.DIAMONDS] * 2
    for _ in range(3000):
        dealt, tricks = chance.sample(deck, 9), leading(chance.choice([None, Suit.CLUBS]))
        hands = tuple(dealt[:3]), tuple(dealt[3:6]), tuple(dealt[6:])
        if leads := tricks.sure_winners(hands[0], dealt):
            sure += 1
            assert sorted(leads) == sorted(hands[0])
            assert always_wins(tricks, hands, leads)
    assert sure > 100
