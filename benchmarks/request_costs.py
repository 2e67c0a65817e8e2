"""The requests that a deal and a move cost, inside Discord's 50 a second and outside (by interaction token)."""

import asyncio
from collections.abc import Awaitable

import click

from benchmarks.support import (
    SEATS,
    Figures,
    Match,
    Options,
    buttons,
    deal_to_four,
    fresh_wire,
    gin_options,
    json_flag,
    report,
)


async def measure(options: Options) -> Figures:
    figures: Figures = {}
    async with fresh_wire() as wire:

        async def count(name: str, action: Awaitable[object]) -> None:
            await wire.quiet()
            wire.rest.requests.clear()
            await action
            await wire.quiet()
            paths = [request.path for request in wire.rest.requests]
            outside = sum(path.startswith(("/interactions/", "/webhooks/")) for path in paths)
            figures[name] = {"inside": len(paths) - outside, "outside": outside}

        async def press(seat: int, label: str, in_dm: bool) -> None:
            await wire.press(players[seat], wire.history(wire.dm(players[seat]) if in_dm else channel)[-1], label)

        channel, players = wire.channel("cards"), [wire.user(name) for name in SEATS]
        await wire.start()
        wire.rest.recording = True
        await count("pinochle_first_deal", deal_to_four(wire, players, channel))
        await count("pinochle_ready", press(1, "Ready", in_dm=True))
        await count("pinochle_next_deal", press(0, "Next deal", in_dm=False))
        await wire.kill()
        await wire.start()
        await count("pinochle_ready_after_restart", press(1, "Ready", in_dm=True))
        await count("gin_play_in_channel", wire.slash(players[0], channel, "gin play", **options))
        match = await Match.open(wire, options, 0)
        await count("gin_move", match.play())
        while not buttons(match.screen, "next"):
            await match.play()
        await count("gin_next_deal", match.play())
    return figures


@click.command(help=__doc__)
@gin_options
@json_flag
def main(options: Options, as_json: bool) -> None:
    report(asyncio.run(measure(options)), as_json)


if __name__ == "__main__":
    main()
