from functools import reduce

import pytest

from cardcore.cards import ACE_HIGH, Card, Suit, cards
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
