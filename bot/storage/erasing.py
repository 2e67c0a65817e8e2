"""Erasing a person's data, and a departed server's."""

import sqlite3
from collections.abc import Collection

SERVERS_KEPT_FOR = 30 * 24 * 60 * 60
PROPOSALS_KEPT_FOR = 24 * 60 * 60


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
