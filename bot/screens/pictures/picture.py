"""What a picture shows, as a plain value, and the same in words.

A new kind of panel is a subclass of `Panel` and a function registered on `layout.arrange`.
"""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from cardcore.cards import Card, Cards, Suit

LONGEST_ALT = 1024
CHOSEN, UNPLAYABLE = "chosen", "cannot be played"
SYMBOLS = {suit.symbol: suit for suit in Suit}


class Wording(Enum):
    """Ways to name cards, from the fullest to the shortest."""

    EACH_CARD = auto()
    BY_SUIT = auto()
    COUNTED = auto()


@dataclass(frozen=True, slots=True)
class Face:
    card: Card | None
    """None is a card's back."""
    marked: bool = False
    dimmed: bool = False


@dataclass(frozen=True, slots=True)
class Label:
    """Text that may hold a person's name. If the font cannot draw it, the fallback is drawn instead."""

    text: str
    fallback: str = ""

    def words(self, wording: Wording) -> str:
        return _cut(_spoken(self.text), 40 if wording is Wording.COUNTED else 120)


class Panel(ABC):
    """One band of a picture, as wide as the picture."""

    @abstractmethod
    def words(self, wording: Wording) -> str:
        """All that the panel shows, for someone who cannot see it."""


@dataclass(frozen=True)
class Banner(Panel):
    left: Label
    right: Label = Label("")
    large: bool = False
    """Whether the left label is a headline, such as the deal number."""

    def words(self, wording: Wording) -> str:
        return ". ".join(filter(None, (self.left.words(wording), self.right.words(wording))))


@dataclass(frozen=True)
class Row(Panel):
    """A line of cards with a gap between groups. Cards narrow to fit, and more than 13 wrap."""

    groups: tuple[tuple[Face, ...], ...]
    label: Label | None = None
    count: bool = False
    """Whether the number of cards stands at the right end."""
    small: bool = False
    marked_as: str = CHOSEN
    """What a mark means here, for the alt text."""
    dimmed_as: str = UNPLAYABLE

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(face for group in self.groups for face in group)

    def _note(self, face: Face) -> str:
        return f" ({self.marked_as})" * face.marked + f" ({self.dimmed_as})" * face.dimmed

    def words(self, wording: Wording) -> str:
        groups = self.groups if wording is Wording.EACH_CARD else (self.faces,)
        named = "; ".join(
            _named([(face.card, self._note(face)) for face in group], wording) for group in groups if group
        )
        if named and self.count:
            named += f" ({_cards(len(self.faces))})"
        return ": ".join(filter(None, (self.label.words(wording) if self.label else "", named)))


@dataclass(frozen=True)
class Picture:
    panels: tuple[Panel, ...]
    """From top to bottom."""

    @property
    def alt(self) -> str:
        """The picture in words, as fully as Discord's limit on alt text allows."""
        for wording in Wording:
            text = " ".join(f"{words.rstrip('.')}." for panel in self.panels if (words := panel.words(wording)))
            if len(text) <= LONGEST_ALT:
                break
        return _cut(text, LONGEST_ALT)


def row(
    cards: Iterable[Card],
    label: Label | None = None,
    marked: Iterable[Card] = (),
    dimmed: Iterable[Card] = (),
    small: bool = False,
    marked_as: str = CHOSEN,
) -> Row:
    """The cards in the order given. Each entry of `marked` marks one copy; `dimmed` dims every copy."""
    return Row((_faces(cards, marked, dimmed),), label, small=small, marked_as=marked_as)


def suit_rows(
    suits: Mapping[Suit, Cards],
    *,
    count: bool = False,
    marked: Iterable[Card] = (),
    dimmed: Iterable[Card] = (),
    marked_as: str = CHOSEN,
) -> tuple[Row, ...]:
    """A row for each suit, marked and dimmed as by `row`."""
    marked, dimmed = tuple(marked), tuple(dimmed)
    return tuple(Row((_faces(cards, marked, dimmed),), count=count, marked_as=marked_as) for cards in suits.values())


def _faces(cards: Iterable[Card], marked: Iterable[Card], dimmed: Iterable[Card]) -> tuple[Face, ...]:
    marks, dim = Counter(marked), set(dimmed)
    faces = []
    for card in cards:
        faces.append(Face(card, marks[card] > 0, card in dim))
        marks[card] -= 1
    return tuple(faces)


def _named(noted: list[tuple[Card | None, str]], wording: Wording) -> str:
    shown = [(card, note) for card, note in noted if card]
    backs = [note for card, note in noted if not card]
    hidden = [f"{_cards(backs.count(note))} face down{note}" for note in dict.fromkeys(backs)]
    if wording is Wording.EACH_CARD:
        return ", ".join([card.words + note for card, note in shown] + hidden)
    suits: dict[Suit, list[str]] = {}
    for card, note in shown:
        suits.setdefault(card.suit, []).append(card.rank.word + note)
    if wording is Wording.COUNTED:
        for ranks in suits.values():
            ranks[:] = [rank if copies == 1 else f"{rank} ×{copies}" for rank, copies in Counter(ranks).items()]
    return "; ".join([f"{suit.word} {', '.join(ranks)}" for suit, ranks in suits.items()] + hidden)


@lru_cache(maxsize=512)
def _spoken(text: str) -> str:
    """With suits in words, and only printable letters and single spaces."""
    text = re.sub("([♠♥♦♣])[\ufe0e\ufe0f]?", lambda found: f" {SYMBOLS[found[1]].word} ", text)
    text = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
    return re.sub(" ([,.;:)])", r"\1", text)


def _cards(number: int) -> str:
    return "1 card" if number == 1 else f"{number} cards"


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"
