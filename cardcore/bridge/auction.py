"""The auction. A call is its own text form: `Pass`, `X`, `XX`, or a bid from `1C` to `7NT`."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from cardcore.bridge.contract import Contract, Strain
from cardcore.game import IllegalMove, Seat, Unreadable

Call = str

PASS, DOUBLE, REDOUBLE = "Pass", "X", "XX"
BIDS = {f"{level}{strain}": Contract(level, strain) for level in range(1, 8) for strain in Strain}
"""From low to high."""
CALLS = (PASS, DOUBLE, REDOUBLE, *BIDS)


def call_face(call: Call) -> str:
    return BIDS[call].face if call in BIDS else {DOUBLE: "Double", REDOUBLE: "Redouble"}.get(call, call)


@dataclass(frozen=True)
class Auction:
    dealer: Seat
    calls: tuple[Call, ...] = ()

    def caller(self, place: int) -> Seat:
        return (self.dealer + place) % 4

    @property
    def turn(self) -> Seat:
        return self.caller(len(self.calls))

    @property
    def over(self) -> bool:
        return len(self.calls) >= 4 and self.calls[-3:] == (PASS,) * 3

    @cached_property
    def _last_bid(self) -> int | None:
        return max((place for place, call in enumerate(self.calls) if call in BIDS), default=None)

    @cached_property
    def contract(self) -> Contract | None:
        """As it stands. A new bid wipes out any double."""
        if self._last_bid is None:
            return None
        bid, *later = self.calls[self._last_bid :]
        return replace(BIDS[bid], doubled=sum(call != PASS for call in later))

    @cached_property
    def declarer(self) -> Seat | None:
        """The first of the side to name the strain."""
        if self._last_bid is None:
            return None
        strain = BIDS[self.calls[self._last_bid]].strain
        side = range(self._last_bid % 2, len(self.calls), 2)
        return self.caller(next(at for at in side if self.calls[at] in BIDS and BIDS[self.calls[at]].strain is strain))

    def _objection(self, call: Call) -> str | None:
        if self.over:
            return "The auction is over."
        if call == PASS:
            return None
        if self._last_bid is None or self.contract is None:
            return None if call in BIDS else "Nobody has bid, so there is nothing to double."
        if call in BIDS:
            last = self.calls[self._last_bid]
            return f"A bid must be higher than {call_face(last)}." if CALLS.index(call) <= CALLS.index(last) else None
        ours = (len(self.calls) - self._last_bid) % 2 == 0
        if call == DOUBLE and (ours or self.contract.doubled):
            return "Only an opponent's bid can be doubled, and only once."
        if call == REDOUBLE and not (ours and self.contract.doubled == 1):
            return "Only an opponent's double can be redoubled, and only once."
        return None

    @property
    def legal_calls(self) -> tuple[Call, ...]:
        return tuple(call for call in CALLS if not self._objection(call))

    def after(self, call: Call) -> Self:
        if call not in CALLS:
            raise Unreadable("That is not a call: bid, pass, double or redouble.")
        if objection := self._objection(call):
            raise IllegalMove(objection)
        return replace(self, calls=(*self.calls, call))
