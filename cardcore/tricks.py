"""Tricks, for any game that has them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self, TypeVar

from cardcore.cards import Card, Cards, Rank, Suit, by_suit, without
from cardcore.game import Game, IllegalMove, Move, Seat, Unreadable

THE_REST: Move = "rest"
"""The leader takes every trick that is left. It is not among a game's listed moves."""
NOT_SURE = "The rest of the tricks are not surely yours, so play on."

G = TypeVar("G", bound=Game[Any])


def play(card: Card) -> Move:
    return f"play {card}"


def is_a_card(move: Move) -> bool:
    return move.startswith("play ")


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

    @property
    def played(self) -> Cards:
        return tuple(card for trick in (*self.done, self.current) for card in trick.cards)

    def _shown_out(self, seat: Seat, suit: Suit) -> bool:
        return any(
            trick.cards[0].suit is suit and dict(self.plays(trick))[seat].suit is not suit for trick in self.done
        )

    def sure_winners(self, hand: Cards, deck: Iterable[Card]) -> Cards:
        """The leader's hand, in an order that takes every trick left however the unseen cards lie. Else empty."""
        if self.current.cards or len(hand) < 2:
            return ()
        others = [seat for seat in range(self.seats) if seat != self.turn]
        own, unseen = by_suit(hand, self.ranks), by_suit(without(deck, (*hand, *self.played)), self.ranks)
        for suit, cards in own.items():
            against = () if all(self._shown_out(seat, suit) for seat in others) else unseen[suit]
            # One player may hold them all, and keep the highest to the last.
            if any(self.beats(against[0], card) for card in cards[: len(against)]):
                return ()
            if suit is self.trump and len(against) > len(cards) < len(hand):
                return ()
        trumps = own[self.trump] if self.trump else ()
        return (*trumps, *(card for suit, cards in own.items() if suit is not self.trump for card in cards))

    def check_follows(self, hand: Cards, card: Card) -> None:
        if card not in hand:
            raise IllegalMove(f"You do not hold the {card.words}.")
        if self.led and card not in self.following(hand):
            raise IllegalMove(f"{self.led.word.capitalize()} were led and you still hold one.")


def or_the_rest(choose: Callable[[Any], Move], view: Any) -> Move:
    """A computer player's move. It takes the rest when it can, to spare people presses that decide nothing."""
    return THE_REST if view.sure_winners else choose(view)


def rest_taken(game: G, leads: Cards, seats: int) -> G:
    """The game after these leads, from `Tricks.sure_winners`. What the others follow with makes no difference."""
    if not leads:
        raise IllegalMove(NOT_SURE)
    for card in leads:
        game = game.play(game.to_move[0], play(card))
        for _ in range(seats - 1):
            [seat] = game.to_move
            game = game.play(seat, game.legal_moves(seat)[0])
    return game
