"""Knees at standard Gin Rummy."""

from cardcore.game import Move
from cardcore.gin.melds import best_layout, deadwood_after
from cardcore.gin.view import BIG_GIN, TAKE, GinView, Phase, card_of


def judge(view: GinView) -> dict[Move, float]:
    if view.phase is not Phase.DISCARD:
        top = view.discards[-1]
        melds = top not in best_layout((*view.hand, top)).deadwood
        return {move: float(melds == (move == TAKE)) for move in view.legal}
    left = deadwood_after(view.hand)
    return {
        move: move.startswith("knock") - left[card] / 10 if (card := card_of(move)) else 2.0 * (move == BIG_GIN)
        for move in view.legal
    }


def expert(view: GinView) -> Move:
    values = judge(view)
    return max(values, key=values.__getitem__)


easy = classic = expert
