from contextlib import suppress

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from cardcore.bridge.board import points, shape
from cardcore.bridge.hand_limits import ANY_LENGTH, ANY_POINTS, Balance, HandLimits, Span
from cardcore.bridge.limits import Limits, read_limits
from cardcore.cards import DECK
from cardcore.game import Refusal, Unreadable
from cardcore.shuffle import fingerprint

NOTRUMP = "South has 15 to 17 points, balanced"
BALANCED = ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])


def hands(text, key):
    dealt = read_limits(text).deal(str(key))
    assert sorted(dealt) == sorted(DECK)
    return [dealt[start : start + 13] for start in range(0, 52, 13)]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("South 15 to 17 balanced", NOTRUMP),
        ("SOUTH: BAL, 15–17 HCP.", NOTRUMP),
        ("s15-17bal", NOTRUMP),
        ("Give South a balanced hand with between 15 and 17 high card points", NOTRUMP),
        ("south at least 15 points and at most 17 points, flat", NOTRUMP),
        ("S 15-17 bal; N 8+ points, 5+ hearts", f"North has at least 8 points, at least 5 hearts; {NOTRUMP}"),
        ("N 8 or more points S 15-17 bal", f"North has at least 8 points; {NOTRUMP}"),
        ("west at most 7 hcp and 6 spades", "West has at most 7 points, exactly 6 spades"),
        ("W 5♠\ufe0f 4❤\ufe0f", "West has exactly 5 spades, exactly 4 hearts"),
        ("S 5s 4+h", "South has exactly 5 spades, at least 4 hearts"),
        ("S 5 S 4 H", "South has exactly 5 spades, exactly 4 hearts"),
        ("E ♠5+ ♦0-1 hcp 12-14", "East has 12 to 14 points, at least 5 spades, at most 1 diamond"),
        ("E 15-17 spades 5+", "East has 15 to 17 points, at least 5 spades"),
        ("E 10-12 spades 5+", "East has 10 to 12 points, at least 5 spades"),
        ("N 12+ spades 8-10", "North has 8 to 10 points, at least 12 spades"),
        ("N 5 hearts plus 4 clubs - 8 pts", "North has exactly 8 points, exactly 5 hearts, exactly 4 clubs"),
        ("N 6 spades 5-10", "North has 5 to 10 points, exactly 6 spades"),
        ("N a six-card heart suit, 10 points or less", "North has at most 10 points, exactly 6 hearts"),
        ("N void in clubs, singleton heart, >12", "North has at least 13 points, exactly 1 heart, no clubs"),
        ("N 5 or 6 clubs, unbalanced\nE semi balanced", "North is unbalanced, 5 to 6 clubs; East is semi-balanced"),
        ("N 5 card or longer spades", "North has at least 5 spades"),
        ("N 5 or more cards in spades", "North has at least 5 spades"),
        ("N 12 points plus", "North has at least 12 points"),
        ("N 12 points max", "North has at most 12 points"),
    ],
)
def test_limits_as_people_type_them(text, sentence):
    assert str(read_limits(text)) == sentence


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "limits nothing"),
        ("South 0-40", "limits nothing"),
        ("15-17 balanced", "Start with the seat"),
        ("South 15-17 balnced", '"balnced"'),
        ("South 5 card major", '"major"'),
        ("South 5 spades or 5 hearts", '"or"'),
        ("South 4-4-3-2", "4-4-3-2"),
        ("South 4432", "4432"),
        ("South hearts", "how many hearts"),
        ("South singleton", "which suit"),
        ("South balanced or more", '"or"'),
        ("North and South 25+", "North is named with no limits"),
        ("N 8+ S 15-17", "South or spades"),
        ("S balanced unbalanced", "Choose one"),
        ("S 5 " * 200, "too long"),
    ],
)
def test_what_cannot_be_read_is_named(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read_limits(text)


def spans(whole):
    return st.just(whole) | st.lists(st.integers(*whole), min_size=2, max_size=2).map(lambda ends: Span(*sorted(ends)))


HAND = st.builds(HandLimits, spans(ANY_POINTS), st.tuples(*[spans(ANY_LENGTH)] * 4), st.sampled_from([None, *Balance]))


@given(st.tuples(*[st.just(HandLimits()) | HAND] * 4).map(Limits))
def test_the_sentence_reads_back(limits):
    assume(str(limits))
    assert read_limits(str(limits)) == limits


def test_the_longest_sentence_reads_back():
    limits = Limits((HandLimits(Span(10, 37), (Span(10, 13),) * 4, Balance.SEMI_BALANCED),) * 4)
    assert read_limits(str(limits)) == limits


PIECES = ["S", "n", "5", "15", "+", "-", " ", ";", "♥", "points", "bal", "no", " or more", "at most", "under 0", "²"]


@given(st.text() | st.lists(st.sampled_from(PIECES)).map(lambda pieces: "W " + "".join(pieces)))
def test_any_text_is_read_or_refused(text):
    with suppress(Refusal):
        assert str(read_limits(text))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("S 38+", "impossible: a hand has 0 to 37 points"),
        ("S 14 spades", "impossible: a hand has 0 to 13 spades"),
        ("S 15+, at most 10", "impossible: South cannot have both"),
        ("S 6 spades balanced", "impossible: no hand for South"),
        ("S 13 spades, 11+", "impossible: no hand for South"),
        ("N 25+; S 20+", "impossible: they need at least 45 points"),
        ("N 0-9; E 0-9; S 0-9; W 0-9", "impossible: they leave room for only 36"),
        ("N 7+ hearts; S 7+ hearts", "impossible: they need at least 14 hearts"),
        ("N 7 spades 6 hearts; E 6 spades 7 hearts; S 0-2 clubs 0-10 diamonds", "impossible: no one deal"),
        ("N 20+, 8 spades; S 18+, 8 hearts", "too rare"),
    ],
)
def test_impossible_and_too_rare_limits_are_refused_saying_which(text, reason):
    with pytest.raises(Refusal, match=reason):
        read_limits(text).check()
    with pytest.raises(Refusal, match=reason):
        read_limits(text).deal("key")


def test_deals_meet_the_limits():
    for key in range(50):
        north, _, south, west = hands("S 15-17 bal; N 8+ points, 5+ hearts; W 6 spades, at most 7", key)
        assert (points(south) in (15, 16, 17), sorted(shape(south)) in BALANCED) == (True, True)
        assert (points(north) >= 8, shape(north)[1] >= 5, points(west) <= 7, shape(west)[0]) == (True, True, True, 6)


def test_no_single_hand_is_too_rare_nor_are_points_alone():
    assert shape(hands("North 13 diamonds", 1)[0]) == (0, 0, 13, 0)
    assert [points(hand) for hand in hands("N 1; E 37; S 0; W 2", 1)] == [1, 37, 0, 2]


@pytest.mark.parametrize(
    ("text", "expected"), [(NOTRUMP, "ba2a-32af-fe88-1b1d"), ("N 20+ bal; S 15+", "5c5a-e1e6-ebf2-b58f")]
)
def test_a_key_always_gives_the_same_deal(text, expected):
    assert fingerprint("key", read_limits(text).deal("key")) == expected
    assert hands(text, "key") != hands(text, "another")
