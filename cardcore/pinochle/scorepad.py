"""A deal played with real cards and scored here: first the bid, then the result. The group has the last word."""

from dataclasses import dataclass, replace
from typing import Self

from cardcore.cards import Cards, Suit, with_hand
from cardcore.dealt import REVEAL
from cardcore.game import Game, IllegalMove, Move, Refusal, Seat, Unreadable
from cardcore.pinochle.bidding import Bid, check_amount, stuck_at, whole_number
from cardcore.pinochle.box import TURN_UP, Boxed, BoxedView
from cardcore.pinochle.exchange import BURIED, Exchange, ExchangeView
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.scoring import Entry, Result, Sheet, played_out, short_of_meld, unplayed
from cardcore.pinochle.variants import Variant

CONCEDED: Move = "conceded"
SET: Move = "set"
UNDO: Move = "undo"
NO_TRICK = "-"
"""In place of a side's points, in a `tricks` move."""
HIGHEST_MELD = 1000


def bid_taken(won: Bid) -> Move:
    return f"bid {won.seat} {won.amount} {won.trump or '-'}"


def read_bid(move: Move) -> Bid:
    match move.split():
        case ["bid", seat, amount, "C" | "D" | "H" | "S" | "-" as suit]:
            return Bid(whole_number(seat), whole_number(amount), None if suit == "-" else Suit(suit))
    raise Unreadable("A bid is a player, an amount and a trump suit.")


@dataclass(frozen=True)
class ScorepadView(BoxedView):
    number: int
    sheet: Sheet
    bid: Bid | None
    exchange: ExchangeView | None
    melds: tuple[int, ...]
    """By seat, as counted or as overridden. Empty until they are shown."""
    entry: Entry | None


