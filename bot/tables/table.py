"""A table, as an immutable value."""

import secrets
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, Self

from bot.tables.hand import Hand
from bot.tables.kind import Kind
from bot.tables.plan import Plan
from bot.tables.players import Player, distinct_names, escaped
from bot.tables.types import R, S
from cardcore.game import Game, Refusal, Seat

NOTES_KEPT = 3


def random_id() -> str:
    """For tables and revisions. Being random, a revision is not used twice even after a backup is restored."""
    return secrets.token_urlsafe(6)


class Status(StrEnum):
    PROPOSED = "proposed"  # waits for a yes to "start over?"
    LIVE = "live"
    ENDED = "ended"


@dataclass(frozen=True)
class Lobby(Generic[R]):
    """Seats being filled or changed. Nothing is dealt or lost until they are settled."""

    rules: R
    seats: tuple[Player | None, ...]
    waiting: tuple[Player, ...] = ()
    """The people in the voice channel, when there are too many of them."""
    challenged: Player | None = None
    """The one person who may take the empty seat."""

    @property
    def seated(self) -> tuple[Player, ...]:
        return tuple(player for player in self.seats if player)

    @property
    def named(self) -> tuple[Player, ...]:
        return (*self.seated, *self.waiting, *([self.challenged] if self.challenged else []))


@dataclass(frozen=True)
class Group(Generic[R, S]):
    """People who played in a channel, and where they left off."""

    players: tuple[Player, ...]
    rules: R
    score: S
    dealer: Seat


@dataclass(frozen=True)
class SeatHolder:
    seat: Seat
    player: Player


@dataclass(frozen=True)
class Request:
    """A move, a take-back or a swap that waits for a second player to agree."""

    seat: Seat
    what: str
    """As message text: `reveal all hands`."""
    who: tuple[Seat, ...]
    """Any one of these may agree."""
    move: str = ""
    back_to: int | None = None
    swap: SeatHolder | None = None

    def asks_the_same_as(self, other: "Request") -> bool:
        return (self.move, self.back_to, self.swap) == (other.move, other.back_to, other.swap)


@dataclass(frozen=True)
class Nudge:
    """The timer for a turn that people are waiting on."""

    turn: str
    due: float | None
    """None once it has gone off."""


@dataclass(frozen=True, kw_only=True)
class StoredTable(Generic[R, S]):
    """The part of a table that is stored. Its field names are the stored format."""

    rules: R
    score: S
    host: int
    """The account that opened it."""
    guild: int | None = None
    channel: int | None = None
    """Where its public message is, if it has one."""
    fixed_seats: bool = False
    """A match between the players who began it. Nobody joins or leaves, and it leaves its channel free."""
    id: str = field(default_factory=random_id)
    revision: str = field(default_factory=random_id)
    status: Status = Status.LIVE
    touched: float = 0.0
    players: tuple[Player, ...] = ()
    lobby: Lobby[R] | None = None
    plan: Plan = field(default_factory=Plan)
    number: int = 0
    """Of the last deal. It runs on from the channel's table before."""
    hand: Hand[R, S] | None = None
    ready: tuple[Seat, ...] = ()
    request: Request | None = None
    notes: tuple[str, ...] = ()
    """What the table has to say about this deal, as message text."""
    groups: tuple[Group[R, S], ...] = ()
    ended_by: int | None = None
    """The last note names them, so erasing their data must find this table."""
    undo: int | None = None
    """Which of the hand's moves can still be taken back."""
    away: tuple[SeatHolder, ...] = ()
    """People who handed over a seat, and may take it back."""
    seen: tuple[tuple[int, Seat], ...] = ()
    """Accounts that held a seat earlier in this deal."""
    nudge: Nudge | None = None


@dataclass(frozen=True, kw_only=True)
class Table(StoredTable[R, S]):
    kind: Kind[R, S, Any]
    game: Game[Any] | None = None
    """The hand's moves, played."""

    @property
    def holds(self) -> int | None:
        """The channel whose table this is."""
        return None if self.fixed_seats else self.channel

    @property
    def scope(self) -> str:
        """Within a scope, deals are numbered in one run and scores are remembered."""
        return f"{self.kind.game} {self.holds}" if self.holds else self.id

    @property
    def moment(self) -> tuple[int, int]:
        """Changes with each deal and each move."""
        return self.number, len(self.hand.moves) if self.hand else 0

    @property
    def deal_tag(self) -> str:
        """Differs between two deals, even if a restored backup gives them one number."""
        return f"{self.number} {self.hand.fingerprint}" if self.hand else ""

    @property
    def rules_in_play(self) -> R:
        """`rules` may have been changed for the next deal."""
        return self.hand.rules if self.hand else self.rules

    @property
    def variant(self) -> str:
        return self.kind.variants.key(self.rules_in_play)

    @property
    def title(self) -> str:
        return self.kind.variants.title(self.rules_in_play)

    @property
    def seat_names(self) -> tuple[str, ...]:
        return self.kind.variants.seats(self.rules_in_play)

    @property
    def names(self) -> tuple[str, ...]:
        """By seat, as message text."""
        return tuple(map(escaped, distinct_names(self.players, self.seat_names))) if self.hand else ()

    @property
    def accounts(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(player.account for player in self.players if player.account is not None))

    @property
    def has_score(self) -> bool:
        return self.kind.scoring.has_score(self.score)

    def seats_of(self, account: int) -> tuple[Seat, ...]:
        """The account's own seat first, then its guest's."""
        held = [seat for seat, player in enumerate(self.players) if player.account == account]
        return tuple(sorted(held, key=lambda seat: self.players[seat].guest))

    def seat_of(self, account: int, wanted: Seat | None = None) -> Seat:
        """The seat that a press speaks for: the one that its button names, or else the presser's own."""
        held = self.seats_of(account)
        if not held:
            way_in = "" if self.fixed_seats else " A player can let you in with Change players."
            raise Refusal(f"Only the players at this table can do that.{way_in}")
        if wanted is None:
            return held[0]
        if wanted not in held:
            raise Refusal("That seat is no longer yours. Use `/table hand` to see your own.")
        return wanted

    def in_play(self) -> tuple[Hand[R, S], Game[Any]]:
        if self.hand is None or self.game is None:
            raise Refusal("No cards have been dealt at this table yet.")
        return self.hand, self.game

    def open_lobby(self) -> Lobby[R]:
        if self.lobby is None:
            raise Refusal(
                "The seats are all taken and the cards are dealt. A player can let you in with Change players."
            )
        return self.lobby

    def check_seats_settled(self) -> None:
        if self.lobby:
            raise Refusal("The players are being changed. Press Deal or Cancel on the table first.")

    def revised(self, **changes: Any) -> Self:
        """The table with these changes, after which its earlier buttons are stale."""
        return replace(self, revision=random_id(), **changes)

    def noting(self, note: str) -> Self:
        return replace(self, notes=(*self.notes, note)[-NOTES_KEPT:])


AnyTable = Table[Any, Any]
"""For code that holds tables of every game, and never looks at their rules or score."""
