"""From a filled form to a move, and what the table says of it."""

from collections.abc import Mapping, Sequence

from bot.tables.commands.base import UnknownButton
from bot.tables.kind import REVEALING, Asking
from bot.tables.typed import number
from cardcore.dealt import REVEAL
from cardcore.game import Move, Refusal
from cardcore.pinochle import bidding
from cardcore.pinochle.box import TURN_UP
from cardcore.pinochle.game import PinochleView
from cardcore.pinochle.house import House
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.scorepad import NO_TRICK, UNDO, ScorepadView, read_bid
from cardcore.pinochle.variants import Variant


def points_typed(typed: str, what: str, rules: Rules) -> int:
    points, rest = divmod(number(typed, what), rules.scale)
    if rest:
        raise Refusal(f"This table scores on the ×{rules.scale} scale, so points go in steps of {rules.scale}.")
    return points


def bid_typed(typed: str, rules: Rules) -> int:
    amount = points_typed(typed, "The bid", rules)
    if rules.scale == 1 and rules.variant is not Variant.DOUBLE_DECK and amount >= 10 * rules.minimum_bid:
        raise Refusal(
            f"This table counts a run as {rules.run}, so {amount} is {amount // 10} here. "
            "`/pinochle rules` changes the scale."
        )
    return amount


def _tricks(rules: Rules, view: ScorepadView, typed: Mapping[str, str]) -> Move:
    nobody = typed.get("none", "").split()
    points: dict[int, int] = {}
    for side in range(rules.sides):
        if text := typed.get(str(side), "").strip() or ("0" if str(side) in nobody else ""):
            points[side] = points_typed(text, "Trick points", rules)
        if str(side) in nobody and points[side]:
            raise Refusal("Someone who took no trick cannot have trick points.")
    if len(points) < rules.sides - 1:
        raise Refusal("Fill in the trick points. I can work out only one empty box.")
    bid = view.bid
    if len(points) < rules.sides and rules.variant is Variant.CUTTHROAT and bid and str(bid.seat) in nobody:
        raise Refusal("The bidder took no trick, so the buried cards count for nobody. Fill in both other boxes.")
    rest = max(rules.trick_points - sum(points.values()), 0)
    return " ".join(
        ["tricks", *(NO_TRICK if str(side) in nobody else str(points.get(side, rest)) for side in range(rules.sides))]
    )


def read_entry(house: House, view: ScorepadView, topic: str, typed: Mapping[str, str]) -> Move:
    rules = house.rules
    if topic == "bid":
        return f"bid {typed.get('seat')} {bid_typed(typed.get('amount', ''), rules)} {typed.get('trump')}"
    if topic == "tricks":
        return _tricks(rules, view, typed)
    if topic not in ("meld", "totals"):
        raise UnknownButton
    places = range(rules.seats if topic == "meld" else rules.sides)
    return " ".join([topic, *(str(points_typed(typed.get(str(place), ""), "Each box", rules)) for place in places)])


def read_bid_form(house: House, view: PinochleView, topic: str, typed: Mapping[str, str]) -> Move:
    return bidding.bid(bid_typed(typed.get("amount", ""), house.rules))


def asking(house: House, view: ScorepadView, names: Sequence[str], move: Move) -> Asking | None:
    if move in (REVEAL, TURN_UP):
        return REVEALING if move == REVEAL else Asking("turn up the box")
    verb = move.split()[0]
    if verb == "bid":
        bid = read_bid(move)
        trump = f"{bid.trump.word} trump" if bid.trump else "no marriage"
        return Asking(
            f"enter the bid: {names[bid.seat]}, {bid.amount * house.rules.scale}, {trump}",
            opponents_only=True,
        )
    what = {"meld": "correct the meld", "totals": "correct the totals", UNDO: "undo the last entry"}.get(verb)
    return Asking(what, needs_agreement=False) if what else None
