"""Kill -9 the bot again and again in the middle of play, and check the database against a ledger of presses.

The ledger is written from the buttons that were pressed and answered, never from the database. After each kill the
database must hold exactly the ledger, and at most the one unanswered press more. After each restart every screen must
catch up unasked; then the unanswered press is made again on its old button, and must count once.
"""

import asyncio
import json
import random
import re
import sqlite3
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field

import click

from benchmarks.support import SEATS, Figures, buttons, finished, fresh_wire, json_flag, report, size
from bot.table.ids import read_custom_id
from tests.support.wire import Channel, Message, User, Wire

NEXT = "next"


@dataclass(frozen=True)
class Game:
    command: str
    people: int = 1
    """One plays alone or with computer players. More are named for the seats."""
    verbs: tuple[str, ...] = ("move", NEXT)
    options: dict[str, str] = field(default_factory=dict)
    tables: int = 1


GAMES = (
    Game("gin play", tables=6),
    Game("pinochle deal", people=4, verbs=(NEXT,)),
)


@dataclass(frozen=True)
class Press:
    user: User
    message: Message
    custom_id: str

    @property
    def entry(self) -> str:
        press = read_custom_id(self.custom_id)
        return NEXT if press.verb == NEXT else press.arg


@dataclass(frozen=True)
class Stored:
    entries: list[str]
    revision: str
    number: int


def stored(wire: Wire, table_id: str) -> Stored:
    """People's moves and new deals, read without the bot's code. Read-only, so recovery is left to the bot."""
    with closing(sqlite3.connect(f"{wire.database.as_uri()}?mode=ro", uri=True)) as db:
        table = json.loads(db.execute("SELECT state FROM tables WHERE id = ?", (table_id,)).fetchone()[0])
        query = "SELECT record FROM hands WHERE table_id = ? AND number < ? ORDER BY number"
        hands = [json.loads(record) for (record,) in db.execute(query, (table_id, table["number"]))]
    entries: list[str] = []
    for hand in (*hands, table["hand"]):
        entries += [NEXT, *(f"{seat}:{move}" for seat, move in hand["moves"] if table["players"][seat]["account"])]
    return Stored(entries[1:], table["revision"], table["number"])


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise click.ClickException(f"The soak failed: {otherwise}")


@dataclass
class Table:
    wire: Wire
    game: Game
    people: list[User]
    channel: Channel
    chance: random.Random
    counts: Counter[str]
    id: str = ""
    ledger: list[str] = field(default_factory=list)
    spent: set[str] = field(default_factory=set)
    unanswered: Press | None = None
    answered: Press | None = None

    async def open(self) -> None:
        named = dict(zip(SEATS, self.people, strict=False)) if len(self.people) > 1 else {}
        await self.wire.slash(self.people[0], self.channel, self.game.command, **named, **self.game.options)
        self.id = read_custom_id((await self.wire.until(self._offered))[0].custom_id).address.table

    def _screens(self) -> list[tuple[Channel, list[Message]]]:
        """In each place that shows the table, the messages that still have buttons."""
        places = [self.channel, *map(self.wire.dm, self.people)]
        histories = [(place, self.wire.history(place)) for place in places]
        return [(place, [each for each in history if each.buttons]) for place, history in histories if history]

    def _offered(self) -> list[Press]:
        anyone = self.people[len(self.ledger) % len(self.people)]
        return [
            Press(place.recipient or anyone, screen, custom_id)
            for place, screens in self._screens()
            for screen in screens[-1:]
            for custom_id in buttons(screen, *self.game.verbs)
            if read_custom_id(custom_id).address.revision not in self.spent
        ]

    async def _send(self, press: Press) -> None:
        self.counts["presses"] += 1
        call = await self.wire.press_id(press.user, press.message, press.custom_id)
        await finished(call)
        require(call.messages[0].id == press.message.id, f"{press.entry!r} was refused: {call.message.text}")

    async def _make(self, press: Press, times: int) -> None:
        self.unanswered = press
        sends = [asyncio.create_task(self._send(press)) for _ in range(times)]
        try:
            await (await asyncio.wait(sends, return_when=asyncio.FIRST_COMPLETED))[0].pop()
            self.ledger.append(press.entry)
            self.spent.add(read_custom_id(press.custom_id).address.revision)
            self.unanswered, self.answered = None, press
            await asyncio.gather(*sends)
        finally:
            for send in sends:
                send.cancel()

    async def settle(self) -> None:
        if self.unanswered:
            self.counts["old_buttons_pressed"] += 1
            await self._make(self.unanswered, 1)

    async def play(self) -> None:
        if self.answered and self.chance.random() < 0.2:
            self.counts["spent_buttons_pressed"] += 1
            await self._send(self.answered)
        await self.settle()
        while True:
            press, double = self.chance.choice(await self.wire.until(self._offered)), self.chance.random() < 0.05
            self.counts["double_presses"] += double
            await self._make(press, 1 + double)

    def audit(self) -> Stored:
        found, doubtful = stored(self.wire, self.id), [self.unanswered.entry] if self.unanswered else []
        require(
            found.entries in (self.ledger, self.ledger + doubtful),
            f"at /{self.game.command} the ledger has {len(self.ledger)} moves, ending {self.ledger[-3:]}, "
            f"and the database {len(found.entries)}, ending {found.entries[-3:]}",
        )
        self.counts["saved_but_unanswered"] += len(found.entries) - len(self.ledger)
        self.counts["tables_left_behind"] += not self.shows(found)
        return found

    def shows(self, state: Stored) -> bool:
        """Each place has one screen of this deal, its newest, whose buttons are of this revision."""
        for _, screens in self._screens():
            current = [each for each in screens if re.search(rf"(Deal|Board) {state.number}\b", each.text)]
            if not current or current != screens[-1:]:
                return False
            if {read_custom_id(each).address.revision for each in current[0].buttons.values()} - {"", state.revision}:
                return False
        return True

    def leftovers(self) -> int:
        """Messages of earlier deals that were never marked as over."""
        return sum(len(screens) - 1 for _, screens in self._screens())

    async def catch_up(self, state: Stored) -> None:
        try:
            await self.wire.until(lambda: self.shows(state))
        except AssertionError as error:
            seen = [
                (place.name, each.text[:40], each.buttons) for place, screens in self._screens() for each in screens
            ]
            require(False, f"deal {state.number}, revision {state.revision}, is shown as {seen}; {error}")


