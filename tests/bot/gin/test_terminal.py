import json

import pytest
from click.testing import CliRunner

from bot.games.gin.terminal import terminal
from cardcore.cards import DECK
from cardcore.shuffle import fingerprint, shuffled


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


@pytest.mark.parametrize(
    ("hand", "text", "deadwood"),
    [
        ("6S TS 6C 7C 8C TC 8D 6H 7H 8H TH", "Discard 8♦. Melds: ", 6),
        ("9D 8D 8C 8S JH TC JS 9H TD JC 9C", "You can knock.", 8),
        ("QC KC AC 5D 5H 5S 7H 8H 9H TH", "Deadwood 21: K♣ Q♣ A♣. To knock, you need 10 or less.", 21),
        ("QS TH QC AH 9C AC 2D JS KD KH", "No melds.", 73),
        ("2C 3C 4C 5C 6C 8H 9H TH JH QH", "Gin: 2♣ 3♣ 4♣ 5♣ 6♣,", 0),
        ("2C 3C 4C 5C 6C 8H 9H TH JH QH KH", "Big gin: ", 0),
        ("2C 3C 4C 5C 6C 8H 9H TH JH KS KD", "Discard K♦ (K♠ would do as well).", 10),
    ],
)
def test_standard_check(hand, text, deadwood):
    assert text in run(hand, "--rules", "standard").stdout
    assert json.loads(run(hand, "--json", "--rules", "Standard").stdout)["deadwood"] == deadwood


@pytest.mark.parametrize(
    ("hand", "winners"),
    [
        ("2C 3C 4C 5C 6C 8H 9H TH JH QH KS", ["KS"]),
        ("2C 3C 4C 5C 6C 8H 9H TH JH QH KH", ["2C", "6C", "8H", "KH"]),  # big gin
        ("2C 3C 4C 5C 6C 8H 9H TH JH KS KD", []),
    ],
)
def test_standard_winning_discards_are_those_that_make_gin(hand, winners):
    assert json.loads(run(hand, "--json", "--rules", "standard").stdout)["winning_discards"] == winners


@pytest.mark.parametrize(("rules", "held"), [("gin128", 11), ("standard", 10)])
def test_a_key_deals_the_same_cards_again(rules, held):
    def deal(*args):
        return CliRunner().invoke(terminal, ["deal", "--rules", rules, *args]).stdout

    fresh = json.loads(deal("--json"))
    assert json.loads(deal("--json", "--seed", f"`{fresh['key'].upper()}` ")) == fresh
    dealt = shuffled(DECK, fresh["key"])
    assert sorted(fresh["hands"]["Non-dealer"]) == sorted(dealt[: 2 * held : 2])
    assert sorted(fresh["hands"]["Dealer"]) == sorted(dealt[1:20:2])
    assert (fresh["upcard"], fresh["stock"]) == (dealt[20] if held == 10 else None, list(dealt[21:]))
    text = deal("--seed", fresh["key"])
    assert f"Fingerprint {fingerprint(fresh['key'], dealt)}" in text
    assert ("Upcard" in text) == (held == 10)
