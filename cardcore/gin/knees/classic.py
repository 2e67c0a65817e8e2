"""Classic Knees at Gin 128: the yardstick for the others, so his definition does not change."""

from typing import NamedTuple

from cardcore.cards import DECK, Card, Cards
from cardcore.game import IllegalMove, Move
from cardcore.gin.sets import BIT, layouts, mask
from cardcore.gin.view import DRAW, TAKE, GinView, Phase, discard


class _Value(NamedTuple):
    made: int  # the most cards that fit in separate sets, at most one of them a four
    likeness: int  # over all pairs: 2 for equal ranks or suited neighbours, 1 for suited cards two apart


def _pair_likeness(one: Card, other: Card) -> int:
    if one.suit is not other.suit:
        return 2 if one.rank is other.rank else 0
    apart = min(abs(one.rank.low - other.rank.low), abs(one.rank.high - other.rank.high))
    return {1: 2, 2: 1}.get(apart, 0)


_TWO_POINTS, _ONE_POINT = (
    {card: mask(other for other in DECK if _pair_likeness(card, other) == points) for card in DECK} for points in (2, 1)
)


def _values_without(hand: Cards) -> dict[Card, _Value]:
    """What is left after each discard, in the order of the deck."""
    held = mask(hand)
    fullest_first = sorted((used for used, _ in layouts(held)), key=int.bit_count, reverse=True)
    share = {card: 2 * (held & _TWO_POINTS[card]).bit_count() + (held & _ONE_POINT[card]).bit_count() for card in hand}
    likeness = sum(share.values()) // 2
    return {
        card: _Value(next(used for used in fullest_first if not used & BIT[card]).bit_count(), likeness - share[card])
        for card in sorted(hand, key=BIT.__getitem__)
    }


def classic(view: GinView) -> Move:
    """Keep the hand of highest value, and take the discard only if that value strictly rises.

    He never throws back a card just taken. Of equal discards he picks the first in the order of the deck.
    """
    if view.turn is None or view.turn != view.seat:
        raise IllegalMove("It is not Knees's turn.")
    if view.phase is Phase.DRAW:
        top = view.discards[-1]
        values = _values_without((*view.hand, top))
        return TAKE if max(values.values()) > values[top] else DRAW
    values = _values_without(view.hand)
    if view.history and (taken := view.history[-1].took):
        del values[taken]
    return discard(max(values, key=values.__getitem__))
