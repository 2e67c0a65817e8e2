"""What a game tells a table about itself, in a few small parts. A game supplies only those it needs."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.tables.hand import Hand
from bot.tables.types import R, S, V
from cardcore.cards import DECK, Cards
from cardcore.game import Game, Move, Seat
from cardcore.shuffle import shuffled

Facts = Mapping[str, Any]
"""How one seat did in one hand, as JSON."""


class Variants(ABC, Generic[R]):
    """The ways to play a game, and the seats of each."""

    @abstractmethod
    def key(self, rules: R) -> str:
        """Names the variant in stored data and menus. A score carries over only within one variant."""

    @abstractmethod
    def title(self, rules: R) -> str: ...

    @abstractmethod
    def seats(self, rules: R) -> tuple[str, ...]: ...

    def alternatives(self, rules: R) -> tuple[R, ...]:
        """What the players may switch to, the usual ones first."""
        return (rules,)

    def partner(self, rules: R, seat: Seat) -> Seat | None:
        return None


class Dealing(ABC, Generic[R, S, V]):
    """From a key to a game in play."""

    def cards(self, rules: R, key: str) -> Cards:
        return shuffled(DECK, key)

    def is_slow(self, rules: R) -> bool:
        """True if `cards` must run in a worker."""
        return False

    def dealer(self, score: S, seats: int, last: Seat | None) -> Seat:
        return 0 if last is None else (last + 1) % seats

    def set_up(self, hand: Hand[R, S], starts_at: int | None) -> Hand[R, S]:
        """Adjust a new hand, for a game where the deal itself says who deals or how the score stands."""
        return hand

    @abstractmethod
    def start(self, hand: Hand[R, S]) -> Game[V]: ...

    @abstractmethod
    def shows_key(self, view: V) -> bool:
        """True, from the view of no seat, once the hand is over and its cards are no secret."""


class Scoring(ABC, Generic[R, S, V]):
    @abstractmethod
    def score(self, hand: Hand[R, S], view: V) -> S:
        """The score as it stands, from the view of no seat."""

    @abstractmethod
    def has_score(self, score: S) -> bool: ...

    @abstractmethod
    def next_score(self, rules: R, score: S) -> S:
        """What the next hand starts from."""

    def resumed(self, rules: R, score: S) -> S:
        """What a group that comes back starts from."""
        return self.next_score(rules, score)

    @abstractmethod
    def facts(self, rules: R, score: S) -> Mapping[int, Sequence[Facts]]:
        """For `/stats`: by deal number, each seat's part in the hands that the score records."""


@dataclass(frozen=True)
class Computer(Generic[V]):
    quick: Callable[[V], Move]
    """Runs in the bot's own process, so it must take about a millisecond at most."""
    strong: Callable[[V], Move] | None = None
    """Runs in a worker. If it crashes or misses its deadline, `quick` moves instead."""


@dataclass(frozen=True)
class Asking:
    """A move that the table announces, and that a second player may have to agree to."""

    what: str
    """As in "Ruth asks to ...", in message text."""
    needs_agreement: bool = True
    opponents_only: bool = False


@dataclass(frozen=True, eq=False)
class Kind(Generic[R, S, V]):
    """One kind of table. Its rules and score are frozen dataclasses, and are stored as they are."""

    name: str
    game: str
    """Kinds of one game share their rules and score types, and a channel's memory of them."""
    rules_type: type[R]
    score_type: type[S]
    variants: Variants[R]
    dealing: Dealing[R, S, V]
    scoring: Scoring[R, S, V]
    computer: Callable[[R], Computer[V] | None] = lambda rules: None
    cards_shown: Callable[[V], object] | None = None
    """For take-backs: its result changes when a seat is shown cards that were not its own."""
    read_form: Callable[[R, V, str, Mapping[str, str]], Move] | None = None
    """The move that a filled form stands for, given the form's topic and answers."""
    asking: Callable[[R, V, Sequence[str], Move], Asking | None] | None = None
    """Whether a legal move is announced, given the view of no seat and the players' names."""
    real_cards: bool = False
    """The hand is played with real cards, so the players get Ready, and the next deal whenever they like."""
    paced: bool = False
    """Computer moves are shown one by one, and a player may have forced plays made for them."""


AnyKind = Kind[Any, Any, Any]


REVEALING = Asking("reveal all hands")
