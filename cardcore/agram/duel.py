"""Agram for two: the best card against a plain player whose hand is hidden.

A plain player has an order of liking, and plays the first card in it that it holds. So a card played shows only that it
holds none of the earlier ones, and all that is known of its hand is a set of cards that it may hold. That leaves few
enough positions to count the wins against every hand, with no guessing.
"""

from collections import Counter
from collections.abc import Callable, Container, Mapping
from functools import cache

from cardcore.agram.game import PACK, AgramView
from cardcore.cards import Card, Cards, without

RISING: Cards = tuple(sorted(PACK, key=lambda card: card.rank.high))
ODDS = (16, 4, 1)
"""Of holding a card that was passed over never, once, or more often. People differ, so none is 0."""
LOW_LEADERS = 20
"""For each player who leads high."""

Count = Callable[[int], int]
"""From the cards that the other player may hold, to how many of those hands we beat."""


def _beats(card: Card, led: Card) -> bool:
    return card.suit is led.suit and card.rank.high > led.rank.high


@cache
def _liking(led: Card | None, high: bool) -> Cards:
    """A plain player leads from one end of its hand, and wins as cheaply as possible or else plays low."""
    if led is None:
        return RISING[::-1] if high else RISING
    return tuple(sorted(RISING, key=lambda card: (card.suit is not led.suit, not _beats(card, led))))


class Search:
    """Counts the hidden hands that best play beats, each as the product of its cards' odds.

    A set of hidden cards is a number with as many bits for each card as its odds, so that `bit_count` weighs it.
    """

    def __init__(self, odds: Mapping[Card, int], high_from: Container[int]) -> None:
        """The other player leads its highest card when its number of cards is in `high_from`, else its lowest."""
        self._odds, self._high_from, self._unseen = odds, high_from, 0
        self._bits: dict[Card, int] = {}
        self._counts: dict[tuple[Cards, bool], Count] = {}
        for card, width in odds.items():
            self._bits[card] = ((1 << width) - 1) << self._unseen.bit_length()
            self._unseen |= self._bits[card]

    def wins(self, hand: Cards, on_lead: bool) -> int:
        """Before a trick is led."""
        return self._count(hand, on_lead)(self._unseen)

    def wins_with(self, hand: Cards, card: Card, led: Card | None) -> int:
        if led:
            return self.wins(without(hand, [card]), _beats(card, led))
        return self._their_turn(without(hand, [card]), card)(self._unseen)

    def _count(self, hand: Cards, on_lead: bool) -> Count:
        if (hand, on_lead) not in self._counts:
            if len(hand) == 1:
                count = self._last_trick(hand[0], on_lead)
            else:
                count = cache(self._our_lead(hand) if on_lead else self._their_turn(hand, None))
            self._counts[hand, on_lead] = count
        return self._counts[hand, on_lead]

    def _last_trick(self, ours: Card, on_lead: bool) -> Count:
        beaten = sum(
            bits for card, bits in self._bits.items() if (not _beats(card, ours) if on_lead else _beats(ours, card))
        )
        return lambda possible: (possible & beaten).bit_count()

    def _our_lead(self, hand: Cards) -> Count:
        leads = [self._their_turn(without(hand, [card]), card) for card in hand]
        return lambda possible: max([lead(possible) for lead in leads])

    def _their_turn(self, hand: Cards, led: Card | None) -> Count:
        steps = [
            (self._bits[card], self._odds[card], self._sequels(hand, led, card))
            for card in _liking(led, len(hand) in self._high_from)
            if card in self._odds
        ]

        def count(possible: int) -> int:
            total = 0
            for bits, odds, sequels in steps:
                if possible & bits:
                    possible ^= bits  # played in this branch, and not held in the later ones
                    best = 0
                    for sequel in sequels:  # twice as quick as max()
                        if (wins := sequel(possible)) > best:
                            best = wins
                    total += odds * best
            return total

        return count

    def _sequels(self, hand: Cards, led: Card | None, theirs: Card) -> list[Count]:
        """The ways in which the trick can end after their card."""
        if led:
            return [self._count(hand, not _beats(theirs, led))]
        playable = [card for card in hand if card.suit is theirs.suit] or hand
        return [self._count(without(hand, [card]), _beats(card, theirs)) for card in playable]


def reading(view: AgramView) -> tuple[dict[Card, int], bool]:
    """The odds of each card that the other player may hold, and whether they seem to lead high."""
    possible, played = set(PACK) - set(view.hand), list[tuple[Card | None, Card]]()
    for_high = 1.0
    for number, trick in enumerate((*view.tricks.done, view.tricks.current)):
        for seat, card in view.tricks.plays(trick):
            possible.discard(card)
            if seat == view.seat:
                continue
            led = None if seat == trick.leader else trick.cards[0]
            played.append((led, card))
            if led is None:
                # A high leader has the rest of the hand below this card, and a low leader has it above.
                below = len(possible.intersection(RISING[: RISING.index(card)]))
                for_high *= ((below + 1) / (len(possible) - below + 1)) ** (view.rules.each - number - 1)
            elif card.suit is not led.suit:
                possible = {other for other in possible if other.suit is not led.suit}
    high, passed_over = for_high > LOW_LEADERS, Counter[Card]()
    for led, card in played:
        liking = _liking(led, high)
        passed_over.update(liking[: liking.index(card)])
    return {card: ODDS[min(passed_over[card], len(ODDS) - 1)] for card in RISING if card in possible}, high


def best(view: AgramView, options: list[Card]) -> Card:
    """The first of the options that wins most."""
    odds, high = reading(view)
    search = Search(odds, range(view.rules.each + 1) if high else ())
    led = view.tricks.current.cards[0] if view.tricks.led else None
    return max(options, key=lambda card: search.wins_with(view.hand, card, led))
