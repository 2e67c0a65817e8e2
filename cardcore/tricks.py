"""Tricks, for any game that has them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from cardcore.cards import Card, Cards, Rank, Suit
from cardcore.game import IllegalMove, Move, Seat, Unreadable


def play(card: Card) -> Move:
    return f"play {card}"


def card_played(move: Move) -> Card:
    verb, _, card = move.partition(" ")
    if verb != "play" or card not in Card.__members__:
        raise Unreadable("That is not a move now: play a card.")
    return Card(card)


@dataclass(frozen=True)
class Trick:
    leader: Seat
    cards: Cards = ()


@dataclass(frozen=True)
class Tricks:
    """The play so far. All of it is public."""

    seats: int
    ranks: tuple[Rank, ...]
    """From high to low."""
    trump: Suit | None
    current: Trick
    done: tuple[Trick, ...] = ()

    def beats(self, card: Card, best: Card) -> bool:
        """Of identical cards, the first played wins."""
        if card.suit is best.suit:
            return self.ranks.index(card.rank) < self.ranks.index(best.rank)
        return card.suit is self.trump

    def plays(self, trick: Trick) -> tuple[tuple[Seat, Card], ...]:
        return tuple(((trick.leader + turn) % self.seats, card) for turn, card in enumerate(trick.cards))

    def winning(self, trick: Trick) -> tuple[Seat, Card]:
        """Who is winning a trick that has been led to, and with what."""
        best, *rest = self.plays(trick)
        for later in rest:
            if self.beats(later[1], best[1]):
                best = later
        return best

    @property
    def turn(self) -> Seat:
        return (self.current.leader + len(self.current.cards)) % self.seats

    @property
    def led(self) -> Suit | None:
        return self.current.cards[0].suit if self.current.cards else None

    @property
    def started(self) -> bool:
        return bool(self.done or self.current.cards)

    @cached_property
    def winners(self) -> tuple[Seat, ...]:
        """Of each finished trick: whoever led the next."""
        return tuple(trick.leader for trick in (*self.done, self.current)[1:])

    def after(self, card: Card) -> Self:
        trick = Trick(self.current.leader, (*self.current.cards, card))
        if len(trick.cards) < self.seats:
            return replace(self, current=trick)
        return replace(self, current=Trick(self.winning(trick)[0]), done=(*self.done, trick))

    def following(self, hand: Cards) -> Cards:
        """The cards of the suit led or, with none, the whole hand. Identical cards count once."""
        return tuple(dict.fromkeys([card for card in hand if card.suit is self.led] or hand))

    def check_follows(self, hand: Cards, card: Card) -> None:
        if card not in hand:
            raise IllegalMove(f"You do not hold the {card.words}.")
        if self.led and card not in self.following(hand):
            raise IllegalMove(f"{self.led.word.capitalize()} were led and you still hold one.")
