"""The auction on a screen, and the bidding box."""

from collections.abc import Sequence
from itertools import groupby

from bot.screens import playing
from bot.screens.pictures.grids import AuctionGrid
from bot.screens.pictures.words import Label
from bot.screens.playing import dealer_line, did
from bot.screens.scene import AnyScene
from bot.screens.screen import Button, Controls, with_suit
from cardcore.bridge.auction import BIDS, DOUBLE, PASS, REDOUBLE, Auction, call_face

LEVELS_SHOWN = 3
HIGHER = "from"


def auction_grid(labels: Sequence[Label], auction: Auction, lines: int | None = None) -> AuctionGrid:
    calls = [(auction.caller(place), call_face(call)) for place, call in enumerate(auction.calls)]
    return playing.auction_grid(labels, auction.dealer, calls, None if auction.over else auction.turn, lines)


def last_call(scene: AnyScene, auction: Auction) -> str:
    if not auction.calls:
        return dealer_line(scene)
    call = auction.calls[-1]
    what = {PASS: "passed.", DOUBLE: "doubled.", REDOUBLE: "redoubled."}.get(call, "")
    if not what:
        level, trump = BIDS[call].level, BIDS[call].strain.trump
        suit = "notrump" if trump is None else trump.word if level > 1 else trump.word.removesuffix("s")
        what = f"bid **{level} {suit}**."
    return did(scene, auction.caller(len(auction.calls) - 1), what)


def _levels(scene: AnyScene, auction: Auction) -> tuple[list[int], int]:
    """Those that can be bid, and the first that the page shows."""
    levels = sorted({BIDS[call].level for call in auction.legal_calls if call in BIDS})
    return levels, next((level for level in levels if scene.page == f"{HIGHER} {level}"), min(levels, default=1))


def bidding_box(scene: AnyScene, auction: Auction) -> tuple[Controls, ...]:
    """Pass first, so that it is always in one place. Then a row for each of a few levels."""
    legal, (_, first) = auction.legal_calls, _levels(scene, auction)
    bids = [call for call in legal if call in BIDS and first <= BIDS[call].level < first + LEVELS_SHOWN]
    rows = [
        [call for call in legal if call not in BIDS],
        *(list(row) for _, row in groupby(bids, lambda call: BIDS[call].level)),
    ]
    return tuple(tuple(scene.move(with_suit(call_face(call)), call) for call in row) for row in rows)


def other_levels(scene: AnyScene, auction: Auction) -> tuple[Button, ...]:
    levels, first = _levels(scene, auction)
    lower = [scene.turn_to("Bid lower…", "")] if first - 1 in levels else []
    higher = (
        [scene.turn_to("Bid higher…", f"{HIGHER} {first + LEVELS_SHOWN}")] if first + LEVELS_SHOWN in levels else []
    )
    return *higher, *lower
