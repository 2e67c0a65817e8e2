"""What format 1's `hands` and `results` say of one scope's deals."""

import json
from collections import defaultdict
from sqlite3 import Connection

from bot.storage.format1.lines import Json


class Archive:
    def __init__(self, db: Connection, scope: str, tables: list[Json]) -> None:
        self._hands: dict[int, list[tuple[str, Json]]] = defaultdict(list)
        for table in tables:
            for number, record in db.execute("SELECT number, record FROM hands WHERE table_id = ?", (table["id"],)):
                self._hands[number].append((record, table))
        self.seats: dict[int, dict[int, int]] = defaultdict(dict)
        """By deal and seat, the account that has a result."""
        self._last_hands: set[int] = set()
        query = "SELECT number, seat, account, facts FROM results WHERE scope = ?"
        for number, seat, account, facts in db.execute(query, (scope,)):
            self.seats[number][seat] = account
            if '"won_game": true' in facts or '"won_game": false' in facts:
                self._last_hands.add(number)

    def hand(self, number: int) -> Json:
        """Empty if it is missing or damaged, or if two tables used the number."""
        try:
            [(record, _)] = self._hands[number]
            hand: Json = json.loads(record)
        except ValueError:
            return {}
        return hand

    def last_used(self, number: int) -> float | None:
        """Of the table at which it was dealt. Format 1 kept no other time."""
        return max((table["touched"] for _, table in self._hands[number]), default=None)

    def ended_a_game(self, number: int) -> bool:
        return number in self._last_hands

    def game_ended_after(self, number: int, accounts: set[int]) -> bool:
        return any(last > number and accounts & set(self.seats[last].values()) for last in self._last_hands)
