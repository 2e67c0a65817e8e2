import pytest

from bot.terminal.handfiles import write_hands
from cardcore.cards import cards
from cardcore.game import Refusal

DEALS = [(number, {"North": cards("TH AS"), "West": cards("9C")}) for number in (1, 2)]


def test_files_are_as_the_basic_programs_wrote_them(tmp_path):
    write_hands(tmp_path / "new" / "folder", DEALS)
    assert {path.name: path.read_bytes() for path in tmp_path.glob("new/folder/*")} == {
        "North 1.TXT": b"1 10H AS \x1a",
        "West 1.TXT": b"1 9C \x1a",
        "North 2.TXT": b"2 10H AS \x1a",
        "West 2.TXT": b"2 9C \x1a",
    }


@pytest.mark.parametrize("name", ["West 2.TXT", "WEST 2.txt"])
def test_one_name_taken_stops_every_file(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(Refusal, match=f"{name} is already there"):
        write_hands(tmp_path, DEALS)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_failure_part_way_leaves_nothing_behind(tmp_path):
    with pytest.raises(Refusal, match="could not be written"):
        write_hands(tmp_path, [*DEALS, (3, {"x" * 300: cards("AS")})])
    assert not list(tmp_path.iterdir())


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "notes").touch()
    with pytest.raises(Refusal, match="is a file"):
        write_hands(tmp_path / "notes", DEALS)