async def _play_and_kill(wire: Wire, tables: list[Table], presses: int, delay: float) -> None:
    playing = [asyncio.create_task(table.play()) for table in tables]
    await wire.until(lambda: tables[0].counts["presses"] >= presses or any(task.done() for task in playing), 120)
    await asyncio.sleep(delay)
    await wire.kill()
    await wire.quiet(0.02)  # answers that were already on their way count as answers
    for task in playing:
        if not task.cancel():
            task.result()
    await asyncio.wait(playing)
    wire.world.calls.clear()


async def soak(kills: int, presses: int, seed: int) -> Figures:
    chance, counts, began = random.Random(seed), Counter[str](), time.monotonic()
    async with fresh_wire() as wire:
        tables = [
            Table(wire, game, [wire.user(name) for name in SEATS[: game.people]], wire.channel("cards"), chance, counts)
            for game in GAMES
            for _ in range(game.tables)
        ]
        await wire.start()
        for table in tables:
            await table.open()
        for moment in (*sorted(chance.choices(range(presses), k=kills - 1)), presses):
            await _play_and_kill(wire, tables, moment, chance.uniform(0, 0.03))
            counts["kills"] += 1
            states = [table.audit() for table in tables]
            await wire.start()
            for table, state in zip(tables, states, strict=True):
                await table.catch_up(state)
        for table in tables:
            await table.settle()
            await table.catch_up(stored(wire, table.id))
            table.audit()
        await wire.quiet()
        await wire.kill()
        counts["old_deals_not_marked_over"] = sum(table.leftovers() for table in tables)
        with closing(sqlite3.connect(wire.database)) as db:
            require(db.execute("PRAGMA integrity_check").fetchall() == [("ok",)], "the database is damaged")
        log = wire.log.read_text()
        require("Traceback" not in log, f"the bot logged an error:\n{log[log.find('Traceback') :][:2000]}")
    return {**counts, "moves_checked": sum(len(table.ledger) for table in tables), "seconds": time.monotonic() - began}


@click.command(help=__doc__)
@size("--kills", 200, "Times to kill the bot.")
@size("--presses", 10_000, "Presses to make, at least.")
@size("--seed", 1, "For the presses and the moments of the kills.")
@json_flag
def main(kills: int, presses: int, seed: int, as_json: bool) -> None:
    report(asyncio.run(soak(kills, presses, seed)), as_json)


if __name__ == "__main__":
    main()
