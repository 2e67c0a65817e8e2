"""What a game tells the table about itself. Nothing else in this package knows any particular game."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from bot.screens.custom_ids import UnknownButton
from bot.screens.pictures.picture import Picture
from bot.screens.screen import Blank, Button, Controls, Form, Screen, Tone
from bot.service.worker import Worker
from bot.tables.players import Name
from cardcore.cards import DECK, Card, Cards, Suit
from cardcore.game import Game, Move, Seat
from cardcore.shuffle import fingerprint, shuffled

RulesT = TypeVar("RulesT")
ScoreT = TypeVar("ScoreT")
ViewT = TypeVar("ViewT")

Facts = Mapping[str, Any]
"""How one seat did in one hand, as JSON."""

FORCED_PLAYS = "forced-plays"


@dataclass(frozen=True)
class Asking:
    """A move that the table announces, and that a second player may have to agree to."""

    what: str
    """As in "Ruth asks to ...", in message text."""
    needs_agreement: bool = True
    opponents_only: bool = False


@dataclass(frozen=True)
class Computer(Generic[ViewT]):
    choose: Callable[[ViewT], Move]
    slow: bool = False
    """It thinks in the worker process."""


@dataclass(frozen=True)
class Hand(Generic[RulesT, ScoreT]):
    """The record of one deal: enough to play it again move by move."""

    number: int
    dealer: Seat
    key: str
    cards: Cards
    rules: RulesT
    score: ScoreT
    """As it stood before this hand."""
    seeded: bool = False
    brought: bool = False
    moves: tuple[tuple[Seat, Move], ...] = ()
    helped: tuple[Seat, ...] = ()
    """The seats that have had a hint."""

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.key, self.cards)


@dataclass(frozen=True)
class Scene(Generic[RulesT, ScoreT, ViewT]):
    """All that a screen is made from: one seat's view, and what everyone at the table knows."""

    view: ViewT
    seat: Seat | None
    rules: RulesT
    score: ScoreT
    number: int
    dealer: Seat
    names: tuple[Name, ...]
    page: str = ""
    preferences: Mapping[str, str] = field(default_factory=dict)
    own_turns: Callable[[], list[tuple[ViewT, Move]]] = list
    """The seat's moves in this hand, each with what it saw at the time."""

    def _button(self, verb: str, label: str, arg: str, tone: Tone, suit: Suit | None = None) -> Button:
        return Button(label, verb, f"{'' if self.seat is None else self.seat}:{arg}", tone, suit)

    def move(self, label: str, move: Move, tone: Tone = Tone.PLAIN, suit: Suit | None = None) -> Button:
        return self._button("move", label, move, tone, suit)

    def card(self, card: Card, move: Move, tone: Tone = Tone.PLAIN) -> Button:
        return self.move(card.rank.face, move, tone, card.suit)

    def turn_to(self, label: str, page: str, tone: Tone = Tone.PLAIN, suit: Suit | None = None) -> Button:
        """A button that shows another page of the same private screen."""
        return self._button("page", label, page, tone, suit)

    def form(self, title: str, topic: str, *blanks: Blank) -> Form:
        """A form whose answers go to `Kind.entered`."""
        return Form(title, "enter", blanks, f"{self.seat}:{topic}")

    def look(self, label: str, topic: str, tone: Tone = Tone.PLAIN) -> Button:
        """A button that answers with `Kind.aside`."""
        return self._button("look", label, topic, tone)


@dataclass(frozen=True)
class Body:
    """A game's part of a screen. The table adds the heading, the small print and its own buttons."""

    text: str
    picture: Picture | None = None
    rows: tuple[Controls, ...] = ()
    """With their buttons, at most 28 of Discord's 40 components."""
    extras: tuple[Button, ...] = ()
    """Beside the table's own buttons."""
    more: tuple[Button, ...] = ()
    """Seldom wanted: on a private screen they wait behind More."""
    prompt: str = ""
    """Whose turn it is. It stands just above the buttons, where a phone has it in sight."""


@dataclass(frozen=True)
class Study:
    """An aside that takes thought. The work is done in a worker process, so it must be picklable."""

    work: Callable[[], Any]
    show: Callable[[Any], Screen]
    is_help: bool = False
    """It is recorded in the hand."""


@dataclass(frozen=True)
class Errand:
    """An aside that may take many seconds, with a worker process that no game waits for."""

    meanwhile: str
    answer: Callable[[Worker], Awaitable[Screen]]


