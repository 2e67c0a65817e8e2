"""Scoring a hand, and the sheet that a game is kept on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest
from typing import Self

from cardcore.cards import Card, Rank
from cardcore.pinochle.bidding import Bid
from cardcore.pinochle.rules import GoingOut, Minimums, Rules, Side

COUNTERS = (Rank.ACE, Rank.TEN, Rank.KING)
MINIMUM = 20
TARGET_STEP = 25


def counters(cards: Iterable[Card]) -> int:
    return sum(card.rank in COUNTERS for card in cards)


class Result(StrEnum):
    MADE = "made"
    SET = "set"
    CONCEDED = "conceded"
    SET_WITHOUT_PLAY = "set without play"
    NO_MARRIAGE = "no marriage"
    THROWN_IN = "thrown in"
    CORRECTION = "correction"


@dataclass(frozen=True)
class Entry:
    """One line of the sheet."""

    number: int
    """Of the deal."""
    result: Result
    points: tuple[int, ...]
    """By side, as are the trick points."""
    bid: Bid | None = None
    melds: tuple[int, ...] = ()
    """By seat, as laid down."""
    taken: tuple[int, ...] = ()


def meld_that_counts(melds: Sequence[int], rules: Rules) -> tuple[int, ...]:
    """From each seat's meld, each side's."""
    totals = (sum(melds[side :: rules.sides]) for side in range(rules.sides))
    return tuple(0 if rules.minimums is Minimums.TWENTY and total < MINIMUM else total for total in totals)


def short_of_meld(bid: Bid, melds: Sequence[int], rules: Rules) -> bool:
    """The declaring side is then set without play."""
    return rules.minimums is Minimums.TWENTY and not meld_that_counts(melds, rules)[rules.side(bid.seat)]


def needed(bid: Bid, melds: Sequence[int], rules: Rules) -> int:
    """The trick points that make the bid."""
    least = {Minimums.TWENTY: MINIMUM, Minimums.COUNTER: 1}.get(rules.minimums, 0)
    return max(bid.amount - meld_that_counts(melds, rules)[rules.side(bid.seat)], least)


def _with_bid_lost(points: Sequence[int], bid: Bid, rules: Rules) -> tuple[int, ...]:
    return tuple(-bid.amount if side == rules.side(bid.seat) else each for side, each in enumerate(points))


def unplayed(number: int, result: Result, bid: Bid, melds: Sequence[int], rules: Rules) -> Entry:
    """The bid is lost, and the others score their meld, if any was laid down."""
    return Entry(number, result, _with_bid_lost(meld_that_counts(melds, rules), bid, rules), bid, tuple(melds))


def played_out(
    number: int, bid: Bid, melds: Sequence[int], taken: Sequence[int], took_a_trick: Sequence[bool], rules: Rules
) -> Entry:
    def saved(side: Side) -> bool:
        return {
            Minimums.TWENTY: taken[side] >= MINIMUM,
            Minimums.COUNTER: taken[side] > 0,
            Minimums.TRICK: took_a_trick[side],
            Minimums.NONE: True,
        }[rules.minimums]

    points = tuple(meld + taken[side] if saved(side) else 0 for side, meld in enumerate(meld_that_counts(melds, rules)))
    if points[rules.side(bid.seat)] >= bid.amount:
        return Entry(number, Result.MADE, points, bid, tuple(melds), tuple(taken))
    return Entry(number, Result.SET, _with_bid_lost(points, bid, rules), bid, tuple(melds), tuple(taken))


@dataclass(frozen=True)
class Sheet:
    entries: tuple[Entry, ...] = ()

    def adding(self, entry: Entry) -> Self:
        return type(self)((*self.entries, entry))

    def running(self, rules: Rules) -> list[tuple[int, ...]]:
        """The totals at the start, and after each entry."""
        totals = [(0,) * rules.sides]
        for entry in self.entries:
            totals.append(tuple(total + points for total, points in zip(totals[-1], entry.points, strict=True)))
        return totals

    def totals(self, rules: Rules) -> tuple[int, ...]:
        return self.running(rules)[-1]

    def target(self, rules: Rules) -> int:
        target = rules.target
        if rules.going_out is GoingOut.RAISE_TARGET:
            for totals, following in zip_longest(self.running(rules), self.entries):
                if following and following.result is Result.CORRECTION:
                    continue  # Those totals were a mistake.
                while sorted(totals)[-2] >= target:
                    target += TARGET_STEP
        return target

    def winner(self, rules: Rules) -> Side | None:
        totals, target = self.totals(rules), self.target(rules)
        last = next((entry for entry in reversed(self.entries) if entry.bid), None)
        if last and last.bid and last.result is Result.MADE and totals[rules.side(last.bid.seat)] >= target:
            return rules.side(last.bid.seat)
        best = max(totals)
        if rules.going_out is GoingOut.MUST_BID or best < target or totals.count(best) > 1:
            return None
        return totals.index(best)
