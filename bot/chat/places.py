"""The places where a table shows, and what each should show now."""

import asyncio
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.chat.rendering import AddressedScreen
from bot.chat.reply import Token
from bot.screens import frames
from bot.service.referee import LoadedTable
from bot.storage.store import CHANNEL, Posted, Reach
from bot.tables import actions
from bot.tables.table import Status, Table
from cardcore.game import Seat


@dataclass(eq=False)
class Place:
    """The channel's message, a player's DM, or a `fleeting` message in a channel that one player sees."""

    account: int
    fleeting: bool
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while drawing and sending, so that the newest state always lands last."""
    token: Token | None = None
    digest: int | None = None
    failed: bool = False
    refused_on: int | None = None
    """The deal on which Discord refused us here. We do not ask again before the next."""
    nudged: tuple[int, int] | None = None
    _seat: Seat | None = None
    _page: str = ""
    _since: tuple[int, int] = (0, 0)

    def turn(self, table: Table, seat: Seat | None, page: str) -> None:
        """A hand that shares its screen shows until the next deal; a page, until the next move."""
        self._seat, self._page, self._since = seat, page, table.moment

    def reader(self, table: Table, preferences: Mapping[str, str], remark: str) -> frames.Reader:
        same_deal, same_move = self._since[0] == table.number, self._since == table.moment
        if not same_move:  # a take-back can bring the same count of moves round again
            self._since = (self._since[0], -1)
        # A shared screen is covered again when the other one's turn comes.
        due = set(actions.awaited(table)) & set(table.seats_of(self.account))
        seat = self._seat if same_move or (same_deal and not due - {self._seat}) else None
        # More stays open while others move, but must not hide the buttons of a turn that has come.
        page = self._page if same_move or (same_deal and self._page == frames.MORE and not due) else ""
        remark = remark or ("⏰ **The table is waiting for you.**" if self.nudged == table.moment else "")
        return frames.Reader(self.account, preferences, self.fleeting, seat, page, remark)

    def shows(self, letter: AddressedScreen | None) -> None:
        """With None, forget: a request is under way, or it is another message."""
        self.digest = letter.digest if letter else None

    def deal(self, table: Table) -> str:
        """Names the deal that a message shows."""
        return f"{table.number} {table.hand.fingerprint}" if table.hand else ""

    def is_wanted(self, table: Table) -> bool:
        return table.status is Status.LIVE and (self.account == CHANNEL or self.account in table.accounts)

    def nonce(self, table: Table, posted: Posted) -> str:
        """The same for every try at one message, across a restart too, so that Discord drops the repeats."""
        deal = self.deal(table)
        replacing = posted.message if posted.deal == deal else None  # the last deal's can be retired between tries
        if self.account == CHANNEL:  # its message outlasts a deal
            deal, replacing = "", posted.message or posted.replaces
        return hashlib.sha256(f"{table.id} {self.account} {deal} {replacing}".encode()).hexdigest()[:25]


class Places:
    """One table's places."""

    def __init__(self) -> None:
        self._places: dict[tuple[int, bool], Place] = {}

    def get(self, account: int, fleeting: bool = False) -> Place:
        if (account, fleeting) not in self._places:
            self._places[account, fleeting] = Place(account, fleeting)
        return self._places[account, fleeting]

    def all(self, loaded: LoadedTable) -> list[Place]:
        table = loaded.table
        for account in (*table.accounts, *loaded.posted, *([CHANNEL] if table.channel else [])):
            self.get(account)
        return list(self._places.values())

    def reach(self, loaded: LoadedTable) -> dict[int, Reach]:
        def of(place: Place) -> Reach:
            posted = loaded.posted.get(place.account, Posted())
            own = self._places.get((place.account, True))
            if posted.reach is Reach.CLOSED and own and own.token and own.token.alive:
                return Reach.FETCHES
            if posted.deal == place.deal(loaded.table) and posted.reach is not Reach.SENDING:
                return posted.reach
            return Reach.FAILED if place.failed else Reach.SENDING

        return {account: of(self.get(account)) for account in loaded.table.accounts}
