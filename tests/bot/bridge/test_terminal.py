import json

from click.testing import CliRunner

from bot.bridge.terminal import terminal
from cardcore.cards import DECK


def deal(*args):
    return CliRunner().invoke(terminal, ["deal", *args], catch_exceptions=False)


def test_boards_run_on_with_their_dealer_and_vulnerability(tmp_path):
    lines = deal("--board=16", "--deals=2", "--json", "--out", tmp_path).stdout.splitlines()
    made = [json.loads(line) for line in lines]
    assert [(one["board"], one["dealer"], one["vulnerable"]) for one in made] == [(16, "W", "EW"), (17, "N", "None")]
    assert sorted(card for hand in made[1]["hands"].values() for card in hand) == sorted(DECK)
    assert (tmp_path / "West 17.TXT").read_text().replace("10", "T").split()[:-1] == ["17", *made[1]["hands"]["West"]]
    assert json.loads(deal("--board=17", "--seed", made[1]["key"], "--json").stdout) == made[1] | {"deal": 1}


def test_a_hand_is_printed_with_its_shape_and_points():
    lines = [" ".join(line.split()) for line in deal("--seed=card night", "--board=2").stdout.splitlines()]
    assert lines[:2] == [
        "Board 2: East deals. North-South vulnerable.",
        "North ♠ 4 2 ♥ A J 10 7 2 ♦ K 8 ♣ K 10 6 3 2-5-2-4 11 points",
    ]
    assert "Fingerprint bd68-1912-8ae7-bfa6" in lines


def test_there_is_no_board_zero():
    assert deal("--board=0").exit_code == 2
