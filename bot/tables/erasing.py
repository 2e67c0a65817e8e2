"""Erasing a person's data, and a departed server's."""

import sqlite3
from collections.abc import Collection
from dataclasses import replace

from bot.tables.players import Player
from bot.tables.table import Status, Table

SERVERS_KEPT_FOR = 30 * 24 * 60 * 60
PROPOSALS_KEPT_FOR = 24 * 60 * 60

FORMER_PLAYER = Player("Former player", gone=True)


def without(table: Table, account: int) -> Table:
    """The table with no trace of the account or its guests. Scores go by seat, so they stay whole."""

    def scrubbed(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(FORMER_PLAYER if player.account == account else player for player in players)

    seating = table.seating
    if seating:
        seats = tuple(None if player and player.account == account else player for player in seating.seats)
        seating = replace(
            seating, seats=seats, waiting=tuple(each for each in seating.waiting if each.account != account)
        )
    return table.revised(
        status=table.status if table.kind.in_channel else Status.ENDED,
        host=0 if table.host == account else table.host,
        ended_by=None if table.ended_by == account else table.ended_by,
        players=scrubbed(table.players),
        groups=tuple(replace(group, players=scrubbed(group.players)) for group in table.groups),
        seating=seating,
        away=tuple(each for each in table.away if each.player.account != account),
        seen=tuple(each for each in table.seen if each[0] != account),
        request=None,
        notes=(),
    )


def tables_naming(db: sqlite3.Connection, account: int) -> list[str]:
    return [table for (table,) in db.execute("SELECT table_id FROM visitors WHERE account = ?", (account,))]


def erase_person(db: sqlite3.Connection, account: int, whole: Collection[str]) -> None:
    """`whole` are the tables that go altogether."""
    db.executemany("DELETE FROM tables WHERE id = ?", [(table,) for table in whole])
    db.execute(
        "DELETE FROM places WHERE account = ?1 AND table_id IN (SELECT table_id FROM visitors WHERE account = ?1)",
        (account,),
    )
    for name in ("visitors", "results", "people"):
        db.execute(f"DELETE FROM {name} WHERE account = ?", (account,))


def sweep(db: sqlite3.Connection, servers: Collection[int], now: float) -> tuple[list[str], list[int]]:
    """Note which servers have gone or come back, and erase what is due. Gives the tables and people erased."""
    stored = "SELECT guild FROM tables WHERE guild IS NOT NULL UNION SELECT guild FROM house_rules"
    known = {guild for (guild,) in db.execute(stored)}
    departed = dict(db.execute("SELECT guild, at FROM departures").fetchall())
    db.executemany("DELETE FROM departures WHERE guild = ?", [(guild,) for guild in departed if guild in servers])
    db.executemany("INSERT OR IGNORE INTO departures VALUES (?, ?)", [(guild, now) for guild in known - set(servers)])
    due = """SELECT id FROM tables WHERE guild IN (SELECT guild FROM departures WHERE at <= :left)
             UNION SELECT id FROM tables WHERE status = 'proposed' AND touched <= :proposed"""
    times = {"left": now - SERVERS_KEPT_FOR, "proposed": now - PROPOSALS_KEPT_FOR}
    tables = [table for (table,) in db.execute(due, times)]
    people = [who for (who,) in db.execute(f"SELECT DISTINCT account FROM visitors WHERE table_id IN ({due})", times)]
    db.executemany("DELETE FROM tables WHERE id = ?", [(table,) for table in tables])
    db.execute("DELETE FROM house_rules WHERE guild IN (SELECT guild FROM departures WHERE at <= :left)", times)
    db.execute("DELETE FROM departures WHERE at <= :left", times)
    # Someone who changed a setting keeps it: it may be their wish not to be sent DMs.
    db.executemany(
        "DELETE FROM people WHERE account = ?1 AND preferences = '{}'"
        " AND NOT EXISTS (SELECT 1 FROM visitors WHERE account = ?1)",
        [(account,) for account in people],
    )
    return tables, people
