"""One table's ledger of presses, and the checks of the database and the screens against it."""

import asyncio
import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field, replace

from benchmarks.parties import ASKED, NEXT, Party, Press
from benchmarks.support import require
from bot.screens.custom_ids import read_custom_id

COMPUTER = "computer "


@dataclass(frozen=True)
class Stored:
    moves: list[str]
    """With new deals and computer players' moves."""
    asked: list[str]
    revision: str
    number: int

    @property
    def pressed(self) -> list[str]:
        return [move for move in self.moves if not move.startswith(COMPUTER)] + self.asked


def stored(party: Party) -> Stored:
    """Read without the bot's code. Read-only, so recovery is left to the bot."""
    with closing(sqlite3.connect(f"{party.wire.database.as_uri()}?mode=ro", uri=True)) as db:
        table = json.loads(db.execute("SELECT state FROM tables WHERE id = ?", (party.table,)).fetchone()[0])
        query = "SELECT record FROM hands WHERE table_id = ? AND number < ? ORDER BY number"
        hands = [json.loads(record) for (record,) in db.execute(query, (party.table, table["number"]))]
    moves, marks = [], ["" if player["account"] else COMPUTER for player in table["players"]]
    for hand in (*hands, table["hand"]):
        moves += [NEXT, *(f"{marks[seat]}{seat}:{move}" for seat, move in hand["moves"])]
    asked = [f"{ASKED}{request['seat']}:{request['move']}"] if (request := table["request"]) else []
    return Stored(moves[1:], asked, table["revision"], table["number"])


def _kind(move: str) -> str:
    word = move.rpartition(":")[2].split()[0]
    return "computer" if move.startswith(COMPUTER) else word if word.islower() else "call"


def _parting(ours: list[str], theirs: list[str]) -> str:
    at = next(
        (at for at, (a, b) in enumerate(zip(ours, theirs, strict=False)) if a != b), min(map(len, (ours, theirs)))
    )
    return f"after {at} moves come {ours[at : at + 3]}, but the database has {theirs[at : at + 3]}"


@dataclass
class Ledger:
    name: str
    party: Party
    counts: Counter[str]
    entries: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    """What the database held when last read: all that is known of computer players' moves."""
    unanswered: Press | None = None
    answered: Press | None = None

    def _with(self, press: Press) -> list[str]:
        """Agreeing turns what was asked into a move."""
        return [*(self.entries[:-1] if self.party.asked else self.entries), press.entry]

    async def _make(self, press: Press, times: int) -> None:
        self.unanswered = press
        sends = [asyncio.create_task(self.party.send(press)) for _ in range(times)]
        try:
            await (await asyncio.wait(sends, return_when=asyncio.FIRST_COMPLETED))[0].pop()
            self.entries, self.unanswered, self.answered = self._with(press), None, press
            self.party.made(press)
            await asyncio.gather(*sends)
        finally:
            for send in sends:
                send.cancel()

    async def settle(self) -> None:
        if self.unanswered:
            self.counts["old_buttons_pressed"] += 1
            await self._make(self.unanswered, 1)

    async def play(self) -> None:
        chance = self.party.chance
        try:
            if self.answered and chance.random() < 0.2:
                self.counts["spent_buttons_pressed"] += 1
                await self.party.send(self.answered)
            await self.settle()
            while True:
                press, double = await self.party.choose(), chance.random() < 0.05
                self.counts["double_presses"] += double
                await self._make(press, 1 + double)
        except (TimeoutError, AssertionError):  # the wire's way of giving up
            waited = f"an answer to {self.unanswered.entry!r}" if self.unanswered else "a move to make"
            require(False, f"{self.name} waited in vain for {waited}. {self._seen()}")

    def audit(self) -> Stored:
        found = stored(self.party)
        require(
            found.pressed in (self.entries, self._with(self.unanswered) if self.unanswered else self.entries),
            f"At {self.name} the ledger and the database differ: {_parting(self.entries, found.pressed)}.",
        )
        require(
            found.moves[: len(self.kept)] == self.kept,
            f"At {self.name} saved moves have changed: {_parting(self.kept, found.moves)}.",
        )
        self.kept = found.moves
        return found

    def audit_after_kill(self) -> None:
        found = self.audit()
        self.counts["saved_but_unanswered"] += found.pressed != self.entries
        self.counts["killed_between_presses"] += self.party.midway
        self.counts["tables_left_behind"] += not self._shows(found)
        self.party.midway = False

    def _shows(self, state: Stored) -> bool:
        """Each place has one screen of this deal, its newest, whose buttons are of this revision."""
        for _, screens in self.party.screens():
            current = [each for each in screens if re.match(rf".* · Deal {state.number}\b", each.text)]
            if not current or current != screens[-1:]:
                return False
            if {read_custom_id(each).address.revision for each in current[0].buttons.values()} - {"", state.revision}:
                return False
        return True

    def _unrest(self) -> str:
        """What keeps the table from showing, everywhere, that a person can press."""
        state = stored(self.party)
        if not self._shows(state):
            return f"a screen did not catch up with deal {state.number}, revision {state.revision}"
        # The unanswered press may have asked or agreed, so the database says which buttons to look for.
        party = replace(self.party, asked="".join(state.asked))
        if not (offered := party.offered([label for label, odds in party.game.dialogs.items() if odds == 1])):
            return "play did not resume: nobody has a move to press"
        # A waiting player's buttons have no revision, so their screen is judged by whom it waits for.
        texts = " ".join(screens[-1].text for _, screens in party.screens())
        able = {press.user.name for press in offered if press.entry != NEXT}
        awaited = re.findall(r"Waiting for \**(\w+)", texts)
        return "" if able.issuperset(awaited) else "a screen waits for someone whose turn it is not"

    def _seen(self) -> str:
        return "".join(
            f"\n\nIn {place.name}, message {screen.id}:\n{screen.text}\n{screen.buttons}"
            for place, screens in self.party.screens()
            for screen in screens[-2:]
        )

    async def at_rest(self) -> None:
        """With no press, computer players must play on until it is a person's turn, and every screen must show it."""
        try:
            await self.party.wire.until(lambda: not self._unrest(), 60)
        except AssertionError as error:
            require(False, f"At {self.name} {self._unrest()}; {error}{self._seen()}")
        self.audit()

    async def catch_up(self) -> None:
        before = len(self.kept)
        await self.at_rest()
        self.counts["computers_resumed"] += len(self.kept) > before

    def leftovers(self) -> int:
        """Messages of earlier deals that were never marked as over."""
        return sum(len(screens) - 1 for _, screens in self.party.screens())

    def moves_by_kind(self) -> dict[str, int]:
        return dict(Counter(map(_kind, self.kept)).most_common())
