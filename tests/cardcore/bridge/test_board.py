from cardcore.bridge.board import SEATS, dealer_of, points, shape, vulnerability
from cardcore.cards import DECK, cards


def test_dealer_and_vulnerability_repeat_every_sixteen_boards():
    laws = "None NS EW All NS EW All None EW All None NS All None NS EW "
    assert "".join(f"{vulnerability(board)} " for board in range(1, 33)) == laws * 2
    assert "".join(SEATS[dealer_of(board)][0] for board in range(1, 33)) == "NESW" * 8


def test_points_and_shape():
    hand = cards("AS KS TS 2S QH JH 9H 8H 7H 3H AC 5C 4C")
    assert (points(hand), shape(hand)) == (14, (4, 6, 0, 3))
    assert points(DECK) == 40
