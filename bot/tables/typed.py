"""Numbers as people type them into a form."""

import re
import unicodedata

from cardcore.game import Unreadable


def number(typed: str, what: str) -> int:
    text = re.sub(r"[\s,]|\.\s*$", "", unicodedata.normalize("NFKC", typed)).replace("−", "-").replace("–", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,6}", text):
        raise Unreadable(f'{what} must be a whole number, and "{typed[:20]}" is not one.')
    return int(text)
