"""Choosing a hand of either game to score or correct."""

from tests.support.evenings.steps import bridge, pinochle
from tests.support.evenings.steps.entries import open_form, reachable_hands


def _game(hand):
    return pinochle if hand.variant.rules else bridge


def _unscored(evening):
    return [hand for hand in reachable_hands(evening) if not (hand.line.scored or hand.struck)]


async def score(evening):
    table = evening.book.table
    if table is None or table.hand not in _unscored(evening):
        return False
    await _game(table.hand).score(evening, table.hand)
    return True


async def score_late(evening):
    if not (hands := [hand for hand in _unscored(evening) if not evening.book.in_play(hand)]):
        return False
    hand = evening.recent(hands)
    await _game(hand).score(evening, hand)
    return True


async def correct(evening):
    if not (hands := [hand for hand in reachable_hands(evening) if hand.counts]):
        return False
    hand = evening.recent(hands)
    await _game(hand).correct(evening, hand)
    return True


async def leave_form_open(evening):
    """Not a bid's if the model could not count the meld that follows."""
    if not (hands := [hand for hand in reachable_hands(evening) if hand.all_cards_known and not hand.struck]):
        return False
    hand = evening.recent(hands)
    entry = _game(hand).next_entry(evening.chance, hand)
    if entry.typed is None:
        return False
    await open_form(evening, hand, entry)
    return True
