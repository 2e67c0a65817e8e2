import pytest

from cardcore.agram.game import PACK, SIZES, Agram, Outcome, Rules
from cardcore.game import IllegalMove, Refusal
from tests.support.agram import after, dealt


def test_the_pack():
    assert sorted(PACK) == sorted({rank + suit for rank in "AT9876543" for suit in "CDHS"} - {"AS"})


@pytest.mark.parametrize("seats", SIZES)
@pytest.mark.parametrize(("sink_sink", "each"), [(False, 6), (True, 5)])
def test_the_deal_and_the_first_lead(seats, sink_sink, each):
    games = [Agram.deal(PACK, dealer, Rules(seats, sink_sink)) for dealer in range(seats)]
    assert [len(hand) for hand in games[0].hands] == [each] * seats
    assert [game.to_move[0] for game in games] == [*range(1, seats), 0]


@pytest.mark.parametrize("seats", [1, 6])
def test_other_sizes_are_refused(seats):
    with pytest.raises(Refusal, match="2 to 5"):
        Rules(seats)


def test_suit_must_be_followed_but_nothing_has_to_be_beaten():
    game = after(dealt("9H 4H 5C 6C 7C 8C", "AH 3H 5D 6D 7D 8D", dealer=1), "9H")
    assert game.legal_moves(1) == ("play AH", "play 3H")
    for seat, card, reason in ((1, "5D", "Hearts were led"), (1, "TH", "do not hold"), (0, "4H", "not your turn")):
        with pytest.raises(IllegalMove, match=reason):
            game.play(seat, f"play {card}")


def test_aces_are_high_and_no_suit_is_trump():
    game = dealt("TH 4C 5C 6C 7C", "AH 3C 5D 6D 7D", "TS AD 9S 8S 7S", dealer=2)
    assert after(game, "TH AH TS").to_move == (1,)
    assert after(game, "7C 3C AD").to_move == (0,)


def test_one_trick_beats_five_if_it_is_the_last():
    game = after(dealt("AH TH 9H 8H 7H 3C", "3D 4D 5D 6D 7D 4C", dealer=1), "AH 3D TH 4D 9H 5D 8H 6D 7H 7D 3C")
    assert game.outcome is None
    game = after(game, "4C")
    assert (game.tricks.winners, game.outcome, game.to_move) == ((0, 0, 0, 0, 0, 1), Outcome(1), ())
    with pytest.raises(IllegalMove, match="over"):
        game.play(1, "play 4C")
