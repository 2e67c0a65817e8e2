"""What a host does on the wire: run a command, and look into the database."""

import json
import sqlite3
from contextlib import closing

from tests.support.wire import Wire
from tests.support.wire.evening import keep_no_score


async def command(wire: Wire, *arguments: str, **env: str) -> tuple[int, str]:
    """Its exit status, and what it printed."""
    start = wire.log.stat().st_size if wire.log.exists() else 0
    process = await wire.spawn(*arguments, env=env)
    await wire.until(lambda: process.returncode is not None, 60)
    return await process.wait(), wire.log.read_bytes()[start:].decode()


def sql(file, query, *values):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        return db.execute(query, values).fetchall()


def stored(wire, channel):
    [(state,)] = sql(wire.database, "SELECT state FROM tables WHERE holds = ? AND status = 'live'", channel.id)
    return json.loads(state)


def stored_deals(wire, channel):
    """Of the channel's Pinochle, oldest first: each deal's row and record as one."""
    found = sql(wire.database, "SELECT row, record FROM deals WHERE scope = ? ORDER BY number", scope(channel))
    return [json.loads(row) | json.loads(record) for row, record in found]


def scope(channel):
    return f"pinochle {channel.id}"


def scribble(file, table):
    """Ruin the first page of one of the database's tables or indexes."""
    [(page,)] = sql(file, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    [(size,)] = sql(file, "PRAGMA page_size")
    with file.open("r+b") as stream:
        stream.seek((page - 1) * size)
        stream.write(b"\xa5" * size)


class Party:
    """Four people in a voice channel. Make it before the bot starts."""

    def __init__(self, wire, name="cards"):
        self.wire, self.channel, voice = wire, wire.channel(name), wire.channel(f"{name} voice", 2)
        self.players = [wire.user(name, voice) for name in ("Ruth", "Walter", "Dolores", "Sam")]

    @property
    def table(self):
        return self.wire.history(self.channel)[-1]

    @property
    def hands(self):
        return [(self.wire.history(self.wire.dm(player)) or [None])[-1] for player in self.players]

    async def dealt(self, number):
        """Wait until every screen shows the deal that the database holds."""

        def shown():
            screens = [*self.hands, *self.wire.history(self.channel)[-1:]]
            return len(screens) == 5 and all(each and f"deal {number}" in each.text.lower() for each in screens)

        await self.wire.until(shown, 10)
        await self.wire.quiet(0.05)
        assert stored(self.wire, self.channel)["number"] == number

    async def deal(self):
        await self.wire.slash(self.players[0], self.channel, "pinochle deal")
        await self.dealt(1)

    async def deal_again(self):
        """Deal 2, after which Next deal deals at once."""
        await keep_no_score(self.wire, self.players[0], self.table)
        await self.dealt(2)

    def saved(self):
        return stored(self.wire, self.channel), stored_deals(self.wire, self.channel)

    async def press(self, label, message=None):
        """Everything that the presser is shown."""
        call = await self.wire.press(self.players[0], message or self.table, label)
        await self.wire.until(call.shown.is_set)
        await self.wire.quiet(0.05)
        return "\n".join(message.text for message in call.messages)
