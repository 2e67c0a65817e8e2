import json

import pytest
from click.testing import CliRunner

from bot.games.pinochle.answers import counted, meld_lines
from bot.games.pinochle.terminal import terminal
from cardcore.cards import Suit, cards
from cardcore.game import Refusal
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import Variant


def meld(*args, typed=None):
    return CliRunner().invoke(terminal, ["meld", *args], input=typed, catch_exceptions=False)


def test_an_item_a_line_on_the_scale():
    rules = Rules(scale=10)
    assert meld_lines(counted(cards("JD QS JH QH KH TH AH"), Suit.HEARTS, rules), rules) == [
        "Run: A♥ 10♥ K♥ Q♥ J♥ \N{EN DASH} 150",
        "Pinochle: Q♠ J♦ \N{EN DASH} 40",
    ]


@pytest.mark.parametrize(
    ("variant", "hand", "reason"),
    [
        (Variant.DOUBLE_DECK, (), "no cards"),
        (Variant.DOUBLE_DECK, cards("9H"), "no nine of hearts"),
        (Variant.CUTTHROAT, cards("AS AS AS"), "has only 2"),
        (Variant.CUTTHROAT, Variant.CUTTHROAT.deck[:19], "at most 18"),
    ],
)
def test_refuses_what_no_hand_holds(variant, hand, reason):
    with pytest.raises(Refusal, match=reason):
        counted(hand, Suit.HEARTS, Rules.standard(variant))


@pytest.mark.parametrize("trump", ["H", "h", "Hearts", "♥"])
def test_trump_is_typed_any_way(trump):
    assert meld("--trump", trump, "KH", "QH").stdout.endswith("Total with hearts as trump: 4\n")


def test_a_bad_trump_is_named():
    result = meld("--trump", "stars", "KH")
    assert result.exit_code == 2
    assert "is not a suit" in result.stderr


def test_a_bad_line_does_not_lose_the_others():
    result = meld("--variant", "cutthroat", "--trump", "S", "--json", typed="9S\n2S\nKS QS\n")
    assert [json.loads(line)["total"] for line in result.stdout.splitlines()] == [1, 4]
    assert result.exit_code == 1
    assert "two of spades" in result.stderr
