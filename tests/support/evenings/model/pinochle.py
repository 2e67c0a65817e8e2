"""Pinochle by the default rules of docs/pinochle-rules.md. A card is text, like `10♥`."""

from collections import Counter
from dataclasses import dataclass

SUITS = "♠♥♦♣"
RUN = (0, 15, 150, 225, 300)
PINOCHLE = (0, 4, 30, 60, 90)
AROUNDS = {"A": (0, 10, 100, 150, 200), "K": (0, 8, 80, 120, 160), "Q": (0, 6, 60, 90, 120), "J": (0, 4, 40, 60, 80)}


@dataclass(frozen=True)
class Rules:
    sides: int
    lowest_bid: int
    trick_points: int
    target: int


DOUBLE_DECK, CUTTHROAT, SINGLE_DECK = Rules(2, 50, 50, 500), Rules(3, 20, 25, 100), Rules(2, 25, 25, 150)


def meld(cards, trump):
    held = Counter(cards)
    runs = min(held[rank + trump] for rank in ("A", "10", "K", "Q", "J"))
    total = RUN[runs] + PINOCHLE[min(held["Q♠"], held["J♦"])] + held["9" + trump]
    for suit in SUITS:
        marriages = min(held["K" + suit], held["Q" + suit])
        total += 4 * (marriages - runs) if suit == trump else 2 * marriages
    return total + sum(values[min(held[rank + suit] for suit in SUITS)] for rank, values in AROUNDS.items())


def counters(cards):
    return sum(card[:-1] in ("A", "10", "K") for card in cards)


def added(*rows):
    """The sum by side, of the rows that are not empty."""
    return tuple(map(sum, zip(*filter(None, rows), strict=True)))


@dataclass
class Line:
    """What is written down for one hand."""

    rules: Rules
    bidder: int | None = None
    bid: int = 0
    trump: str = ""
    """Empty if the bidder had no marriage."""
    melds: tuple = ()
    ending: str = ""
    """`played`, `conceded` or `set without play`."""
    tricks: tuple = ()
    """By side, with buried counters. None for a side that took no trick."""
    overruled: tuple = ()
    """The hand's points, if correcting the totals turned it from set to made, or back."""
    before: tuple = ()
    after: tuple = ()
    """Changes to the totals, made before and after the hand was scored."""

    @property
    def side(self):
        return self.bidder % self.rules.sides

    @property
    def scored(self):
        return self.bidder is not None and bool(not self.trump or (self.melds and self.ending))

    @property
    def written(self):
        return bool(self.scored or self.before or self.after)

    @property
    def side_melds(self):
        return [sum(self.melds[side :: self.rules.sides]) for side in range(self.rules.sides)]

    @property
    def short_of_meld(self):
        return self.rules is DOUBLE_DECK and self.side_melds[self.side] < 20

    def _keeps_meld(self, taken):
        return taken is not None and taken >= {DOUBLE_DECK: 20, CUTTHROAT: 0, SINGLE_DECK: 1}[self.rules]

    @property
    def points(self):
        if self.overruled:
            return self.overruled
        points = [0 if self.rules is DOUBLE_DECK and each < 20 else each for each in self.side_melds]
        played = self.trump and self.ending == "played" and not self.short_of_meld
        if played:
            pairs = zip(points, self.tricks, strict=True)
            points = [each + taken if self._keeps_meld(taken) else 0 for each, taken in pairs]
        if not played or points[self.side] < self.bid:
            points[self.side] = -self.bid
        return tuple(points)

    @property
    def made(self):
        return self.points[self.side] > 0

    def enter_bid(self, bidder, bid, trump, counted):
        """Meld that is written stands, unless trump or the cards change. `counted` is the meld of the dealt cards."""
        if trump != self.trump or (bidder != self.bidder and self.rules is not DOUBLE_DECK):
            self.melds = counted
        self.bidder, self.bid, self.trump, self.overruled = bidder, bid, trump, ()

    def enter_meld(self, melds):
        self.melds, self.overruled = melds, ()

    def enter_ending(self, ending, tricks=()):
        self.ending, self.tricks, self.overruled = ending, tricks, ()

    def _turns_result(self, points):
        if self.made:
            return points[self.side] == -self.bid
        return self.bid <= points[self.side] <= self.side_melds[self.side] + self.rules.trick_points

    def change_totals(self, changes):
        if self.scored and self._turns_result(points := added(self.points, changes)):
            self.overruled = points
        else:
            which = "after" if self.scored else "before"
            total = added(getattr(self, which), changes)
            setattr(self, which, total if any(total) else ())

    def undo(self):
        if self.after:
            self.after = ()
        elif self.scored:
            self.enter_ending("")
            if not self.trump:
                self.bidder, self.bid = None, 0
        else:
            self.before = ()


def _leader(totals, last, rules):
    if last and last.made and totals[last.side] >= rules.target:
        return last.side
    best = max(totals)
    return totals.index(best) if best >= rules.target and totals.count(best) == 1 else None


def tally(hands):
    """The totals after each hand, and the side that has won. The first side out stays out until totals are changed."""
    rules = hands[0].line.rules
    totals, running, last, winner = (0,) * rules.sides, [], None, None
    for hand in hands:
        line = hand.line
        if line.before:
            totals = added(totals, line.before)
            winner = _leader(totals, last, rules)
        if hand.counts:
            totals, last = added(totals, line.points), line
            winner = _leader(totals, last, rules) if winner is None else winner
        if line.after:
            totals = added(totals, line.after)
            winner = _leader(totals, last, rules)
        running.append(totals)
    return running, winner
