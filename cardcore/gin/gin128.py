"""One hand of Gin 128: no knocking, and play goes on until someone has two sets of 3 and one of 4."""

from dataclasses import dataclass, replace
from typing import Self

from cardcore.cards import Card, Cards
from cardcore.game import Move, Seat
from cardcore.gin.sets import HAND_SIZE, gin_sets
from cardcore.gin.turns import Gin, first_cards
from cardcore.gin.view import DRAW, TAKE, Ending, Outcome, Phase, Shown, discard


@dataclass(frozen=True)
class Gin128(Gin):
    @classmethod
    def deal(cls, dealt: Cards, dealer: Seat, shown: Shown = Shown.ANY_GIN) -> Self:
        """The dealer's opponent gets eleven cards, and discards first."""
        count = 2 * HAND_SIZE + 1
        return cls(first_cards(dealt, dealer, count), dealt[count:], dealer, shown)

    @property
    def phase(self) -> Phase:
        if self.ended:
            return Phase.OVER
        return Phase.DRAW if self.history and self.history[-1].threw else Phase.DISCARD

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        """Any card may be discarded, even the one just taken."""
        if seat != self.turn:
            return ()
        return (DRAW, TAKE) if self.phase is Phase.DRAW else tuple(map(discard, self.hands[seat]))

    def _finish_turn(self, seat: Seat, move: Move) -> Self:
        game = self._thrown(seat, Card(move[-2:]), last_cards=0)
        sets = gin_sets(game.hands[seat])
        return replace(game, ended=Outcome(seat, Ending.GIN, sets)) if sets else game