@dataclass(frozen=True)
class Scorepad(Game[ScorepadView]):
    """Beside its listed moves: `bid SEAT AMOUNT TRUMP`, `meld` by seat, and `tricks` and `totals` by side."""

    dealt: Boxed
    rules: Rules
    sheet: Sheet
    number: int
    bid: Bid | None = None
    exchange: Exchange | None = None
    overridden: tuple[int, ...] = ()

    @property
    def hands(self) -> tuple[Cards, ...]:
        return self.exchange.hands if self.exchange else self.dealt.hands

    @property
    def melds(self) -> tuple[int, ...]:
        return self.overridden or tuple(meld.total for meld in (self.exchange.melds if self.exchange else ()))

    @property
    def entry(self) -> Entry | None:
        return next((entry for entry in self.sheet.entries if entry.number == self.number and entry.bid), None)

    @property
    def outcome(self) -> Entry | str | None:
        return self.entry or self.dealt.outcome

    @property
    def to_move(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(self.rules.seats) if self.legal_moves(seat))

    def legal_moves(self, seat: Seat) -> tuple[Move, ...]:
        """Of the moves that take numbers, only the lowest bids are listed."""
        moves = [*self.dealt.legal_moves(seat), *(self.exchange.legal_moves(seat) if self.exchange else ())]
        if not self.entry and self.sheet.winner(self.rules) is None:
            if self.bid is None:
                moves += [bid_taken(Bid(seat, self.rules.minimum_bid, suit)) for suit in Suit]
            if self.melds:
                moves += [CONCEDED, SET]
        return (*moves, UNDO) if self.sheet.entries else tuple(moves)

    def view(self, seat: Seat | None) -> ScorepadView:
        dealt = vars(replace(self.dealt.view(seat), hand=() if seat is None else self.hands[seat]))
        exchange = self.exchange.view(seat) if self.exchange else None
        return ScorepadView(
            **dealt,
            number=self.number,
            sheet=self.sheet,
            bid=self.bid,
            exchange=exchange,
            melds=self.melds,
            entry=self.entry,
        )

    def play(self, seat: Seat, move: Move) -> Self:
        if move in (REVEAL, TURN_UP):
            return replace(self, dealt=self.dealt.play(seat, move))
        if move == UNDO:
            if not self.sheet.entries:
                raise IllegalMove("The sheet is empty.")
            game = replace(self, sheet=Sheet(self.sheet.entries[:-1]))
            return game if self.exchange or game.entry else replace(game, bid=None)
        if move in (CONCEDED, SET):
            result = Result.CONCEDED if move == CONCEDED else Result.SET_WITHOUT_PLAY
            return self._scored(unplayed(self.number, result, self._melded(), self.melds, self.rules))
        match move.split():
            case ["bid", *_]:
                return self._bid(read_bid(move))
            case ["give", *_] if self.exchange:
                return replace(self, exchange=self.exchange.after(seat, move))
            case ["meld", *words] if len(words) == self.rules.seats:
                return self._override(tuple(map(whole_number, words)))
            case ["tricks", *words] if len(words) == self.rules.sides:
                return self._tricks(words)
            case ["totals", *words] if len(words) == self.rules.sides:
                totals = zip(map(whole_number, words), self.sheet.totals(self.rules), strict=True)
                changes = tuple(new - old for new, old in totals)
                return self._scored(Entry(self.number, Result.CORRECTION, changes)) if any(changes) else self
        raise Unreadable("That is not a move at this table.")

    def _scored(self, entry: Entry) -> Self:
        return replace(self, sheet=self.sheet.adding(entry))

    def _check_unscored(self) -> None:
        if self.entry:
            raise IllegalMove("This hand is already scored. Undo the last entry to score it again.")
        if self.sheet.winner(self.rules) is not None:
            raise IllegalMove("This game is won. The next deal starts a new one.")

    def _melded(self) -> Bid:
        self._check_unscored()
        if self.bid is None or not self.melds:
            raise IllegalMove("The meld is not shown yet: first enter the bid, then pass or bury.")
        return self.bid

    def _bid(self, won: Bid) -> Self:
        """Nothing here may depend on hidden cards: a refusal would tell the person who typed it about them."""
        self._check_unscored()
        if not 0 <= won.seat < self.rules.seats:
            raise IllegalMove("There is no such seat.")
        check_amount(won.amount, stuck_at(self.rules), self.rules)
        if won.trump is None and not self.rules.marriage_needed:
            raise IllegalMove("By these rules trump needs no marriage, so the bidder names a suit.")
        if (shown := self.exchange) and (shown.given or shown.melds):
            if won.trump is not shown.trump or (shown.given and won.seat != shown.declarer):
                raise Refusal(
                    "Cards have been shown or passed for this bid, and changing it would show more. "
                    "You can still correct its amount, the meld or the totals."
                )
            return replace(self, bid=won)
        dealt = replace(self.dealt, box_up=True)
        if won.trump is None:
            game = replace(self, dealt=dealt, bid=won, exchange=None)
            return game._scored(unplayed(self.number, Result.NO_MARRIAGE, won, (), self.rules))
        hands = with_hand(dealt.hands, won.seat, dealt.hands[won.seat] + dealt.box)
        return replace(self, dealt=dealt, bid=won, exchange=Exchange(self.rules, hands, won.seat, won.trump))

    def _override(self, melds: tuple[int, ...]) -> Self:
        self._melded()
        if not all(0 <= meld <= HIGHEST_MELD for meld in melds):
            raise IllegalMove(f"A meld is from 0 to {HIGHEST_MELD * self.rules.scale}.")
        return replace(self, overridden=melds)

    def _tricks(self, words: list[str]) -> Self:
        won, rules = self._melded(), self.rules
        if short_of_meld(won, self.melds, rules):
            raise IllegalMove("The bidders are short of meld, so they are set without play. Or correct the meld.")
        taken = [0 if word == NO_TRICK else whole_number(word) for word in words]
        lost = BURIED if rules.variant is Variant.CUTTHROAT and words[won.seat] == NO_TRICK else 0
        if min(taken) < 0:
            raise IllegalMove("Trick points cannot be below 0.")
        if not rules.trick_points - lost <= sum(taken) <= rules.trick_points:
            whole, typed = rules.trick_points * rules.scale, sum(taken) * rules.scale
            raise IllegalMove(f"Those add up to {typed}, but with the last trick there are {whole} points in a hand.")
        return self._scored(
            played_out(self.number, won, self.melds, taken, [word != NO_TRICK for word in words], rules)
        )
