"""Every score that a table of format 1 held becomes a sheet."""

import json
import logging
from collections import defaultdict
from sqlite3 import Connection, IntegrityError

from bot.storage.format1.lines import Json
from bot.storage.format1.scope import Scope, versioned
from bot.storage.format1.seats import names_in, true_claims
from bot.storage.upgrades import table_from_1

log = logging.getLogger(__name__)

_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError, IntegrityError)


def fill_score_book(db: Connection) -> None:
    """A table that cannot be read is left as it is, and the channel's other tables give the sheets."""
    scopes: dict[tuple[str, str], list[str]] = defaultdict(list)
    for table_id, game, holds in db.execute("SELECT id, game, holds FROM tables ORDER BY rowid"):
        scopes[f"{game} {holds}" if holds else table_id, game].append(table_id)
    for (scope, game), table_ids in scopes.items():
        _fill_scope(db, scope, game, table_ids)


def _fill_scope(db: Connection, scope: str, game: str, table_ids: list[str]) -> None:
    tables: list[tuple[str, Json]] = []
    upgraded: dict[str, str] = {}
    names: dict[int, str] = {}
    for table_id in table_ids:
        [(kind, status, state)] = db.execute("SELECT kind, status, state FROM tables WHERE id = ?", (table_id,))
        try:
            table = json.loads(state)
            names |= names_in(table)
            table |= {"id": table_id, "status": status, "number": int(table["number"])}
            upgraded[table_id] = versioned(table_from_1(kind, table | {"away": true_claims(db, table)}))
        except _UNREADABLE:
            log.warning("Table %s cannot be read, and is kept as it is.", table_id)
            continue
        if status != "proposed":
            tables.append((kind, table))
    # Not by `touched`, which erasing a person's data changed in every table that named them.
    tables.sort(key=lambda each: (each[1]["status"] == "live", each[1]["number"]))
    tables.reverse()
    while tables and (unreadable := _write_sheets(db, scope, game, tables, names)):
        log.warning("The score of table %s cannot be read, and is kept as it is.", unreadable)
        tables = [each for each in tables if each[1]["id"] != unreadable]
        del upgraded[unreadable]
    db.executemany("UPDATE tables SET state = ? WHERE id = ?", [(state, each) for each, state in upgraded.items()])


def _write_sheets(db: Connection, scope: str, game: str, tables: list[tuple[str, Json]], names: dict[int, str]) -> str:
    """If a table's score cannot be read, this writes nothing and returns the table's id."""
    db.execute("SAVEPOINT scope")
    writer, unreadable = Scope(db, scope, game, tables, names), ""
    try:
        writer.write()
    except _UNREADABLE:
        db.execute("ROLLBACK TO scope")
        unreadable = writer.reading["id"]
    db.execute("RELEASE scope")
    return unreadable
