"""Start-up and press time with many finished hands stored, against an empty database."""

import asyncio
import random
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import click

from benchmarks.support import (
    Figures,
    Match,
    Options,
    fresh_wire,
    gin_options,
    json_flag,
    median_ms,
    report,
    size,
    taking_turns,
)
from bot.games.gin.kind import MATCH
from bot.storage import tables
from bot.storage.database import Database
from bot.tables import dealing, play
from bot.tables.context import CommandContext
from bot.tables.players import Player
from bot.tables.table import Table, random_id

HANDS_A_MATCH = 20


def _played(chance: random.Random) -> list[Table]:
    """One match, as it stands at the end of each hand."""
    players = Player("Ruth", 1), Player("Knees")
    table, ends = (
        Table(
            kind=MATCH,
            rules=MATCH.rules_type(),
            score=MATCH.score_type(),
            host=1,
            fixed_seats=True,
            players=players,
            touched=time.time(),
        ),
        [],
    )
    for number in range(HANDS_A_MATCH):
        table = dealing.deal(table, number % 2, CommandContext())
        while (game := table.in_play()[1]).outcome is None:
            table = play.played(table, game.to_move[0], chance.choice(game.legal_moves(game.to_move[0])))
        ends.append(table)
    return ends


def _save(db: sqlite3.Connection, states: list[Table]) -> None:
    for before, table in pairwise([None, *states]):
        tables.write(db, before, table)
    tables.mark_shown(db, [(table.touched, table.id)])


async def fill(path: Path, hands: int) -> int:
    """Save one played match over and over, for a new person each time. Returns the hands that the file holds."""
    ends = _played(random.Random(0))
    with closing(Database(path)) as database:
        for account, start in enumerate(range(0, hands, HANDS_A_MATCH), 1):
            players, table_id = (Player("Ruth", account), Player("Knees")), random_id()
            await database.run(
                _save, [replace(end, id=table_id, host=account, players=players) for end in ends[: hands - start]]
            )
    with closing(sqlite3.connect(path)) as db:
        return int(db.execute("SELECT count(*) FROM hands WHERE outcome IS NOT NULL").fetchone()[0])


async def measure(hands: int, starts: int, presses: int, options: Options) -> Figures:
    async with fresh_wire() as empty, fresh_wire() as full:
        stored = await fill(full.database, hands)
        start_ups: list[list[float]] = [[], []]
        for _ in range(1 + starts):
            for wire, taken in zip((empty, full), start_ups, strict=True):
                await wire.kill()
                began = time.monotonic()
                await wire.start()
                taken.append(time.monotonic() - began)
        times = await taking_turns([await Match.open(wire, options, 0) for wire in (empty, full)], presses)
        figures: Figures = {"hands": stored, "database_megabytes": full.database.stat().st_size / 1e6}
    # The first start also makes the empty database and uploads the emojis.
    for name, both in (("start_up", [taken[1:] for taken in start_ups]), ("press", times)):
        without, with_hands = map(median_ms, both)
        figures |= {f"{name}_empty_ms": without, f"{name}_full_ms": with_hands, f"{name}_ratio": with_hands / without}
    return figures


@click.command(help=__doc__)
@size("--hands", 100_000, "Finished hands to store.")
@size("--starts", 7, "Timed start-ups on each database.")
@size("--presses", 500, "Timed presses on each database.")
@gin_options
@json_flag
def main(hands: int, starts: int, presses: int, options: Options, as_json: bool) -> None:
    report(asyncio.run(measure(hands, starts, presses, options)), as_json)


if __name__ == "__main__":
    main()
