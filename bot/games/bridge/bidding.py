"""The auction on a screen, and the bidding box."""

from collections.abc import Sequence
from itertools import groupby

from bot.screens import playing
from bot.screens.pictures.grids import AuctionGrid
from bot.screens.pictures.words import Label
from bot.screens.playing import dealer_line, did
from bot.screens.scene import AnyScene
from bot.screens.screen import Controls, with_suit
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


def bidding_box(scene: AnyScene, auction: Auction) -> tuple[Controls, ...]:
    """Pass first, so that it is always in one place. Then a row for each of the lowest levels, or of all the others."""
    legal = auction.legal_calls
    levels = [
        list(calls) for _, calls in groupby((call for call in legal if call in BIDS), lambda call: BIDS[call].level)
    ]
    lower, higher = levels[:LEVELS_SHOWN], levels[LEVELS_SHOWN:]
    # The page is followed by a level on the buttons of version 0.1.0.
    shows_higher = bool(higher) and scene.page.startswith(HIGHER)
    turn = scene.turn_to("Bid lower…", "") if shows_higher else scene.turn_to("Bid higher…", HIGHER)
    first = (*(scene.move(call_face(call), call) for call in legal if call not in BIDS), *([turn] if higher else []))
    bids = (
        tuple(scene.move(with_suit(call_face(call)), call) for call in calls)
        for calls in (higher if shows_higher else lower)
    )
    return first, *bids
