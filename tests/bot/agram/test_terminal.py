import json

import pytest
from click.testing import CliRunner

from bot.games.agram.answers import answer_file, ask
from bot.games.agram.terminal import terminal
from cardcore.agram.question import Rule
from cardcore.game import Refusal

RECORDS = "Lead,Hand\r\n5d,2d,10d\r\n5D,2X\r\n5D\r\nKS,3H\r\n".encode("utf-16")
ANSWERS = ["5D,2D,TD ==> TD", "KS,3H ==> 3H"]


def run(*args, typed=None):
    return CliRunner().invoke(terminal, ["ask", *args], input=typed)


def test_cards_as_arguments():
    result = run("--rule", "junior", "5,", "D,", "1,", "H")
    assert (result.exit_code, result.stdout) == (0, "5D,AH ==> NONE\n")


def test_a_file_with_bad_lines_is_still_answered(tmp_path):
    path = tmp_path / "records.csv"
    path.write_bytes(RECORDS)
    result = run("--file", str(path))
    errors = result.stderr.splitlines()
    assert (result.exit_code, result.stdout.splitlines()) == (1, ANSWERS)
    assert [error[:12] for error in errors] == ['Line 3: "2X"', "Line 4: The "]
    assert answer_file(RECORDS, Rule.INTERMEDIATE) == (ANSWERS, errors)


def test_json_from_standard_input():
    result = run("--json", "--rule", "junior", typed="5,D,9,D\n\n5,D,9,H\n")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(answer["line"], answer["card"]) for answer in answers] == [(1, "9D"), (3, None)]


def test_cards_and_a_file_together_are_refused():
    result = run("5D", "2D", "--file", "-", typed="5D,9D")
    assert result.exit_code == 2
    assert "not both" in result.stderr


def test_an_empty_record_is_refused():
    with pytest.raises(Refusal, match="card led"):
        ask((), Rule.SENIOR)
