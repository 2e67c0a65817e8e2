"""Every live and parked score of format 1 becomes a sheet of rows."""

import json
import logging
import secrets
from collections import defaultdict
from sqlite3 import Connection
from typing import Any

from bot.storage.format1.lines import (
    Json,
    Lines,
    blank_line,
    brought_forward,
    entries_of,
    has_points,
    lines_of,
    totals_line,
)
from bot.storage.upgrades import table_from_1

log = logging.getLogger(__name__)

_UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)
_TOTALS_ONLY = ("gin", "agram")
_SOMEONE_ELSE = "Earlier player"


def _versioned(document: Json) -> str:
    return json.dumps({"version": 2} | document, separators=(",", ":"))


class _Scope:
    """The sheets that one table held: its own, and those of the groups that it remembered."""

    def __init__(
        self, db: Connection, kind: str, game: str, holds: int | None, table: Json, names: dict[int, str]
    ) -> None:
        self._db, self._kind, self._game, self._table, self._names = db, kind, game, table, names
        self._scope = f"{game} {holds}" if holds else table["id"]
        self._taken: set[int] = set()
        self._spare = 0  # numbers below 1 are for rows that stand for earlier play
        found = defaultdict(list)
        query = """SELECT number, record FROM hands JOIN tables ON id = table_id
                   WHERE CASE WHEN ?1 THEN holds = ?1 AND game = ?2 ELSE id = ?3 END"""
        for number, record in db.execute(query, (holds, game, table["id"])) if game not in _TOTALS_ONLY else ():
            found[number].append(record)
        self._records = {number: records[0] for number, records in found.items() if len(records) == 1}

    def write(self) -> None:
        table, hand = self._table, self._table["hand"]
        if hand:
            own = {
                "players": table["players"],
                "rules": hand["rules"],
                "score": table["score"],
                "dealer": hand["dealer"],
            }
            self._sheet(own, table["touched"], hand)
        for age, group in enumerate(table["groups"], 1):
            own_earlier = hand and (group["players"], group["rules"]) == (table["players"], hand["rules"])
            if not own_earlier:
                self._sheet(group, table["touched"] - age, last_number=None if hand or age > 1 else table["number"])

    def _spare_number(self) -> int:
        self._spare -= 1
        return self._spare

    def _sheet(self, group: Json, when: float, hand: Json | None = None, last_number: int | None = None) -> None:
        game, rules, score = self._game, group["rules"], group["score"]
        lines: Lines = lines_of(game, score, rules) if hand or game not in _TOTALS_ONLY else {}
        board = score.get("board", 1)

        def blank(number: int, key: str = "") -> Json:
            return blank_line(game, number, board, group["dealer"], rules, key)

        # A group that came back and then changed left behind a copy of its sheet's first lines.
        if copied := [lines.pop(number) for number in sorted(lines.keys() & self._taken)]:
            number = self._spare_number()
            lines[number] = blank(number) | {"brought_forward": brought_forward(game, copied)}
        if totals := totals_line(game, hand["score"] if hand else score):
            lines[self._spare_number()] = totals
        if hand:
            lines.setdefault(hand["number"], blank(hand["number"], hand["key"]))
        last, seats_only = max(lines, default=0), None
        if not hand:  # one more row records the group's seats and dealer
            following = last_number or (last + 1 if 0 < last < self._table["number"] else 0)
            board_done = game == "bridge" and last in lines and lines[last]["board"] == board
            usable = following > last and following not in self._taken and not board_done
            seats_only = following if usable else self._spare_number()
            lines[seats_only] = blank(seats_only)
        sheet, scored = secrets.token_urlsafe(6), any(map(has_points, lines.values()))
        where = (self._scope, game, self._table["guild"], self._table["channel"])
        self._db.execute("INSERT INTO sheets VALUES (?, ?, ?, ?, ?, ?, ?)", (sheet, *where, when, scored))
        for number, line in lines.items():
            row = {"number": number, "sheet": sheet, "dealt_at": 0 if number == seats_only else when, "line": line}
            row |= {"keeping": "yes" if scored else "unsaid"}
            self._deal(row, group, hand if hand and number == hand["number"] else None, number != seats_only)

    def _deal(self, row: Json, group: Json, hand: Json | None, was_played: bool) -> None:
        number, line = row["number"], row["line"]
        old = hand or (json.loads(self._records[number]) if was_played and number in self._records else {})
        if old and old["rules"].get("variant") != group["rules"].get("variant"):
            old = {}  # another table's deal of the same number
        record = {name: old[name] for name in ("key", "cards", "seeded", "brought", "moves", "helped") if name in old}
        if hand and self._kind.endswith("-deal"):
            entries = entries_of(self._game, hand["moves"], line)
            record |= {
                "moves": [],
                "entries": [{"seat": seat, "move": move, "by": None, "at": 0} for seat, move in entries],
            }
        players = self._players(number, group["players"]) if was_played else group["players"]
        row |= {
            "rules": old.get("rules", group["rules"]),
            "dealer": old.get("dealer", group["dealer"]),
            "players": players,
        }
        self._taken.add(number)
        values = (self._scope, number, row["sheet"], _versioned(row), _versioned(record))
        self._db.execute("INSERT INTO deals VALUES (?, ?, ?, ?, ?)", values)
        people = {(player["account"], row["sheet"]) for player in players if player["account"]}
        self._db.executemany("INSERT OR IGNORE INTO sheet_people VALUES (?, ?, 1)", people)
        if was_played:  # its facts are now worked out from the row
            self._db.execute("DELETE FROM results WHERE scope = ? AND number = ?", (self._scope, number))

    def _players(self, number: int, seated: list[Json]) -> list[Json]:
        """Format 1's results say which account really held each seat."""
        query = "SELECT seat, account FROM results WHERE scope = ? AND number = ?"
        held = dict(self._db.execute(query, (self._scope, number)).fetchall())

        def holder(seat: int, now: Json) -> Json:
            if (account := held.get(seat)) is not None:
                same = now["account"] == account and not now["guest"]
                return now if same else {"name": self._names.get(account, _SOMEONE_ELSE), "account": account}
            # A person with no result in a hand that has results did not play it.
            return (
                {"name": _SOMEONE_ELSE, "account": None, "gone": True}
                if held and now["account"] and not now["guest"]
                else now
            )

        return [holder(seat, player) for seat, player in enumerate(seated)]


