"""Between naming trump and melding: burying in cutthroat, or passing between partners."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import combinations
from typing import Self

from cardcore.cards import Card, Cards, Suit, with_hand, without
from cardcore.game import IllegalMove, Move, Seat, Unreadable
from cardcore.pinochle.meld import Meld, count_meld
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import Variant

BURIED = 3


def give(chosen: Iterable[Card]) -> Move:
    """Bury these cards, or pass them to partner, whichever is due."""
    return " ".join(["give", *sorted(chosen)])


@lru_cache(16)
def ways_to_give(hand: Cards, count: int) -> tuple[Move, ...]:
    return tuple(map(give, dict.fromkeys(combinations(sorted(hand), count))))


@dataclass(frozen=True)
class ExchangeView:
    giver: Seat | None
    """Who must choose cards now; None once that is done."""
    count: int
    gave: Cards
    """What this seat buried or passed."""
    received: Cards
    trumps_buried: int
    """This much has to be announced."""
    melds: tuple[Meld, ...]
    """By seat. Empty until every card has changed hands."""


@dataclass(frozen=True)
class Exchange:
    rules: Rules
    hands: tuple[Cards, ...]
    """In cutthroat the declarer's begins with the box in it."""
    declarer: Seat
    trump: Suit
    given: tuple[Cards, ...] = ()

    @property
    def _burying(self) -> bool:
        return self.rules.variant is Variant.CUTTHROAT

    @property
    def count(self) -> int:
        return BURIED if self._burying else self.rules.cards_passed

    @property
    def givers(self) -> tuple[Seat, ...]:
        partner = self.rules.partner(self.declarer)
        return (self.declarer,) if partner is None else (partner, self.declarer) if self.count else ()

    @property
    def giver(self) -> Seat | None:
        waiting = self.givers[len(self.given) :]
        return waiting[0] if waiting else None

    @property
    def buried(self) -> Cards:
        return self.given[0] if self._burying and self.given else ()

    @cached_property
    def melds(self) -> tuple[Meld, ...]:
        return () if self.giver is not None else tuple(count_meld(hand, self.trump, self.rules) for hand in self.hands)

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        return ways_to_give(self.hands[seat], self.count) if seat == self.giver else ()

    def after(self, seat: Seat, move: Move) -> Self:
        verb, *words = move.split() or [""]
        action = "bury" if self._burying else "pass"
        if seat != self.giver:
            raise IllegalMove(f"It is not your turn to {action} cards.")
        if verb != "give" or not all(word in Card.__members__ for word in words):
            raise Unreadable(f"That is not a move now: {action} {self.count} cards.")
        chosen = tuple(map(Card, sorted(words)))
        if len(chosen) != self.count:
            raise IllegalMove(f"You must {action} exactly {self.count} cards.")
        if missing := Counter(chosen) - Counter(self.hands[seat]):
            raise IllegalMove(f"You do not hold that {next(iter(missing)).words}.")
        hands = with_hand(self.hands, seat, without(self.hands[seat], chosen))
        if (partner := self.rules.partner(seat)) is not None:
            hands = with_hand(hands, partner, hands[partner] + chosen)
        return replace(self, hands=hands, given=(*self.given, chosen))

    def view(self, seat: Seat | None) -> ExchangeView:
        by_giver: dict[Seat | None, Cards] = dict(zip(self.givers, self.given, strict=False))
        partner = None if seat is None else self.rules.partner(seat)
        trumps = sum(card.suit is self.trump for card in self.buried)
        return ExchangeView(
            self.giver, self.count, by_giver.get(seat, ()), by_giver.get(partner, ()), trumps, self.melds
        )
