"""A plain Pinochle player: the yardstick for the computer player, and its fall-back."""

from cardcore.cards import Card, Cards, Rank, Suit, without
from cardcore.game import Move
from cardcore.pinochle.bidding import PASS, bid
from cardcore.pinochle.exchange import give
from cardcore.pinochle.game import NO_MARRIAGE, PinochleView, trump, trumps_allowed
from cardcore.pinochle.meld import count_meld
from cardcore.pinochle.scoring import COUNTERS
from cardcore.pinochle.variants import RANKS, Variant
from cardcore.tricks import play

ALLOWANCE = {Variant.DOUBLE_DECK: 35, Variant.CUTTHROAT: 18, Variant.SINGLE_DECK: 22}
"""What it bids above its own meld."""


def plain(view: PinochleView, allowance: int | None = None) -> Move:
    if view.tricks:
        return play(_card(view))
    if view.exchange and view.bid:
        melded = count_meld(view.hand, view.bid.trump, view.rules).cards
        spare = _lowest_first(without(view.hand, melded), view) + _lowest_first(melded, view)
        return give(spare[: view.exchange.count])
    suit = _longest(view)
    if view.bid:
        return trump(suit) if suit else NO_MARRIAGE
    assert view.seat is not None
    bidding = view.bidding
    partner_has_it = bidding.highest and bidding.highest.seat == view.rules.partner(view.seat)
    if not suit or not bidding.next_bids or (partner_has_it and len(bidding.still_in) == 2):
        return PASS
    amount = bidding.next_bids[0]
    allowance = ALLOWANCE[view.rules.variant] if allowance is None else allowance
    return bid(amount) if amount <= count_meld(view.hand, suit, view.rules).total + allowance else PASS


def _longest(view: PinochleView) -> Suit | None:
    """Of suits equally long, the one with more meld."""

    def length(suit: Suit) -> tuple[int, int]:
        return sum(card.suit is suit for card in view.hand), count_meld(view.hand, suit, view.rules).total

    return max(trumps_allowed(view.hand, view.rules), key=length, default=None)


def _lowest_first(cards: Cards, view: PinochleView) -> list[Card]:
    """A trump is higher than any other card."""
    return sorted(cards, key=lambda card: (bool(view.bid and card.suit is view.bid.trump), -RANKS.index(card.rank)))


def _card(view: PinochleView) -> Card:
    assert view.tricks
    assert view.seat is not None
    allowed, trick = _lowest_first(view.playable, view), view.tricks.current
    if not trick.cards:
        return next((card for card in allowed if card.rank is Rank.ACE), allowed[0])
    if view.tricks.winning(trick)[0] == view.rules.partner(view.seat):
        return next((card for card in allowed if card.rank in COUNTERS and card.rank is not Rank.ACE), allowed[0])
    return allowed[0]
