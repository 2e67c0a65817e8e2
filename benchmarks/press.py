"""A Gin press to its finished screen, beside a bot that does nothing. The two take turns, so noise falls on both."""

import asyncio
import random

import click

from benchmarks.support import (
    IDLE_BOT,
    Figures,
    Match,
    Options,
    finished,
    fresh_wire,
    gin_options,
    json_flag,
    median_ms,
    megabytes,
    report,
    size,
    taking_turns,
)


async def measure(presses: int, options: Options) -> Figures:
    async with fresh_wire() as wire, fresh_wire() as idle_wire:
        bot, idle_bot = await wire.start(), await idle_wire.start(IDLE_BOT)
        user = idle_wire.user("Ruth")
        call = await idle_wire.interact(user, idle_wire.dm(user), 2, {"id": "1", "name": "play", "type": 1})
        idle = Match(idle_wire, user, random.Random(0), await finished(call), call)
        ours, theirs = await taking_turns([await Match.open(wire, options, 0), idle], presses)
        return {
            "median_ms": median_ms(ours),
            "idle_median_ms": median_ms(theirs),
            "ratio": median_ms(ours) / median_ms(theirs),
            "slowest_ms": 1000 * max(ours),
            "megabytes": megabytes(bot.pid),
            "idle_megabytes": megabytes(idle_bot.pid),
        }


@click.command(help=__doc__)
@size("--presses", 1000, "Timed presses for each bot.")
@gin_options
@json_flag
def main(presses: int, options: Options, as_json: bool) -> None:
    report(asyncio.run(measure(presses, options)), as_json)


if __name__ == "__main__":
    main()
