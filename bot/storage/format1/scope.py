"""One channel's or one match's scores, written as sheets of rows."""

import json
import secrets
from dataclasses import dataclass
from sqlite3 import Connection

from bot.storage.format1.archive import Archive
from bot.storage.format1.groups import Group, groups_in
from bot.storage.format1.lines import (
    TOTALS_ONLY,
    Json,
    Lines,
    blank_line,
    brought_forward,
    has_points,
    has_results,
    lines_of,
    totals_line,
)
from bot.storage.format1.moves import as_entered
from bot.storage.format1.seats import who_played

_RECORD = ("key", "cards", "seeded", "brought", "moves", "helped")


def versioned(document: Json) -> str:
    return json.dumps({"version": 2} | document, separators=(",", ":"))


@dataclass(frozen=True)
class _Sheet:
    id: str
    group: Group
    lines: Lines
    when: float
    scored: bool


class Scope:
    def __init__(
        self, db: Connection, scope: str, game: str, tables: list[tuple[str, Json]], names: dict[int, str]
    ) -> None:
        """`tables` are each a kind and a state, the latest first."""
        self._db, self._scope, self._game, self._names = db, scope, game, names
        self._kind, self._latest = tables[0]
        self._tables = [table for _, table in tables]
        self._archive = Archive(db, scope, self._tables)
        self._sheets: list[_Sheet] = []
        self._taken: set[int] = set()
        self._spare = 0  # numbers below 1 are for rows that stand for earlier play
        self.reading = self._latest
        """The table to blame if `write` raises."""

    def write(self) -> None:
        for table in self._tables:
            self.reading = table
            for group in groups_in(table):
                if self._is_a_sheet(group):
                    self._write_sheet(group)
        for sheet in self._sheets:  # last, so that these rows take no scored deal's number
            self.reading = sheet.group.table
            if not self._is_current(sheet.group):
                self._write_seats(sheet)

    def _is_current(self, group: Group) -> bool:
        return group.table is self._latest and group.hand is not None

    def _is_a_sheet(self, group: Group) -> bool:
        """False for an earlier state of a score that was played on."""
        later = [sheet.group for sheet in self._sheets if sheet.group.key == group.key]
        if not later and group.table is self._latest:
            return True
        if self._game in TOTALS_ONLY:
            return not later and totals_line(self._game, group.score) is not None
        lines = lines_of(self._game, group.score, group.rules)
        if not any(map(has_points, lines.values())) or lines.keys() & self._taken:
            return False
        if self._game == "bridge":  # its boards may be among those that a long sheet no longer listed
            return not any(any(sheet.group.score["earlier"]) for sheet in self._sheets)
        last_hand = max(filter(lambda number: has_results(lines[number]), lines), default=max(lines))
        won = self._archive.ended_a_game(last_hand)
        return won or not later or not self._archive.game_ended_after(last_hand, group.accounts)

    def _spare_number(self) -> int:
        self._spare -= 1
        return self._spare

    def _blank(self, group: Group, number: int, key: str = "") -> Json:
        return blank_line(self._game, number, group.score.get("board", 1), group.dealer, group.rules, key)

    def _lines(self, group: Group) -> Lines:
        game, hand = self._game, group.hand if self._is_current(group) else None
        # A Gin or Agram hand stays in `results`, and so in its place in a streak, unless it is still on the table.
        on_the_table = hand if group.table["status"] == "live" else None
        lines = lines_of(game, group.score, group.rules) if on_the_table or game not in TOTALS_ONLY else {}
        # A group that came back and then changed left behind a copy of its sheet's first lines.
        if copied := [lines.pop(number) for number in sorted(lines.keys() & self._taken)]:
            number = self._spare_number()
            if any(totals := brought_forward(game, copied)):
                lines[number] = self._blank(group, number) | {"brought_forward": totals}
        if line := totals_line(game, on_the_table["score"] if on_the_table else group.score):
            lines[self._spare_number()] = line
        if hand:
            lines.setdefault(hand["number"], self._blank(group, hand["number"], hand["key"]))
        return lines

    def _write_sheet(self, group: Group) -> None:
        lines, table = self._lines(group), group.table
        when = self._archive.last_used(max(lines, default=0)) if not self._is_current(group) else None
        when = min([when or table["touched"], *(sheet.when - 1 for sheet in self._sheets[-1:])])
        sheet = _Sheet(secrets.token_urlsafe(6), group, lines, when, any(map(has_points, lines.values())))
        self._sheets.append(sheet)
        values = (sheet.id, self._scope, self._game, table["guild"], table["channel"], when, sheet.scored)
        self._db.execute("INSERT INTO sheets VALUES (?, ?, ?, ?, ?, ?, ?)", values)
        for number, line in lines.items():
            self._write_deal(sheet, number, line)

    def _write_deal(self, sheet: _Sheet, number: int, line: Json) -> None:
        group, row = sheet.group, Json(line=line)
        is_current = self._is_current(group) and number == self._latest["hand"]["number"]
        hand = self._latest["hand"] if is_current else self._archive.hand(number)
        if hand and hand["rules"].get("variant") != group.rules.get("variant"):
            hand = {}  # another table's deal of the same number
        record = {name: hand[name] for name in _RECORD if name in hand}
        if is_current and self._kind.endswith("-deal"):
            row["line"], entries = as_entered(self._game, hand["moves"], line)
            record |= {"moves": [], "entries": entries}
        if is_current and self._game in TOTALS_ONLY and group.table["status"] != "live":
            row["dealt_at"] = 0  # it is in the totals brought forward
        if has_results(line):  # they are now worked out from the row
            row["players"] = who_played(group.players, self._archive.seats[number], self._names)
            self._db.execute("DELETE FROM results WHERE scope = ? AND number = ?", (self._scope, number))
        self._insert(sheet, number, row | {name: hand[name] for name in ("rules", "dealer") if name in hand}, record)

    def _write_seats(self, sheet: _Sheet) -> None:
        """One more row, which records a parked group's seats and dealer, and the board that it was on."""
        last, dealt = max(sheet.lines, default=0), self._latest["number"]
        if sheet is self._sheets[0]:  # the next deal's number follows this one
            free = [dealt] if dealt > last else []
        else:
            free = [*range(last + 1, dealt)] if last > 0 else []
        board_done = self._game == "bridge" and last > 0 and sheet.lines[last]["board"] == sheet.group.score["board"]
        number = next((each for each in free if each not in self._taken and not board_done), 0) or self._spare_number()
        self._insert(sheet, number, {"dealt_at": 0, "line": self._blank(sheet.group, number)}, {})

    def _insert(self, sheet: _Sheet, number: int, own: Json, record: Json) -> None:
        group = sheet.group
        row: Json = {
            "number": number,
            "sheet": sheet.id,
            "dealt_at": sheet.when,
            "rules": group.rules,
            "dealer": group.dealer,
            "players": group.players,
            "keeping": "yes" if sheet.scored else "unsaid",
        } | own
        self._taken.add(number)
        values = (self._scope, number, sheet.id, versioned(row), versioned(record))
        self._db.execute("INSERT INTO deals VALUES (?, ?, ?, ?, ?)", values)
        people = {(player["account"], sheet.id) for player in row["players"] if player["account"]}
        self._db.executemany("INSERT OR IGNORE INTO sheet_people VALUES (?, ?, 1)", people)
