"""Each channel's house rules, and the results that were recorded before the score book began."""

import json
import sqlite3
from collections import defaultdict
from typing import Any

from bot.storage.codec import rules_from_json, rules_to_json
from bot.tables.kind import Facts, Kind
from bot.tables.types import R


def results_of(db: sqlite3.Connection, account: int, guild: int | None) -> dict[str, list[Facts]]:
    """By game, oldest first. With a server, only what was played there."""
    query = """SELECT results.game, facts FROM results JOIN tables ON id = table_id
               WHERE account = ?1 AND (?2 IS NULL OR guild = ?2) ORDER BY results.rowid"""
    found = defaultdict(list)
    for game, facts in db.execute(query, (account, guild)):
        found[game].append(json.loads(facts))
    return found


def results_in(db: sqlite3.Connection, channel: int, game: str) -> dict[int, list[Facts]]:
    """By account."""
    found = defaultdict(list)
    for account, facts in db.execute("SELECT account, facts FROM results WHERE scope = ?", (f"{game} {channel}",)):
        found[account].append(json.loads(facts))
    return found


def house_rules(db: sqlite3.Connection, channel: int, kind: Kind[R, Any, Any]) -> R:
    row = db.execute("SELECT rules FROM house_rules WHERE channel = ? AND game = ?", (channel, kind.game)).fetchone()
    return rules_from_json(kind, row[0]) if row else kind.rules_type()


def keep_house_rules(db: sqlite3.Connection, guild: int, channel: int, kind: Kind[R, Any, Any], rules: R) -> None:
    db.execute("REPLACE INTO house_rules VALUES (?, ?, ?, ?)", (channel, kind.game, guild, rules_to_json(kind, rules)))
