"""The computer player: it imagines the other hands many times, and plays the card that takes the last trick most.

With two players it searches instead, as soon as the hands are small enough.
"""

from collections.abc import Iterable
from random import Random

from cardcore.agram import duel
from cardcore.agram.game import PACK, AgramView
from cardcore.cards import Card
from cardcore.game import Move, Seat
from cardcore.tricks import play

GUESSES = 600
MOST_SEARCHED = 5
"""Cards in hand. A sixth takes about five times as long."""

# A decision plays some 10,000 tricks, so here a card is a bit, higher for higher ranks, and a hand is a sum of them.
BIT = {card: 1 << place for place, card in enumerate(duel.RISING)}


def bits(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


_SAME_SUIT = {BIT[card]: bits(other for other in PACK if other.suit is card.suit) for card in PACK}
_BEATING = {card: suit & -2 * card for card, suit in _SAME_SUIT.items()}


def _possible(view: AgramView, seat: Seat, unseen: list[Card]) -> list[int]:
    """What a seat may hold: nothing of a suit that it failed to follow."""
    void = {
        trick.cards[0].suit
        for trick in (*view.tricks.done, view.tricks.current)
        for player, card in view.tricks.plays(trick)
        if player == seat and card.suit is not trick.cards[0].suit
    }
    return [BIT[card] for card in unseen if card.suit not in void]


def imagined(view: AgramView, chance: Random) -> list[list[int]]:
    """Guesses at every seat's hand."""
    tricks, own = view.tricks, bits(view.hand)
    seen = {*view.hand, *(card for trick in (*tricks.done, tricks.current) for card in trick.cards)}
    unseen, have_played = [card for card in PACK if card not in seen], dict(tricks.plays(tricks.current))
    others = [(seat, _possible(view, seat, unseen)) for seat in range(tricks.seats) if seat != view.seat]
    others.sort(key=lambda other: len(other[1]))
    deals = []
    for _ in range(GUESSES):
        hands, taken = [own] * tricks.seats, 0
        for seat, possible in others:
            held, left = len(view.hand) - (seat in have_played), [card for card in possible if not card & taken]
            if len(left) < held:  # at a full table, the others may have drawn all that fits
                left = [BIT[card] for card in unseen if not BIT[card] & taken]
            hands[seat] = sum(chance.sample(left, held))
            taken |= hands[seat]
        deals.append(hands)
    return deals


def winners(view: AgramView, first: Card, deals: list[list[int]]) -> list[Seat]:
    """Who takes each deal's last trick, if this card is played now and everyone plays plainly after it.

    A plain player wins as cheaply as possible or else plays low, and leads low except from its last two cards.
    """
    tricks, mover = view.tricks.after(first), view.tricks.turn
    leading, winning = tricks.winning(tricks.current) if tricks.led else (tricks.turn, None)
    seats, found = tricks.seats, []
    start = (tricks.turn, seats - len(tricks.current.cards), leading, BIT[winning] if winning else 0)
    for deal in deals:
        hands, (turn, to_come, winner, best) = deal.copy(), start
        hands[mover] -= BIT[first]
        while hand := hands[turn]:
            if best:
                choice = (beating := hand & _BEATING[best]) or hand & _SAME_SUIT[best] or hand
            else:
                choice = beating = hand & (hand - 1) if hand.bit_count() == 2 else hand
            lowest = choice & -choice
            hands[turn] = hand - lowest
            if beating:
                winner, best = turn, lowest
            turn, to_come = (turn + 1) % seats, to_come - 1
            if not to_come:
                turn, to_come, best = winner, seats, 0
        found.append(winner)
    return found


def choose(view: AgramView) -> Move:
    """Of cards that do equally well, the lowest."""
    options = sorted(view.playable, key=BIT.__getitem__)
    if len(options) == 1:
        return play(options[0])
    if view.rules.seats == 2 and len(view.hand) <= MOST_SEARCHED:
        return play(duel.best(view, options))
    deals = imagined(view, Random(bits((*view.hand, *view.tricks.current.cards))))
    return play(max(options, key=lambda card: winners(view, card, deals).count(view.tricks.turn)))


def lowest(view: AgramView) -> Move:
    """The fall-back player: it keeps its high cards for the last trick."""
    return play(min(view.playable, key=BIT.__getitem__))