def _names_in(table: Json) -> dict[int, str]:
    players = [*(player for group in reversed(table["groups"]) for player in group["players"]), *table["players"]]
    players += [each["player"] for each in table["away"]]
    return {player["account"]: player["name"] for player in players if player["account"] and not player["guest"]}


def _without_false_claims(db: Connection, table: Json) -> Json:
    """Format 1 also kept a seat for a stand-in whose owner had taken it back."""
    query = "SELECT account FROM results WHERE table_id = ? AND seat = ? ORDER BY number LIMIT 1"

    def is_owner_seated(seat: int) -> bool:
        first = db.execute(query, (table["id"], seat)).fetchone()
        return bool(first and first[0] == table["players"][seat]["account"])

    return table | {"away": [each for each in table["away"] if not is_owner_seated(each["seat"])]}


def fill_score_book(db: Connection) -> None:
    """A table that cannot be read is left as it is, and the channel's table before it gives the sheets."""
    query = "SELECT id, kind, game, status, holds, state FROM tables ORDER BY status = 'live', touched"
    readable: list[tuple[Any, ...]] = []
    names: dict[int, str] = {}
    for table_id, kind, game, status, holds, state in db.execute(query).fetchall():
        try:
            table = _without_false_claims(db, json.loads(state))
            names |= _names_in(table)
            upgraded = _versioned(table_from_1(kind, table))
        except _UNREADABLE:
            log.warning("Table %s cannot be read, and is kept as it is.", table_id)
            continue
        db.execute("UPDATE tables SET state = ? WHERE id = ?", (upgraded, table_id))
        if status != "proposed":
            readable.append((kind, game, holds, table))
    done = set()
    for kind, game, holds, table in reversed(readable):
        if (scope := (game, holds or table["id"])) in done:
            continue
        db.execute("SAVEPOINT scope")
        try:
            _Scope(db, kind, game, holds, table, names).write()
            done.add(scope)
        except _UNREADABLE:
            db.execute("ROLLBACK TO scope")
            db.execute("UPDATE tables SET state = ? WHERE id = ?", (json.dumps(table), table["id"]))
            log.warning("The score of table %s cannot be read, and is kept as it is.", table["id"])
        db.execute("RELEASE scope")
