"""The computer player: it imagines the other hands many times, and plays the card that takes the last trick most."""

from random import Random

from cardcore.agram.game import PACK, AgramView
from cardcore.cards import Card, Suit
from cardcore.game import Move, Seat
from cardcore.tricks import play

GUESSES = 200

_RISING = sorted(PACK, key=lambda card: card.rank.high)
_PLACE = {card: place for place, card in enumerate(_RISING)}
_SUIT = [card.suit for card in _RISING]

_Hand = list[int]
"""Places in `_RISING`, lowest first. A decision plays thousands of tricks, and `Tricks` is too slow for that."""


def _voids(view: AgramView) -> list[set[Suit]]:
    voids: list[set[Suit]] = [set() for _ in range(view.rules.seats)]
    for trick in (*view.tricks.done, view.tricks.current):
        for seat, card in view.tricks.plays(trick):
            voids[seat] |= {trick.cards[0].suit} - {card.suit}
    return voids


def imagined(view: AgramView, chance: Random) -> list[list[_Hand]]:
    """Deals of the cards still held, in which nobody has a suit that they failed to follow."""
    tricks, voids = view.tricks, _voids(view)
    seen = {*view.hand, *(card for trick in (*tricks.done, tricks.current) for card in trick.cards)}
    unseen = [_PLACE[card] for card in _RISING if card not in seen]
    have_played = dict(tricks.plays(tricks.current))
    # Whoever can hold the fewest suits draws first.
    others = sorted((seat for seat in range(tricks.seats) if seat != view.seat), key=lambda seat: -len(voids[seat]))
    deals = []
    for _ in range(GUESSES):
        hands, left = [sorted(_PLACE[card] for card in view.hand)] * tricks.seats, unseen.copy()
        for seat in others:
            chance.shuffle(left)
            # Sorted, not filtered: with five players the cards that fit can run out.
            left.sort(key=[suit in voids[seat] for suit in _SUIT].__getitem__)
            held = len(view.hand) - (seat in have_played)
            hands[seat], left = sorted(left[:held]), left[held:]
        deals.append(hands)
    return deals


def _plain(hand: _Hand, best: int | None) -> int:
    """Win as cheaply as possible, or else play low. Lead low, but fight for the lead to the last trick."""
    if best is None:
        return hand[-1] if len(hand) == 2 else hand[0]
    following = [card for card in hand if _SUIT[card] is _SUIT[best]]
    for card in following:
        if card > best:
            return card
    return (following or hand)[0]


def _winner(view: AgramView, deal: list[_Hand], first: Card) -> Seat:
    """Who takes the last trick if this card is played now, and everyone plays plainly after it."""
    tricks, hands = view.tricks, [hand.copy() for hand in deal]
    seats, turn, to_come = tricks.seats, tricks.turn, tricks.seats - len(tricks.current.cards)
    winner, best, chosen = turn, None, [_PLACE[first]]
    if tricks.led:
        winner, winning = tricks.winning(tricks.current)
        best = _PLACE[winning]
    while hands[turn]:
        for _ in range(to_come):
            card = chosen.pop() if chosen else _plain(hands[turn], best)
            hands[turn].remove(card)
            if best is None or (card > best and _SUIT[card] is _SUIT[best]):
                winner, best = turn, card
            turn = (turn + 1) % seats
        turn, best, to_come = winner, None, seats
    return winner


def choose(view: AgramView) -> Move:
    """Of cards that do equally well, the lowest."""
    options = sorted(view.playable, key=_PLACE.__getitem__)
    if len(options) == 1:
        return play(options[0])
    deals = imagined(view, Random(" ".join((*sorted(view.hand), *view.tricks.current.cards))))
    return play(max(options, key=lambda card: sum(_winner(view, deal, card) == view.seat for deal in deals)))
