"""The auction on a screen, and the bidding box."""

from itertools import groupby
from typing import Any

from bot.pictures.panels import Grid
from bot.pictures.picture import Label
from bot.table.kind import Scene
from bot.table.screen import Controls, Tone
from bot.table.tricks import who
from cardcore.bridge.auction import BIDS, PASS, Auction, call_face

LEVELS_SHOWN = 3
HIGHER = "from"

AnyScene = Scene[Any, Any, Any]


def auction_lines(scene: AnyScene, auction: Auction, rounds: int) -> list[str]:
    """A line a round, from the dealer."""
    calls = [
        f"{who(scene, auction.caller(place))} {'pass' if call == PASS else f'**{call_face(call)}**'}"
        for place, call in enumerate(auction.calls)
    ]
    return [" · ".join(calls[start : start + 4]) for start in range(0, len(calls), 4)][-rounds:]


def auction_grid(scene: AnyScene, auction: Auction, rounds: int) -> Grid:
    cells = [*(Label(call_face(call)) for call in auction.calls), *[Label("?")] * (not auction.over)]
    rows = [tuple(cells[start : start + 4]) for start in range(0, len(cells), 4)]
    return Grid((tuple(scene.names[auction.caller(place)].label() for place in range(4)), *rows[-rounds:]))


def bidding_box(scene: AnyScene, auction: Auction) -> tuple[Controls, ...]:
    """A row for each level, a few at a time. The page names the lowest level shown."""
    legal = auction.legal_calls
    levels = {level: list(bids) for level, bids in groupby(filter(BIDS.get, legal), lambda bid: BIDS[bid].level)}
    lowest = min(levels, default=1)
    first = next((level for level in levels if scene.page == f"{HIGHER} {level}"), lowest)
    rows = [
        tuple(
            scene.move(str(level) if (suit := BIDS[bid].strain.trump) else f"{level} NT", bid, suit=suit)
            for bid in bids
        )
        for level, bids in levels.items()
        if first <= level < first + LEVELS_SHOWN
    ]
    others = [
        scene.move(call_face(call), call, Tone.MAIN if call == PASS else Tone.STOP)
        for call in legal
        if call not in BIDS
    ]
    others += [scene.turn_to("Lower…", "")] * (first > lowest)
    others += [scene.turn_to("Higher…", f"{HIGHER} {first + LEVELS_SHOWN}")] * (first + LEVELS_SHOWN in levels)
    return (*rows, tuple(others))
