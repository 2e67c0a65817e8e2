"""The flow that both kinds of Gin share: take the discard or draw, then discard."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Self

from cardcore.cards import DECK, Card, Cards, with_hand, without
from cardcore.game import Game, IllegalMove, Move, Refusal, Seat, Unreadable
from cardcore.gin.sets import HAND_SIZE
from cardcore.gin.view import (
    BIG_GIN,
    DRAW,
    KNEES,
    MAX_PICK_UPS,
    PASS,
    PERSON,
    TAKE,
    Ending,
    GinView,
    Outcome,
    Phase,
    Shown,
    Turn,
    card_of,
)


def first_cards(dealt: Cards, dealer: Seat, count: int) -> tuple[Cards, ...]:
    """So many cards, one at a time, beginning with the dealer's opponent."""
    if sorted(dealt) != sorted(DECK):
        raise Refusal("Gin is dealt from one whole deck of 52 cards.")
    return (dealt[0:count:2], dealt[1:count:2]) if dealer else (dealt[1:count:2], dealt[0:count:2])


@dataclass(frozen=True)
class Gin(Game[GinView]):
    hands: tuple[Cards, ...]  # by seat; a new card goes last
    stock: Cards  # top first
    dealer: Seat
    shown: Shown
    discards: Cards = ()  # top last
    history: tuple[Turn, ...] = ()
    ended: Outcome | None = None

    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    @abstractmethod
    def _finish_turn(self, seat: Seat, move: Move) -> Self:
        """Any legal move but a draw or a pick-up."""

    @property
    def outcome(self) -> Outcome | None:
        return self.ended

    @property
    def turn(self) -> Seat | None:
        if self.ended:
            return None
        if not self.history:
            return 1 - self.dealer
        last = self.history[-1]
        return 1 - last.seat if last.threw or last.passed else last.seat

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return () if self.turn is None else (self.turn,)

    def play(self, seat: Seat, move: Move) -> Self:
        if move not in self.legal_moves(seat):
            raise self._refusal(seat, move)
        if move == DRAW:
            return replace(self, stock=self.stock[1:])._pick_up(self.stock[0], Turn(seat, drew=True))
        if move == TAKE:
            top = self.discards[-1]
            return replace(self, discards=self.discards[:-1])._pick_up(top, Turn(seat, took=top))
        return self._finish_turn(seat, move)

    def view(self, seat: Seat | None) -> GinView:
        hand = () if seat is None else self.hands[seat]
        return GinView(
            seat=seat,
            hand=hand,
            drawn=hand[-1] if len(hand) > HAND_SIZE and self.history else None,
            turn=self.turn,
            phase=self.phase,
            discards=self.discards,
            stock=len(self.stock),
            history=self.history,
            other_hand=self.hands[KNEES] if seat == PERSON and self._knees_face_up else (),
            outcome=self.ended,
            legal=() if seat is None else self.legal_moves(seat),
        )

    @property
    def _knees_face_up(self) -> bool:
        winner = self.ended.winner if self.ended and self.shown is not Shown.NEVER else None
        return self.shown == Shown.FACE_UP or winner == KNEES or (winner == PERSON and self.shown == Shown.ANY_GIN)

    def _refusal(self, seat: Seat, move: Move) -> Refusal:
        card = card_of(move)
        if move not in (DRAW, TAKE, PASS, BIG_GIN) and card is None:
            return Unreadable("That is not a move in Gin: draw, take the discard, or discard a card.")
        if self.ended:
            return IllegalMove("This hand is over.")
        if seat != self.turn:
            return IllegalMove("It is not your turn.")
        if self.phase is not Phase.DISCARD:
            return IllegalMove("Draw a card or take the discard first.")
        if card and card not in self.hands[seat]:
            return IllegalMove(f"You do not hold the {card.words}.")
        return IllegalMove("You have eleven cards: discard one.")

    def _pick_up(self, card: Card, turn: Turn) -> Self:
        hands = with_hand(self.hands, turn.seat, (*self.hands[turn.seat], card))
        return replace(self, hands=hands, history=(*self.history, turn))

    def _thrown(self, seat: Seat, card: Card, last_cards: int) -> Self:
        """After a discard. The hand is a tie once the stock is down to `last_cards`."""
        turn = self.history[-1] if self.history else Turn(seat)
        history, ended = (*self.history[:-1], replace(turn, threw=card)), None
        if len(self.stock) <= last_cards:
            ended = Outcome(None, Ending.DECK_USED_UP)
        elif len(history) >= MAX_PICK_UPS and all(past.took for past in history[-MAX_PICK_UPS:]):
            ended = Outcome(None, Ending.ENDLESS_SWAPS)
        hands = with_hand(self.hands, seat, without(self.hands[seat], [card]))
        return replace(self, hands=hands, discards=(*self.discards, card), history=history, ended=ended)
