"""One hand of standard Gin Rummy."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from cardcore.cards import Card, Cards, Rank, with_hand, without
from cardcore.game import IllegalMove, Move, Refusal, Seat, Unreadable
from cardcore.gin.melds import POINTS, Layout, best_defence, best_layout, deadwood_after
from cardcore.gin.sets import HAND_SIZE
from cardcore.gin.turns import Gin, first_cards
from cardcore.gin.view import (
    BIG_GIN,
    DRAW,
    PASS,
    TAKE,
    Ending,
    GinView,
    Outcome,
    Phase,
    Rules,
    Shown,
    Turn,
    card_of,
    discard,
    knock,
)

KNOCK_LIMIT = 10
GIN_BONUS, BIG_GIN_BONUS, UNDERCUT_BONUS = 25, 31, 25
BONUSES = {Ending.GIN: GIN_BONUS, Ending.BIG_GIN: BIG_GIN_BONUS, Ending.UNDERCUT: UNDERCUT_BONUS}
LAST_CARDS = 2
"""With this many left in the stock, the hand is void."""


def showdown(knocker: Seat, hand: Cards, other: Cards) -> Outcome:
    """Of a knock with these ten cards, or a big gin with these eleven."""
    laid: Layout = best_layout(hand)
    defence = best_defence(other, laid.melds) if laid.deadwood else best_layout(other)
    layouts, margin = (defence, laid) if knocker else (laid, defence), defence.points - laid.points
    if len(hand) > HAND_SIZE:
        return Outcome(knocker, Ending.BIG_GIN, (), layouts, margin + BIG_GIN_BONUS)
    if not laid.deadwood:
        return Outcome(knocker, Ending.GIN, (), layouts, margin + GIN_BONUS)
    if margin > 0:
        return Outcome(knocker, Ending.KNOCK, (), layouts, margin)
    return Outcome(1 - knocker, Ending.UNDERCUT, (), layouts, UNDERCUT_BONUS - margin)


@dataclass(frozen=True)
class GinRummy(Gin):
    knock_limit: int = KNOCK_LIMIT
    totals: tuple[int, ...] = (0, 0)
    face_down: Cards = ()
    """The knocker's last discard."""

    @classmethod
    def deal(
        cls,
        dealt: Cards,
        dealer: Seat,
        shown: Shown = Shown.ANY_GIN,
        oklahoma: bool = False,
        totals: tuple[int, ...] = (0, 0),
    ) -> Self:
        """In Oklahoma the first upcard sets the knock limit, and an ace allows only gin."""
        hands, upcard = first_cards(dealt, dealer, 2 * HAND_SIZE), dealt[2 * HAND_SIZE]
        limit = KNOCK_LIMIT if not oklahoma else 0 if upcard.rank is Rank.ACE else POINTS[upcard]
        return cls(hands, dealt[2 * HAND_SIZE + 1 :], dealer, shown, (upcard,), knock_limit=limit, totals=totals)

    @property
    def phase(self) -> Phase:
        if self.ended:
            return Phase.OVER
        if len(self.history) < 2 and all(turn.passed for turn in self.history):
            return Phase.OFFER
        return Phase.DRAW if self.history[-1].threw or self.history[-1].passed else Phase.DISCARD

    @cached_property
    def _moves(self) -> tuple[Move, ...]:
        if self.phase is Phase.OFFER:
            return TAKE, PASS
        last = self.history[-1]
        if self.phase is Phase.DRAW:
            return (DRAW,) if last.passed else (DRAW, TAKE)
        hand = self.hands[last.seat]
        left = {card: points for card, points in deadwood_after(hand).items() if card is not last.took}
        knocks = [knock(card) for card, points in left.items() if points <= self.knock_limit]
        big_gin = [BIG_GIN] if knocks and not best_layout(hand).deadwood else []
        return (*map(discard, left), *knocks, *big_gin)

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        return self._moves if seat == self.turn else ()

    def view(self, seat: Seat | None) -> GinView:
        return replace(super().view(seat), rules=Rules.STANDARD, knock_limit=self.knock_limit, totals=self.totals)

    def _refusal(self, seat: Seat, move: Move) -> Refusal:
        usual, card = super()._refusal(seat, move), card_of(move)
        if seat != self.turn or isinstance(usual, Unreadable):
            return usual
        if self.phase is Phase.OFFER:
            return IllegalMove("Take the first upcard, or pass.")
        if self.phase is Phase.DRAW:
            return (
                IllegalMove("You both passed the upcard, so draw from the stock.") if self.history[-1].passed else usual
            )
        if card and card is self.history[-1].took:
            return IllegalMove("You cannot discard the card that you just took.")
        if card in self.hands[seat] and not self.knock_limit:
            return IllegalMove("The first upcard was an ace, so only gin ends this hand.")
        if card in self.hands[seat]:
            return IllegalMove(f"To knock, you need {self.knock_limit} or less in deadwood.")
        return IllegalMove("Big gin needs all eleven cards in melds.") if move == BIG_GIN else usual

    def _finish_turn(self, seat: Seat, move: Move) -> Self:
        if move == PASS:
            return replace(self, history=(*self.history, Turn(seat, passed=self.discards[-1])))
        if move.startswith("discard"):
            return self._thrown(seat, Card(move[-2:]), LAST_CARDS)
        thrown = () if move == BIG_GIN else (Card(move[-2:]),)
        hand = without(self.hands[seat], thrown)
        outcome = showdown(seat, hand, self.hands[1 - seat])
        return replace(self, hands=with_hand(self.hands, seat, hand), face_down=thrown, ended=outcome)
