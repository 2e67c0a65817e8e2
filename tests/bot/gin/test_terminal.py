import json

import pytest
from click.testing import CliRunner

from bot.gin.terminal import terminal


def run(hand, *args):
    return CliRunner().invoke(terminal, ["check", *args], input=hand)


@pytest.mark.parametrize(
    ("hand", "text", "key", "value"),
    [
        ("8C 8D 8H 3C 3D 3S TC TD TH TS", "Gin: 3♣ 3♦ 3♠, 8♣ 8♦ 8♥, 10♣ 10♦ 10♥ 10♠.", "gin", True),
        ("2C 3C 4C 5C 6C 8H 9H TH JH QH", "Not gin", "gin", False),
        ("QC KC AC 2C 3C 4C 4D KD 4S KS KH", "Discard Q♣ for gin: A♣ 2♣ 3♣,", "winning_discards", ["QC"]),
        ("2C 3C 4C 5C 6C 8H 9H TH KC KD KS", "Discard 2♣ or 6♣ for gin.", "winning_discards", ["2C", "6C"]),
        ("QC KC AC 2C 3C 7C 7D 7H 9D 9H 9S", "No discard makes gin.", "winning_discards", []),
    ],
)
def test_check(hand, text, key, value):
    assert run(hand).stdout.startswith(text)
    assert json.loads(run(hand, "--json", "--rules", "gin128").stdout)[key] == value


@pytest.mark.parametrize(
    ("hand", "message"),
    [("AS KS", "That is 2 cards"), ("8C 8C 8H 3C 3D 3S TC TD TH TS", "8♣ is there more than once")],
)
def test_refuses(hand, message):
    result = run(hand)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr
