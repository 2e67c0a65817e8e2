"""A table, as an immutable value."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, with_config

from bot.screens.custom_ids import Address, random_id
from bot.tables.kind import AnyKind, Hand
from bot.tables.plan import Plan
from bot.tables.players import Name, Player, names_of
from cardcore.game import Game, Refusal, Seat

NOTES_KEPT = 3


class Status(StrEnum):
    PROPOSED = "proposed"  # waits for a yes to "start over?"
    LIVE = "live"
    ENDED = "ended"


@dataclass(frozen=True)
class Lobby:
    """Seats being filled or changed. Nothing is dealt or lost until they are settled."""

    rules: Any
    seats: tuple[Player | None, ...]
    waiting: tuple[Player, ...] = ()
    """The people in the voice channel, when there are too many of them."""

    @property
    def seated(self) -> tuple[Player, ...]:
        return tuple(player for player in self.seats if player)


@dataclass(frozen=True)
class Group:
    """People who played in a channel, and where they left off."""

    players: tuple[Player, ...]
    rules: Any
    score: Any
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


@with_config(ConfigDict(arbitrary_types_allowed=True))
@dataclass(frozen=True)
class Table:
    kind: Annotated[AnyKind, Field(exclude=True)]
    rules: Any
    score: Any
    host: int
    """The account that opened it."""
    guild: int | None = None
    channel: int | None = None
    """Where its public message is, if it has one."""
    id: str = field(default_factory=random_id)
    revision: str = field(default_factory=random_id)
    status: Status = Status.LIVE
    touched: float = 0.0
    players: tuple[Player, ...] = ()
    seating: Lobby | None = None
    plan: Plan = field(default_factory=Plan)
    number: int = 0
    """Of the last deal. It runs on from the channel's table before."""
    hand: Hand[Any, Any] | None = None
    game: Annotated[Game[Any] | None, Field(exclude=True)] = None
    """The hand's moves, played. It is never stored."""
    ready: tuple[Seat, ...] = ()
    request: Request | None = None
    notes: tuple[str, ...] = ()
    """What the table has to say about this deal, as message text."""
    groups: tuple[Group, ...] = ()
    ended_by: int | None = None
    """The last note names them, so erasing their data must find this table."""
    undo: int | None = None
    """Which of the hand's moves can still be taken back."""
    away: tuple[SeatHolder, ...] = ()
    """People who handed over a seat, and may take it back."""
    seen: tuple[tuple[int, Seat], ...] = ()
    """Accounts that held a seat earlier in this deal."""

    @property
    def moment(self) -> tuple[int, int]:
        """Changes with each deal and each move."""
        return self.number, len(self.hand.moves) if self.hand else 0

    @property
    def title(self) -> str:
        return self.kind.title(self.hand.rules if self.hand else self.rules)

    @property
    def names(self) -> tuple[Name, ...]:
        return names_of(self.players, self.kind.seats(self.hand.rules)) if self.hand else ()

    @property
    def accounts(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(player.account for player in self.players if player.account is not None))

    @property
    def has_score(self) -> bool:
        return self.kind.has_score(self.score)

    def address(self, dialog: bool) -> Address:
        return Address(self.id, self.revision, dialog)

    def seats_of(self, account: int) -> tuple[Seat, ...]:
        """The account's own seat first, then its guest's."""
        held = [seat for seat, player in enumerate(self.players) if player.account == account]
        return tuple(sorted(held, key=lambda seat: self.players[seat].guest))

    def seat_of(self, account: int, wanted: str = "") -> Seat:
        """The seat that a press speaks for: the one that its button names, or else the presser's own."""
        held = self.seats_of(account)
        if not held:
            way_in = " A player can let you in with Change players." if self.kind.in_channel else ""
            raise Refusal(f"Only the players at this table can do that.{way_in}")
        for seat in held:
            if wanted in ("", str(seat)):
                return seat
        raise Refusal("That seat is no longer yours. Use `/table hand` to see your own.")

    def in_play(self) -> tuple[Hand[Any, Any], Game[Any]]:
        if self.hand is None or self.game is None:
            raise Refusal("No cards have been dealt at this table yet.")
        return self.hand, self.game

    def revised(self, **changes: Any) -> Self:
        """The table with these changes, after which its earlier buttons are stale."""
        return replace(self, revision=random_id(), **changes)

    def noting(self, note: str) -> Self:
        return replace(self, notes=(*self.notes, note)[-NOTES_KEPT:])
