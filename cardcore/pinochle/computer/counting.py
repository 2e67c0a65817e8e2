"""Counting cards: what one seat can work out about the other hands."""

from collections import Counter

from cardcore.cards import Card, Suit
from cardcore.game import Seat
from cardcore.pinochle.computer.value import SUITS
from cardcore.pinochle.game import PinochleView

PLACE = {card: place for suit in SUITS.values() for place, card in enumerate(suit)}
"""In its suit: the ace is 0."""
ANY = 6
"""The place below the nine: every card of a suit is above it."""


class Count:
    def __init__(self, view: PinochleView) -> None:
        assert view.tricks
        assert view.exchange
        assert view.bid
        assert view.seat is not None
        rules, tricks = view.rules, view.tricks
        self.trump, self.declarer = tricks.trump, view.bid.seat
        self.others = [seat for seat in range(rules.seats) if seat != view.seat]
        self.known = [Counter(meld.cards) for meld in view.exchange.melds]
        self.unseen = Counter(rules.variant.deck)
        self.unseen.subtract(view.hand)
        self._ceiling = [dict.fromkeys(SUITS, 0) for _ in range(rules.seats)]
        self._size = [rules.variant.each] * rules.seats
        self._buried = 0
        self._boxed: Counter[Card] = Counter()
        if (partner := rules.partner(view.seat)) is not None:
            passed = Counter(view.exchange.gave)
            self.known[partner] |= passed if view.seat == self.declarer else passed - Counter(view.exchange.received)
        elif view.seat == self.declarer:
            self.unseen.subtract(view.exchange.gave)
        else:
            self._buried = len(view.box)
            self._boxed = Counter(view.box)
            if not view.exchange.trumps_buried:
                self.known[self.declarer] |= Counter(card for card in view.box if card.suit is self.trump)
        self._watch(view)
        self._room = {seat: self._size[seat] - self.known[seat].total() for seat in self.others}
        self._lacks: dict[Suit, dict[Seat, list[float]]] = {}

    def _watch(self, view: PinochleView) -> None:
        """Whoever did not follow, trump or beat the trick could not."""
        tricks, trump = view.tricks, self.trump
        assert tricks
        assert trump
        for trick in (*tricks.done, tricks.current):
            if not trick.cards:
                break
            best, seat = trick.cards[0], trick.leader
            led = best.suit
            for turn, card in enumerate(trick.cards):
                ceiling = self._ceiling[seat]
                self.unseen[card] -= 1
                self._size[seat] -= 1
                if self.known[seat].get(card):
                    self.known[seat][card] -= 1
                if seat == self.declarer and self._boxed.get(card):
                    self._boxed[card] -= 1
                if card.suit is not led:
                    ceiling[led] = ANY
                    if card.suit is not trump:
                        ceiling[trump] = ANY
                if card.suit is not best.suit:
                    best = card if card.suit is trump else best
                elif PLACE[card] < PLACE[best]:
                    best = card
                elif turn and (view.rules.always_head or led is trump):
                    ceiling[card.suit] = max(ceiling[card.suit], PLACE[best])
                seat = (seat + 1) % tricks.seats

    def lacks(self, seat: Seat, suit: Suit, above: int = ANY) -> float:
        """The chance that another seat has no card of the suit above this place."""
        if suit not in self._lacks:
            self._lacks[suit] = self._spread(suit)
        return self._lacks[suit][seat][above]

    def _spread(self, suit: Suit) -> dict[Seat, list[float]]:
        """A card that nobody is known to hold goes to those who could, by the room in their hands."""
        lacks = {seat: [1.0] for seat in self.others}
        for place, card in enumerate(SUITS[suit]):
            loose, total = self.unseen.get(card, 0), self._buried
            for seat in self.others:
                loose -= self.known[seat].get(card, 0)
                total += self._room[seat] * (place >= self._ceiling[seat][suit])
            boxed = max(0, self._boxed.get(card, 0) - self.known[self.declarer].get(card, 0))
            for seat, chances in lacks.items():
                chance = 0.0 if self.known[seat].get(card) else chances[-1]
                if total and place >= self._ceiling[seat][suit]:
                    chance *= (1 - self._room[seat] / total) ** max(0, loose - boxed)
                    if boxed and seat == self.declarer:
                        chance *= 0.3  # A card from the box was either kept or buried.
                chances.append(chance)
        return lacks

    def ruffs(self, seat: Seat, led: Suit, above: int = ANY) -> float:
        if led is self.trump or self.trump is None:
            return 0
        return self.lacks(seat, led) * (1 - self.lacks(seat, self.trump, above))

    def beats(self, seat: Seat, led: Suit, best: Card) -> float:
        """The chance that another seat can beat the winning card."""
        if best.suit is led:
            return 1 - self.lacks(seat, led, PLACE[best]) + self.ruffs(seat, led)
        return self.ruffs(seat, led, PLACE[best])
