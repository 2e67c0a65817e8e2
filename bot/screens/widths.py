"""How much a phone fits on a line. Fonts differ, so these are estimates that err on the wide side."""

import math
import re
import unicodedata
from functools import lru_cache

LINE = 312
"""Pixels across a message, on a phone 400 wide."""
TEXT, SMALL_TEXT = 16, 14

_EMS = {
    **dict.fromkeys(" \N{NO-BREAK SPACE}iljI.,:;'’|!·", 0.3),
    **dict.fromkeys("ftrJ()-/", 0.43),
    **dict.fromkeys("0123456789", 0.58),
    **dict.fromkeys("mwMW@…%&—", 1.0),
}


def _ems(letter: str) -> float:
    category = unicodedata.category(letter)
    if letter in _EMS:
        return _EMS[letter]
    if category in ("Mn", "Cf"):
        return 0
    if category == "So" or unicodedata.east_asian_width(letter) in "WF":
        return 1.3
    if letter.isascii():
        return 0.74 if letter.isupper() else 0.6
    return 1.0 if letter.isupper() else 0.8


@lru_cache(maxsize=2048)
def width(plain: str, size: float = TEXT) -> int:
    return math.ceil(round(size * sum(map(_ems, plain)), 3))


def line_width(line: str) -> int:
    """Of a line of message text."""
    shown = re.sub(r"\\(.)|\*\*|^-# ", lambda found: found[1] or "", line)
    return width(shown, SMALL_TEXT if line.startswith("-# ") else TEXT)


def line_count(text: str) -> int:
    """Of message text, once wrapped."""
    return sum(math.ceil(line_width(line) / LINE) for line in text.splitlines())
