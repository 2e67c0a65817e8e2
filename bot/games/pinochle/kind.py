"""What a table needs to know of Pinochle, with real cards or by buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.games.pinochle import forms
from bot.games.pinochle.classic import pinochle_cards
from bot.tables.hand import Hand
from bot.tables.kind import Computer, Dealing, Facts, Kind, Scoring, Variants
from bot.tables.types import V
from cardcore.cards import Cards
from cardcore.game import Seat
from cardcore.pinochle.box import Boxed
from cardcore.pinochle.computer import choose
from cardcore.pinochle.game import Pinochle, PinochleView
from cardcore.pinochle.house import House
from cardcore.pinochle.plain import plain
from cardcore.pinochle.scorepad import Scorepad, ScorepadView
from cardcore.pinochle.scoring import Result, Sheet
from cardcore.pinochle.variants import Variant


class _Variants(Variants[House]):
    def key(self, rules: House) -> str:
        return rules.variant

    def title(self, rules: House) -> str:
        return f"{rules.variant.label} Pinochle"

    def seats(self, rules: House) -> tuple[str, ...]:
        return tuple(seat.replace("Play", "Seat ") for seat in rules.variant.seats)

    def alternatives(self, rules: House) -> tuple[House, ...]:
        return tuple(replace(rules, variant=variant) for variant in Variant)

    def partner(self, rules: House, seat: Seat) -> Seat | None:
        return rules.rules.partner(seat)


class _Dealing(Dealing[House, Sheet, V]):
    def cards(self, rules: House, key: str) -> Cards:
        return pinochle_cards(rules.variant, key)


class _RealCards(_Dealing[ScorepadView]):
    def start(self, hand: Hand[House, Sheet]) -> Scorepad:
        return Scorepad(Boxed(*hand.rules.variant.hands(hand.cards)), hand.rules.rules, hand.score, hand.number)

    def shows_key(self, view: ScorepadView) -> bool:
        return bool(view.revealed)


class _ByButtons(_Dealing[PinochleView]):
    def start(self, hand: Hand[House, Sheet]) -> Pinochle:
        return Pinochle.deal(hand.cards, hand.dealer, hand.rules.rules, hand.score, hand.number)

    def shows_key(self, view: PinochleView) -> bool:
        return view.outcome is not None


class _Scoring(Scoring[House, Sheet, V]):
    def has_score(self, score: Sheet) -> bool:
        return bool(score.entries)

    def next_score(self, rules: House, score: Sheet) -> Sheet:
        return score if score.winner(rules.rules) is None else Sheet()

    def facts(self, rules: House, score: Sheet) -> Mapping[int, Sequence[Facts]]:
        played, winner = [entry for entry in score.entries if entry.bid], score.winner(rules.rules)
        return {
            entry.number: [
                {
                    "meld": entry.melds[seat] if entry.melds else 0,
                    "scale": rules.rules.scale,
                    "made": entry.result is Result.MADE if entry.bid and entry.bid.seat == seat else None,
                    "won_game": rules.rules.side(seat) == winner
                    if winner is not None and entry is played[-1]
                    else None,
                }
                for seat in range(rules.rules.seats)
            ]
            for entry in played
        }


class _Entered(_Scoring[ScorepadView]):
    def score(self, hand: Hand[House, Sheet], view: ScorepadView) -> Sheet:
        return view.sheet


class _Played(_Scoring[PinochleView]):
    def score(self, hand: Hand[House, Sheet], view: PinochleView) -> Sheet:
        return hand.score.adding(view.outcome) if view.outcome else hand.score


def _cards_shown(view: PinochleView) -> object:
    return (view.box, *((view.exchange.received, view.exchange.melds) if view.exchange else ((), ())))


DEALING = Kind(
    "pinochle-deal",
    "pinochle",
    House,
    Sheet,
    _Variants(),
    _RealCards(),
    _Entered(),
    read_form=forms.read_entry,
    asking=forms.asking,
    real_cards=True,
)
PLAYING = Kind(
    "pinochle-play",
    "pinochle",
    House,
    Sheet,
    _Variants(),
    _ByButtons(),
    _Played(),
    computer=lambda rules: Computer(quick=plain, strong=choose),
    cards_shown=_cards_shown,
    read_form=forms.read_bid_form,
    paced=True,
)
