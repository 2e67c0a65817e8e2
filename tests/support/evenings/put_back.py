"""Faults that the bot once had, patched back in to show that the evenings find them."""

from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from bot.games.pinochle.forms import PinochleEntering
from bot.tables import corrections, sheet_choice, swapping
from cardcore.pinochle.scorepad import bid_taken


@contextmanager
def meld_from_new_deal():
    """An earlier Pinochle hand that is entered again is scored from the cards now in play."""
    enter, amended, in_play = corrections.enter, PinochleEntering.amended, [None]

    def entering(table, *args):
        in_play[0] = table.deal
        return enter(table, *args)

    def amending(self, deal, move):
        if in_play[0] and in_play[0].rules == deal.rules:
            deal = replace(deal, cards=in_play[0].cards)
            if bid := deal.line.bid:
                without_bid = replace(deal, line=replace(deal.line, bid=None))
                deal = replace(deal, line=amended(self, without_bid, bid_taken(bid)))
        return amended(self, deal, move)

    with patch.object(corrections, "enter", entering), patch.object(PinochleEntering, "amended", amending):
        yield


def stand_ins_score():
    """When a regular returns, the green button carries on with the stand-in's score."""
    choices = sheet_choice.choices

    def current_first(*args):
        return sorted(choices(*args), key=lambda choice: not choice.offer.current)

    return patch.object(sheet_choice, "choices", current_first)


def stand_in_keeps_claim():
    """Whoever last gave up a seat may take it back, even from its owner."""

    def last_holder_owns(table, players, new):
        return tuple(table.players[seat] if seat == new.seat else owner for seat, owner in enumerate(table.owners))

    return patch.object(swapping, "_owners", last_holder_owns)


def seen_hands_forgotten():
    """Someone who has given up a seat may take another in the same deal."""
    return patch.object(swapping, "remembering", lambda table, account: table)


FAULTS = {
    "meld-from-new-deal": meld_from_new_deal,
    "stand-ins-score": stand_ins_score,
    "stand-in-keeps-claim": stand_in_keeps_claim,
    "seen-hands-forgotten": seen_hands_forgotten,
}
