"""The auction on a screen, and the bidding box."""

from itertools import groupby

from bot.screens.pictures.panels import Grid
from bot.screens.pictures.picture import Label
from bot.screens.screen import Controls, in_rows
from bot.screens.tricks import AnyScene, who
from cardcore.bridge.auction import BIDS, PASS, Auction, call_face

LEVELS_SHOWN = 3
HIGHER = "from"


def auction_lines(scene: AnyScene, auction: Auction, rounds: int) -> list[str]:
    """A line a round, from the dealer."""
    calls = [
        f"{who(scene, auction.caller(place))} {'pass' if call == PASS else f'**{call_face(call)}**'}"
        for place, call in enumerate(auction.calls)
    ]
    return [" · ".join(calls[start : start + 4]) for start in range(0, len(calls), 4)][-rounds:]


def auction_grid(scene: AnyScene, auction: Auction, rounds: int) -> Grid:
    cells = [*(Label(call_face(call)) for call in auction.calls), *[Label("to call")] * (not auction.over)]
    rows = [tuple(cells[start : start + 4]) for start in range(0, len(cells), 4)]
    return Grid((tuple(scene.names[auction.caller(place)].label() for place in range(4)), *rows[-rounds:]))


def bidding_box(scene: AnyScene, auction: Auction) -> tuple[Controls, ...]:
    """A few levels at a time, from the one that the page names. Notrump has its own row: a phone fits four across."""
    legal = auction.legal_calls
    levels = sorted({BIDS[call].level for call in legal if call in BIDS})
    first = next((level for level in levels if scene.page == f"{HIGHER} {level}"), min(levels, default=1))
    bids = {call: BIDS[call] for call in legal if call in BIDS and first <= BIDS[call].level < first + LEVELS_SHOWN}
    suits = [scene.move(str(bid.level), call, suit=bid.strain.trump) for call, bid in bids.items() if bid.strain.trump]
    notrumps = [scene.move(bid.face, call) for call, bid in bids.items() if not bid.strain.trump]
    others = [scene.move(call_face(call), call) for call in legal if call not in BIDS]
    if first - 1 in levels:
        others.append(scene.turn_to("Bid lower…", ""))
    if first + LEVELS_SHOWN in levels:
        others.append(scene.turn_to("Bid higher…", f"{HIGHER} {first + LEVELS_SHOWN}"))
    return (*(tuple(row) for _, row in groupby(suits, lambda button: button.label)), *in_rows(notrumps), tuple(others))
