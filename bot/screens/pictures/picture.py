"""What a picture shows, as a plain value, and the same in words.

A new kind of panel is a subclass of `Panel` and a function registered on `layout.arrange`.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from bot.screens.pictures.words import NO_LABEL, SPOKEN, Label, Wording, joined, labelled
from cardcore.cards import Card

LONGEST_ALT = 1024
MOST_IN_LINE = 13
CHOSEN, UNPLAYABLE = "chosen", "cannot be played"


class Panel(ABC):
    """One band of a picture, as wide as the picture."""

    @abstractmethod
    def words(self, wording: Wording) -> list[str]:
        """All that the panel shows, a line at a time, for someone who does not see it."""


class _Space(Panel):
    def words(self, wording: Wording) -> list[str]:
        return []


SPACE = _Space()
"""Bare felt. The spaces of a picture share whatever height its other panels leave."""


@dataclass(frozen=True)
class Section(Panel):
    """Panels that read better as text in another form, such as a hand by suits."""

    panels: tuple[Panel, ...]
    written: tuple[str, ...] = ()
    """Empty if the message's own text already says it."""
    title: str = ""
    """Only for the alt text."""

    def words(self, wording: Wording) -> list[str]:
        if wording is Wording.WRITTEN:
            return list(self.written)
        lines = [line for panel in self.panels for line in panel.words(wording) if line]
        return [labelled(self.title, "; ".join(lines))] if self.title else lines


@dataclass(frozen=True)
class Banner(Panel):
    left: Label
    right: Label = NO_LABEL
    large: bool = False
    """Whether the left label is a headline, such as the deal number."""

    def words(self, wording: Wording) -> list[str]:
        return [wording.label(joined((self.left, self.right)))]


@dataclass(frozen=True, slots=True)
class Face:
    card: Card | None
    """None is a card's back."""
    marked: bool = False
    dimmed: bool = False


@dataclass(frozen=True)
class Row(Panel):
    """A line of cards with a gap between groups. Cards narrow to fit, and more than 13 wrap. With none, it is a gap."""

    groups: tuple[tuple[Face, ...], ...]
    label: Label = NO_LABEL
    count: bool = False
    """Whether the number of cards stands at the right end."""
    marked_as: str = CHOSEN
    """What a mark means here, in words."""
    dimmed_as: str = UNPLAYABLE

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(face for group in self.groups for face in group)

    def _named(self, faces: tuple[Face, ...], wording: Wording) -> str:
        def note(face: Face) -> str:
            # Where alt text is short of room, the buttons are left to say what can be played.
            says_dimmed = self.dimmed_as != UNPLAYABLE or wording in (Wording.WRITTEN, Wording.EACH_CARD)
            notes = ((self.marked_as, face.marked), (self.dimmed_as, face.dimmed and says_dimmed))
            return "".join(f" ({words})" for words, applies in notes if applies)

        return wording.cards([(face.card, note(face)) for face in faces if face.card])

    def words(self, wording: Wording) -> list[str]:
        if wording is Wording.WRITTEN and len(self.groups) > 1:
            return [wording.label(self.label), *(self._named(group, wording) for group in self.groups)]
        groups = (self.faces,) if wording in (Wording.BY_SUIT, Wording.COUNTED) else self.groups
        named = "; ".join(self._named(group, wording) for group in groups if group)
        if named and self.count:
            named += " (1 card)" if len(self.faces) == 1 else f" ({len(self.faces)} cards)"
        return [labelled(wording.label(self.label), named)]


def _drawn(panels: Iterable[Panel]) -> Iterator[Panel]:
    for panel in panels:
        yield from _drawn(panel.panels) if isinstance(panel, Section) else [panel]


@dataclass(frozen=True)
class Picture:
    panels: tuple[Panel, ...]
    """From top to bottom."""
    height: int = 0
    """What its spaces make it up to, so that it keeps one size while its panels change."""

    @cached_property
    def drawn(self) -> tuple[Panel, ...]:
        return tuple(_drawn(self.panels))

    def _lines(self, wording: Wording) -> list[str]:
        return [line for panel in self.panels for line in panel.words(wording) if line]

    @property
    def text(self) -> str:
        """What a message says in place of the picture."""
        return "\n".join(self._lines(Wording.WRITTEN))

    @property
    def alt(self) -> str:
        """The picture in words, as fully as Discord's limit on alt text allows. Past that, the middle goes."""
        for wording in SPOKEN:
            text = " ".join(f"{line.rstrip('.')}." for line in self._lines(wording))
            if len(text) <= LONGEST_ALT:
                return text
        head = LONGEST_ALT // 8
        return f"{text[:head]}…{text[head + 1 - LONGEST_ALT :]}"


def illustration(*panels: Panel) -> Picture:
    """A picture of what the message's text already says."""
    return Picture((Section(panels),))


def faces_of(cards: Iterable[Card], marked: Iterable[Card] = (), dimmed: Iterable[Card] = ()) -> tuple[Face, ...]:
    """Each entry of `marked` marks one copy; `dimmed` dims every copy."""
    marks, dim = Counter(marked), set(dimmed)
    faces = []
    for card in cards:
        faces.append(Face(card, marks[card] > 0, card in dim))
        marks[card] -= 1
    return tuple(faces)


def row(cards: Iterable[Card], label: Label = NO_LABEL, marked: Iterable[Card] = (), marked_as: str = CHOSEN) -> Row:
    """The cards in the order given."""
    return Row((faces_of(cards, marked),), label, marked_as=marked_as)
