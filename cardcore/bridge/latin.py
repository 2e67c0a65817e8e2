"""Names in Latin-1, the only characters that PBN's export format has."""

import re
import unicodedata
from functools import lru_cache

# Unicode does not decompose these.
_ALIKE = str.maketrans("ŁłĐđĦħıŦŧƏə‘’‚ʻʼ“”„‐–—−⁄", "LlDdHhiTtEe'''''\"\"\"----/")
_PAIRS = str.maketrans({"Œ": "OE", "œ": "oe", "ẞ": "SS"})
_PIECE = 1000


@lru_cache(maxsize=16)  # every board of a file can inherit the same long names
def in_latin_1(name: str) -> str:
    """Each character, or the nearest that Latin-1 has. Other letters and digits become "?", and the rest go."""
    # In pieces, because normalizing a run of accents takes quadratic time.
    composed = "".join(unicodedata.normalize("NFC", name[at : at + _PIECE]) for at in range(0, len(name), _PIECE))
    name = "".join(map(_nearest, composed))
    if not name.encode("latin-1").decode("utf-8", "ignore").isascii():
        # These bytes are also UTF-8, which readers try first.
        return re.sub("[\xa1-\xbf]", "?", name)
    return name


def _nearest(mark: str) -> str:
    if mark <= "\xff":
        return mark
    parts = unicodedata.normalize("NFKD", mark).translate(_ALIKE | _PAIRS)
    return "".join(part for part in parts if part <= "\xff") or "?" * mark.isalnum() or " " * mark.isspace()
