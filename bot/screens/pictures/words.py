"""Text in a picture, and the ways to say what a picture shows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from bot.screens.names import Name
from cardcore.cards import Card, Suit

SYMBOLS = {suit.symbol: suit for suit in Suit}
_LETTERS_WHEN_SHORT = 8

Noted = tuple[Card, str]
"""A card, and what follows its name, such as ` (chosen)`."""


@dataclass(frozen=True, slots=True, init=False)
class Label:
    """Our own words, and people's names. Only the names are shortened, escaped or replaced."""

    parts: tuple[str | Name, ...]

    def __init__(self, *parts: str | Name) -> None:
        object.__setattr__(self, "parts", tuple(part for part in parts if part))

    def __bool__(self) -> bool:
        return bool(self.parts)


NO_LABEL = Label()


def joined(labels: Iterable[Label], between: str = " · ") -> Label:
    return Label(*[part for label in labels if label for part in (between, *label.parts)][1:])


class Wording(Enum):
    WRITTEN = auto()  # message text, in place of the picture
    # For alt text, from the fullest to the shortest:
    EACH_CARD = auto()
    BY_SUIT = auto()
    COUNTED = auto()

    def label(self, label: Label) -> str:
        if self is Wording.WRITTEN:
            return "".join(part if isinstance(part, str) else part.short for part in label.parts)
        return _spoken("".join(part if isinstance(part, str) else self._name(part) for part in label.parts))

    def _name(self, name: Name) -> str:
        return name.cut(_LETTERS_WHEN_SHORT) if self is Wording.COUNTED else name.plain

    def strong(self, text: str) -> str:
        return f"**{text}**" if text and self is Wording.WRITTEN else text

    def small(self, text: str) -> str:
        return f"-# {text}" if text and self is Wording.WRITTEN else text

    def card(self, card: Card) -> str:
        return card.face if self is Wording.WRITTEN else card.words

    def cards(self, noted: Sequence[Noted]) -> str:
        if self is Wording.WRITTEN:
            return " ".join(card.face + note for card, note in noted)
        if self is Wording.EACH_CARD:
            return ", ".join(card.words + note for card, note in noted)
        suits: dict[Suit, list[str]] = {}
        for card, note in noted:
            suits.setdefault(card.suit, []).append(card.rank.word + note)
        if self is Wording.COUNTED:
            for ranks in suits.values():
                ranks[:] = [rank if copies == 1 else f"{rank} ×{copies}" for rank, copies in Counter(ranks).items()]
        return "; ".join(f"{suit.word} {', '.join(ranks)}" for suit, ranks in suits.items())


SPOKEN = (Wording.EACH_CARD, Wording.BY_SUIT, Wording.COUNTED)


def labelled(label: str, text: str) -> str:
    return ": ".join(filter(None, (label, text)))


@lru_cache(maxsize=1024)
def _spoken(text: str) -> str:
    """With suits in words, and only printable letters and single spaces."""
    text = re.sub("([♠♥♦♣])[\ufe0e\ufe0f]?", lambda found: f" {SYMBOLS[found[1]].word} ", text)
    text = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    return re.sub(" ([,.;:)])", r"\1", text)
