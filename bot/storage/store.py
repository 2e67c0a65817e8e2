"""Tables, their messages and their finished hands, in the database."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.storage.codec import table_from_json, to_json
from bot.storage.database import Database
from bot.storage.records import write_results
from bot.tables.kind import AnyKind
from bot.tables.table import Status, Table
from cardcore.game import Refusal

CHANNEL = 0
"""Stands for the channel where places go by account."""


class UnreadableTable(Refusal):
    def __init__(self) -> None:
        super().__init__("I cannot read this table's record. It is kept as it is; deal again to start a new table.")


class Reach(StrEnum):
    SENDING = "sending"
    REACHED = "reached"
    CLOSED = "closed"  # Discord refused: not tried again before the next deal
    FETCHES = "fetches"  # they asked for no DMs, or have pressed My hand instead
    FAILED = "failed"  # Discord was out of order: tried again at the next change


@dataclass(frozen=True)
class Posted:
    """The lasting message that shows a table to the channel or to one account."""

    channel: int | None = None
    message: int | None = None
    deal: str = ""
    reach: Reach = Reach.SENDING
    replaces: int | None = None


def _visitors(table: Table) -> dict[int, bool]:
    named = [player for group in table.groups for player in group.players]
    named += [holder.player for holder in (*table.away, table.request and table.request.swap) if holder]
    if table.seating:
        named += [*table.seating.seated, *table.seating.waiting]
    seated = table.status is Status.LIVE
    everyone = [table.host, table.ended_by, *(player.account for player in named)]
    return dict.fromkeys(filter(None, everyone), False) | dict.fromkeys(table.accounts, seated)


def write_table(db: sqlite3.Connection, before: Table | None, table: Table) -> None:
    kind = table.kind
    db.execute(
        """INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
           SET (status, touched, behind, state)
             = (excluded.status, excluded.touched, excluded.behind, excluded.state)""",
        (
            *(table.id, kind.name, kind.game, table.status, table.guild, table.channel if kind.in_channel else None),
            *(table.touched, table.status is not Status.PROPOSED, to_json(table)),
        ),
    )
    visitors = _visitors(table)
    if before is None or visitors != _visitors(before):
        db.execute("UPDATE visitors SET seated = 0 WHERE table_id = ?", (table.id,))
        rows = [(account, table.id, seated) for account, seated in visitors.items()]
        db.executemany("REPLACE INTO visitors VALUES (?, ?, ?)", rows)
    if before:
        write_results(db, before, table)
    if before and before.hand and before.number != table.number:
        _keep_hand(db, before)
    if table.game and (table.game.outcome is not None or table.status is Status.ENDED):
        _keep_hand(db, table)


def _keep_hand(db: sqlite3.Connection, table: Table) -> None:
    outcome = table.game.outcome if table.game else None
    # With a copy of the sheet in every finished hand, the archive would grow as the square of an evening's length.
    kept = (to_json(table.hand), None) if outcome is None else (to_json(table.hand, {"score"}), to_json(outcome))
    db.execute("REPLACE INTO hands VALUES (?, ?, ?, ?)", (table.id, table.number, *kept))


class Store:
    def __init__(self, database: Database, kinds: Mapping[str, AnyKind]) -> None:
        self.database, self.kinds = database, kinds
        self._shown: list[tuple[float, str]] = []

    def read_table(self, kind: str, state: str) -> Table:
        try:
            return table_from_json(self.kinds, kind, state)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise UnreadableTable from error

    async def load(self, table_id: str) -> tuple[Table, dict[int, Posted]] | None:
        def work(db: sqlite3.Connection) -> tuple[Table, dict[int, Posted]] | None:
            row = db.execute("SELECT kind, state FROM tables WHERE id = ?", (table_id,)).fetchone()
            places = db.execute(
                "SELECT account, channel, message, deal, reach, replaces FROM places WHERE table_id = ?", (table_id,)
            )
            posted = {
                who: Posted(at, message, deal, Reach(reach), old) for who, at, message, deal, reach, old in places
            }
            return (self.read_table(*row), posted) if row else None

        return await self.database.run(work)

    async def save(self, changes: Sequence[tuple[Table | None, Table]]) -> None:
        """Commit these tables, each with what it was before, all or none."""
        shown, self._shown = self._shown, []

        def work(db: sqlite3.Connection) -> None:
            db.executemany("UPDATE tables SET behind = 0 WHERE touched = ? AND id = ?", shown)
            for before, table in changes:
                write_table(db, before, table)

        await self.database.run(work)

    def mark_shown(self, table: Table) -> None:
        """Rides along with the next commit. If it is lost, a restart redraws the table once more than it need."""
        self._shown.append((table.touched, table.id))

    async def save_place(self, table_id: str, account: int, posted: Posted) -> None:
        row = (account, posted.channel, posted.message, posted.deal, posted.reach, posted.replaces, table_id)
        await self.database.run(
            lambda db: db.execute("REPLACE INTO places SELECT id, ?, ?, ?, ?, ?, ? FROM tables WHERE id = ?", row)
        )

    async def set_aside(self, table_id: str) -> None:
        """Free an unreadable table's channel, and leave its record alone."""
        await self.database.run(
            lambda db: db.execute("UPDATE tables SET status = 'ended', behind = 0 WHERE id = ?", (table_id,))
        )

    async def _ids(self, query: str, *values: object) -> list[str]:
        return await self.database.run(lambda db: [table_id for (table_id,) in db.execute(query, values)])

    async def behind(self) -> list[str]:
        return await self._ids("SELECT id FROM tables WHERE behind")

    async def live_in(self, channel: int) -> str | None:
        found = await self._ids("SELECT id FROM tables WHERE holds = ? AND status = 'live'", channel)
        return found[0] if found else None

    async def last_in(self, channel: int, game: str) -> str | None:
        query = """SELECT id FROM tables WHERE holds = ? AND game = ? AND status != 'proposed'
                   ORDER BY status = 'live' DESC, rowid DESC LIMIT 1"""
        found = await self._ids(query, channel, game)
        return found[0] if found else None

    async def seated_at(self, account: int) -> list[str]:
        """The account's live tables, the latest first."""
        query = """SELECT id FROM visitors JOIN tables ON id = table_id
                   WHERE account = ? AND seated AND status = 'live' ORDER BY touched DESC"""
        return await self._ids(query, account)
