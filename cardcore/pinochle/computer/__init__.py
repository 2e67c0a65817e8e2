"""The computer player. Its move follows from its seat's view alone, and nothing is left to chance."""

from cardcore.game import Move
from cardcore.pinochle.computer.bidding import call, hopeless, name_trump
from cardcore.pinochle.computer.exchange import cards_to_give
from cardcore.pinochle.computer.play import best_card
from cardcore.pinochle.exchange import give
from cardcore.pinochle.game import CONCEDE, PinochleView
from cardcore.tricks import play

__all__ = ["choose"]


def choose(view: PinochleView) -> Move:
    """The move of the seat whose turn it is."""
    if view.tricks:
        return CONCEDE if not view.tricks.started and hopeless(view) else play(best_card(view))
    if view.exchange:
        return give(cards_to_give(view))
    return name_trump(view) if view.bid else call(view)
