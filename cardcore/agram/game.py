"""One hand of Agram: follow suit, no trumps, and only the last trick counts."""

from dataclasses import dataclass, replace
from typing import Self

from cardcore.cards import ACE_HIGH, DECK, Card, Cards, Rank, with_hand, without
from cardcore.dealt import split
from cardcore.game import Game, IllegalMove, Move, Refusal, Seat
from cardcore.tricks import THE_REST, Trick, Tricks, card_played, play, rest_taken

FEWEST, MOST = 2, 5
SIZES = range(FEWEST, MOST + 1)
RANKS = tuple(rank for rank in ACE_HIGH if rank is Rank.ACE or 3 <= rank.high <= 10)
PACK: Cards = tuple(card for card in DECK if card.rank in RANKS and card is not Card("AS"))


@dataclass(frozen=True)
class Rules:
    seats: int = 4
    sink_sink: bool = False

    def __post_init__(self) -> None:
        if self.seats not in SIZES:
            raise Refusal(f"Agram is for {FEWEST} to {MOST} players, not {self.seats}.")

    @property
    def each(self) -> int:
        """Cards in a hand, and so tricks."""
        return 5 if self.sink_sink else 6

    @property
    def seat_names(self) -> tuple[str, ...]:
        return tuple(f"Seat {seat + 1}" for seat in range(self.seats))


@dataclass(frozen=True)
class Outcome:
    winner: Seat


@dataclass(frozen=True)
class AgramView:
    rules: Rules
    seat: Seat | None
    hand: Cards
    tricks: Tricks

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(self.tricks.winners[-1]) if len(self.tricks.done) == self.rules.each else None

    @property
    def playable(self) -> Cards:
        return self.tricks.following(self.hand) if self.seat == self.tricks.turn else ()

    @property
    def sure_winners(self) -> Cards:
        return self.tricks.sure_winners(self.hand, PACK) if self.playable else ()


@dataclass(frozen=True)
class Agram(Game[AgramView]):
    rules: Rules
    hands: tuple[Cards, ...]
    stock: Cards
    """Never seen, and never played."""
    tricks: Tricks

    @classmethod
    def deal(cls, dealt: Cards, dealer: Seat, rules: Rules) -> Self:
        tricks = Tricks(rules.seats, RANKS, None, Trick((dealer + 1) % rules.seats))
        return cls(rules, *split(dealt, rules.seats, rules.each), tricks)

    @property
    def outcome(self) -> Outcome | None:
        return self.view(None).outcome

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return () if self.outcome else (self.tricks.turn,)

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        return tuple(map(play, self.view(seat).playable))

    def view(self, seat: Seat | None) -> AgramView:
        return AgramView(self.rules, seat, () if seat is None else self.hands[seat], self.tricks)

    def play(self, seat: Seat, move: Move) -> Self:
        if seat not in self.to_move:
            raise IllegalMove("It is not your turn." if self.to_move else "This hand is over.")
        if move == THE_REST:
            return rest_taken(self, self.view(seat).sure_winners, self.rules.seats)
        card, hand = card_played(move), self.hands[seat]
        self.tricks.check_follows(hand, card)
        return replace(self, hands=with_hand(self.hands, seat, without(hand, [card])), tricks=self.tricks.after(card))
