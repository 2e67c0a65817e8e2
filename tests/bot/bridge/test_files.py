import random
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.bridge_files import random_record
from bot.games.bridge.files import read_boards, read_link
from cardcore.bridge.lin import handviewer_link, write_lin
from cardcore.bridge.pbn import export_pbn, write_pbn
from cardcore.cards import DECK
from cardcore.game import Refusal, Unreadable

RECORDS = tuple(replace(random_record(random.Random(seed)), names=("Zoë", "b", "c", "d")) for seed in range(6))
PBN, LIN, LINK = write_pbn(RECORDS), write_lin(RECORDS), handviewer_link(RECORDS[0])


@pytest.mark.parametrize("text", [PBN, LIN], ids=["pbn", "lin"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_they_are_saved(text, encoding, line_end):
    reading = read_boards(text.replace("\n", line_end).encode(encoding))
    assert (reading.records, reading.problems) == (RECORDS, ())


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("Zoë Åström-Groß", "Zoë Åström-Groß"),
        ("Zoe\u0308", "Zoë"),
        ("Łukasz Dvořák", "Lukasz Dvorák"),
        ("O’Neil “Œil”", 'O\'Neil "OEil"'),
        ("🎉 𝓡𝓾𝓽𝓱 ❤️", "Ruth"),
        ("Li 李明 한", "Li ?? ?"),
        ("李", ""),
        ("＃", "#"),
        ("a＂］＼", 'a" ]\\'),
        ("«É»", "?É?"),
        ("José²", "José²"),
        ("a\u2028b\ud800", "a b"),
    ],
)
def test_an_exported_name_comes_back_as_near_as_latin_1_allows(name, kept):
    [record] = read_boards(export_pbn([replace(RECORDS[0], names=(name, "b", "c", "d"))])).records
    assert record == replace(RECORDS[0], names=(kept, "b", "c", "d"))


def test_endplay_loads_an_exported_file():
    pbn = pytest.importorskip("endplay.parsers.pbn")
    loaded = pbn.loads(export_pbn(RECORDS).decode("latin-1"))
    assert [(each.board_num, each.dealer, each.info["North"]) for each in loaded] == [
        (record.board.number, record.board.dealer, "Zoë") for record in RECORDS
    ]


def test_long_tables_are_no_obstacle():
    assert read_boards((PBN + '[ScoreTable "Pair"]\n' + "1\n" * 20_000).encode()).records == RECORDS


def test_a_link_saved_as_a_file_or_wrapped_by_a_mail_program():
    assert read_boards(f"[InternetShortcut]\r\nURL={LINK}\r\n".encode()).records == RECORDS[:1]
    assert read_link(f"https://mail.example/?url={quote(LINK, safe='')}").records == RECORDS[:1]


def test_a_link_in_the_chat_of_a_lin_file_is_only_chat():
    assert read_boards(f"{LIN}nt|see {LINK}|".encode()).records == RECORDS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"%PDF-1.7", "not plain text"),
        (b"North has the ace", "neither PBN nor LIN"),
        (b'[Event "Pairs"]', "no deal"),
        (b'[Board "3"]\n[Deal "N:A... - - -"]', "Board 3, line 2: North has 1 card, not 13"),
        (b"x" * 1_100_000, "over 1 MB"),
        (b"x\n" * 100_001, "100,000 lines"),
        (b"md|1|" * 5001, "5,000 boards"),
        (f"{LINK}\n{LINK}".encode(), "several links"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_without_a_good_board_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_boards(data)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("https://tinyurl.bridgebase.com/abc123", "Open it in a browser"),
        ("www.bridgebase.com/tools/handviewer.html?bbo=y&myhand=M-1-2", "Open it in a browser"),
        ("https://www.bridgebase.com/tools/handviewer.html?linurl=https://example.org/a.lin", "Open it in a browser"),
        ("https://www.bridgebase.com/tools/handviewer.html?s=sakqjhakqdakqcakq", "three of the four hands"),
        ("board three", "not a BBO handviewer link"),
    ],
)
def test_a_link_without_the_cards_gets_advice(text, advice):
    with pytest.raises(Unreadable, match=advice):
        read_link(text)


def sound_or_refused(data):
    try:
        reading = read_boards(data)
    except Refusal:
        return
    assert all(sorted(sum(record.board.hands, ())) == sorted(DECK) for record in reading.records)
    assert all("\n" not in str(problem) and "@" not in str(problem) for problem in reading.problems)
    for write in (write_pbn, write_lin):
        again = read_boards(write(reading.records).encode()).records
        assert [(each.board, each.calls, each.play) for each in again] == [
            (each.board, each.calls, each.play) for each in reading.records
        ]


@given(st.sampled_from([b"", b'[Deal "', b"md|", b"handviewer.html?n="]), st.binary())
def test_arbitrary_bytes(start, data):
    sound_or_refused(start + data)


@given(st.sampled_from([PBN, LIN, LINK]), st.integers(), st.binary(max_size=3))
def test_damaged_files(text, seed, noise):
    data, chance = text.encode(), random.Random(seed)
    for _ in range(4):
        at, other = chance.randrange(len(data)), chance.randrange(len(data))
        patch = chance.choice([noise, data[other : other + chance.randrange(12)]])
        data = data[:at] + patch + data[at + chance.randrange(6) :]
    sound_or_refused(data)
