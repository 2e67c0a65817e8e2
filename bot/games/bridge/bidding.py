"""The auction on a screen, and the bidding box."""

from collections.abc import Sequence
from itertools import groupby

from bot.screens.pictures.grids import AuctionGrid
from bot.screens.pictures.words import Label
from bot.screens.playing import auction_columns, dealer_line, did
from bot.screens.scene import AnyScene
from bot.screens.screen import Controls, in_rows, with_suit
from cardcore.bridge.auction import BIDS, DOUBLE, PASS, REDOUBLE, Auction, call_face

LEVELS_SHOWN = 3
HIGHER = "from"
MOST_LINES = 14


def auction_grid(labels: Sequence[Label], auction: Auction, lines: int | None = None) -> AuctionGrid:
    """With no number of lines, it is as tall as it needs."""
    calls = [(auction.caller(place), call_face(call)) for place, call in enumerate(auction.calls)]
    columns = auction_columns(labels, auction.dealer, calls, None if auction.over else auction.turn)
    return AuctionGrid(columns, lines or min(len(calls) // 4 + 1, MOST_LINES))


def last_call(scene: AnyScene, auction: Auction) -> str:
    if not auction.calls:
        return dealer_line(scene)
    call = auction.calls[-1]
    what = {PASS: "passed.", DOUBLE: "doubled.", REDOUBLE: "redoubled."}.get(call, f"bid **{call_face(call)}**.")
    return did(scene, auction.caller(len(auction.calls) - 1), what)


def bidding_box(scene: AnyScene, auction: Auction) -> tuple[Controls, ...]:
    """Pass first, so that it is always in one place. Then a row for each of a few levels, from the page's."""
    legal = auction.legal_calls
    levels = sorted({BIDS[call].level for call in legal if call in BIDS})
    first = next((level for level in levels if scene.page == f"{HIGHER} {level}"), min(levels, default=1))
    bids = [call for call in legal if call in BIDS and first <= BIDS[call].level < first + LEVELS_SHOWN]
    others = [scene.move(call_face(call), call) for call in legal if call not in BIDS]
    if first - 1 in levels:
        others.append(scene.turn_to("Lower…", ""))
    if first + LEVELS_SHOWN in levels:
        others.append(scene.turn_to("Higher…", f"{HIGHER} {first + LEVELS_SHOWN}"))
    by_level = groupby(bids, lambda call: BIDS[call].level)
    return *in_rows(others), *(
        tuple(scene.move(with_suit(call_face(call)), call) for call in calls) for _, calls in by_level
    )
