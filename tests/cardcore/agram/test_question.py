import pytest

from cardcore.agram.question import Rule, answer
from cardcore.cards import DECK, Card, cards
from cardcore.game import Refusal


@pytest.mark.parametrize(
    ("rule", "record", "card", "position", "why"),
    [
        ("intermediate", "5D 2D 6H TD 9D 9D", "9D", 3, "9♦ is the lowest of the dealer's diamonds that beats 5♦."),
        ("intermediate", "5D 5D 2D", "2D", 1, "None of the dealer's diamonds beats 5♦"),
        ("intermediate", "KH 2H 4C AH KD", "AH", 2, "aces are low"),
        ("intermediate", "KS TH QC 3H", "3H", 2, "no spades, so he plays his lowest card, 3♥."),
        ("intermediate", "KS 3H 3D 9H", "3H", 0, "first listed"),
        ("senior", "KS 3H 3D 9C", "3D", 1, "clubs, diamonds, hearts, spades"),
        ("junior", "4C AC 6C 7H", "6C", 1, "beats 4♣"),
        ("junior", "9S 8H 7C", None, None, "NONE"),
    ],
)
def test_answers(rule, record, card, position, why):
    lead, *hand = cards(record)
    given = answer(lead, tuple(hand), Rule(rule))
    assert (given.card, given.position) == (card, position)
    assert why in given.why


def test_a_hand_has_1_to_51_cards():
    assert answer(Card("AC"), DECK[1:], Rule.SENIOR).card == "2C"
    for hand in ((), DECK):
        with pytest.raises(Refusal, match="51"):
            answer(Card("AC"), hand, Rule.SENIOR)