class Kind(ABC, Generic[RulesT, ScoreT, ViewT]):
    """One kind of table. Its rules and score are frozen dataclasses, and are stored as they are."""

    name: str
    game: str
    """Kinds of one game share their rules and score types, and a channel's memory of them."""
    rules_type: type[RulesT]
    score_type: type[ScoreT]
    in_channel = True
    """False for a match that belongs to its players' DMs."""
    own_cards = False
    """The players play with real cards, so they get Ready, and the next deal whenever they like."""
    paced = False
    """Computer moves are shown one by one, and a player may have forced plays made for them."""
    end_label = "End table"
    preferences: Mapping[str, Sequence[str]] = {}
    """What a `prefer` button may set for its presser."""

    @abstractmethod
    def title(self, rules: RulesT) -> str:
        """The game and its variant. A score carries over only between tables of one title."""

    @abstractmethod
    def seats(self, rules: RulesT) -> tuple[str, ...]: ...

    def variants(self, rules: RulesT) -> tuple[RulesT, ...]:
        """What the players may switch to, the usual ones first."""
        return (rules,)

    def partner(self, rules: RulesT, seat: Seat) -> Seat | None:
        return None

    def cards(self, rules: RulesT, key: str) -> Cards:
        return shuffled(DECK, key)

    def caveat(self, key: str) -> str:
        """Small print about a deal that is less random than the usual. It must not give the key away."""
        return ""

    def set_up(self, hand: Hand[RulesT, ScoreT], starts_at: int | None) -> Hand[RulesT, ScoreT]:
        """A new hand, for a game where the deal itself says who deals or how the score stands."""
        return hand

    @abstractmethod
    def start(self, hand: Hand[RulesT, ScoreT]) -> Game[ViewT]: ...

    def dealer(self, rules: RulesT, score: ScoreT, last: Seat | None) -> Seat:
        return 0 if last is None else (last + 1) % len(self.seats(rules))

    def opening_score(self, rules: RulesT, remembered: ScoreT | None) -> ScoreT:
        return self.score_type() if remembered is None else self.next_score(rules, remembered)

    def score(self, hand: Hand[RulesT, ScoreT], view: ViewT) -> ScoreT:
        """The score as it stands, from the view of no seat."""
        return hand.score

    def has_score(self, score: ScoreT) -> bool:
        return score != self.score_type()

    def next_score(self, rules: RulesT, score: ScoreT) -> ScoreT:
        """What the next hand starts from."""
        return score

    def standing(self, rules: RulesT, score: ScoreT, names: Sequence[Name]) -> str:
        """The score in a line, for a table that has ended."""
        return ""

    def next_label(self, rules: RulesT, score: ScoreT) -> str:
        return "Next deal"

    def next_warning(self, view: ViewT) -> str:
        """Why the next deal should ask first, if it should."""
        return ""

    def asking(self, scene: Scene[RulesT, ScoreT, ViewT], move: Move) -> Asking | None:
        """For a legal move, from the view of no seat."""
        return None

    def cards_shown(self, view: ViewT) -> object | None:
        """Changes when a seat is shown cards that were not its own, which ends its right to take a move back.

        None for a game with no take-backs.
        """
        return None

    def facts(self, rules: RulesT, score: ScoreT) -> Mapping[int, Sequence[Facts]]:
        """For `/stats`: by deal number, each seat's part in the hands that the score records."""
        return {}

    def stats_line(self, results: Sequence[Facts]) -> str:
        """One person's facts, oldest first, summed up."""
        return ""

    def shows_key(self, view: ViewT) -> bool:
        """Whether the hand is over and its cards are no secret any more, from the view of no seat."""
        return False

    def computer(self, rules: RulesT) -> Computer[ViewT] | None:
        return None

    def hand_text(self, rules: RulesT, view: ViewT) -> str:
        """A hand as plain text, for kinds that prepare deals for download."""
        raise UnknownButton

    @abstractmethod
    def show(self, scene: Scene[RulesT, ScoreT, ViewT]) -> Body:
        """A seat's screen or, with no seat, the channel's."""

    def aside(self, scene: Scene[RulesT, ScoreT, ViewT], topic: str) -> Screen | Form | Study | Errand:
        """The private answer to a `Scene.look` button."""
        raise UnknownButton

    def entered(self, scene: Scene[RulesT, ScoreT, ViewT], topic: str, typed: Mapping[str, str]) -> Move:
        """The move that a filled `Scene.form` stands for."""
        raise UnknownButton


AnyKind = Kind[Any, Any, Any]
