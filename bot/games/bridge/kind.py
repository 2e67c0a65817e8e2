"""What a table needs to know of bridge, with real cards or by buttons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from bot.games.bridge import forms
from bot.games.bridge.brought import board_in
from bot.tables.hand import Hand
from bot.tables.kind import Dealing, Facts, Kind, Variants
from bot.tables.kind import Scoring as TableScoring
from bot.tables.types import V
from cardcore.bridge.board import SEATS, Board, dealer_of, hands_of, partner_of
from cardcore.bridge.game import Bridge, BridgeView
from cardcore.bridge.limits import read_limits
from cardcore.bridge.scorepad import Scorepad, ScorepadView
from cardcore.bridge.sheet import Entry, Scoring, Sheet
from cardcore.cards import Cards
from cardcore.game import Seat

_limits = lru_cache(maxsize=32)(read_limits)


@dataclass(frozen=True)
class Rules:
    scoring: Scoring = Scoring.DUPLICATE
    limits: str = ""
    """For practice deals."""


def checked_limits(typed: str) -> str:
    """In the words that the table shows and stores. It is slow, so it runs in a worker."""
    text = str(read_limits(typed))
    _limits(text).check()
    return text


def _board_of(hand: Hand[Rules, Sheet]) -> Board:
    brought, number = board_in(hand.key), hand.score.board
    vulnerable = brought.vulnerable if brought else hand.rules.scoring.vulnerable(number)
    return Board(number, hand.dealer, vulnerable, hands_of(hand.cards))


class _Variants(Variants[Rules]):
    def key(self, rules: Rules) -> str:
        return rules.scoring

    def title(self, rules: Rules) -> str:
        return "Chicago bridge" if rules.scoring is Scoring.CHICAGO else "Bridge"

    def seats(self, rules: Rules) -> tuple[str, ...]:
        return SEATS

    def alternatives(self, rules: Rules) -> tuple[Rules, ...]:
        return tuple(replace(rules, scoring=scoring) for scoring in Scoring)

    def partner(self, rules: Rules, seat: Seat) -> Seat:
        return partner_of(seat)


class _Dealing(Dealing[Rules, Sheet, V]):
    def cards(self, rules: Rules, key: str) -> Cards:
        if board := board_in(key):
            return board.dealt
        return _limits(rules.limits).deal(key) if rules.limits else super().cards(rules, key)

    def is_slow(self, rules: Rules) -> bool:
        return bool(rules.limits)

    def set_up(self, hand: Hand[Rules, Sheet], starts_at: int | None) -> Hand[Rules, Sheet]:
        brought, sheet = board_in(hand.key), hand.score.dealing(hand.number, hand.rules.scoring)
        sheet = replace(sheet, board=brought.number if brought else starts_at or sheet.board)
        return replace(hand, dealer=brought.dealer if brought else dealer_of(sheet.board), score=sheet)


class _RealCards(_Dealing[ScorepadView]):
    def start(self, hand: Hand[Rules, Sheet]) -> Scorepad:
        return Scorepad(_board_of(hand), hand.rules.scoring, hand.score, hand.number)

    def shows_key(self, view: ScorepadView) -> bool:
        return bool(view.revealed)


class _ByButtons(_Dealing[BridgeView]):
    def start(self, hand: Hand[Rules, Sheet]) -> Bridge:
        return Bridge.deal(_board_of(hand))

    def shows_key(self, view: BridgeView) -> bool:
        return view.outcome is not None


class _Scoring(TableScoring[Rules, Sheet, V]):
    def has_score(self, score: Sheet) -> bool:
        return not all(entry.blank for entry in score.entries)

    def next_score(self, rules: Rules, score: Sheet) -> Sheet:
        return score.turned()

    def resumed(self, rules: Rules, score: Sheet) -> Sheet:
        """A board that was dealt and not played keeps its number."""
        return score

    def facts(self, rules: Rules, score: Sheet) -> Mapping[int, Sequence[Facts]]:
        return {
            entry.number: [
                {
                    "made": entry.result.over >= 0 if entry.result and entry.result.declarer == seat else None,
                    "board": entry.board,
                    "score": -entry.duplicate_score if seat % 2 else entry.duplicate_score,
                }
                for seat in range(len(SEATS))
            ]
            for entry in score.scored
        }


class _Entered(_Scoring[ScorepadView]):
    def score(self, hand: Hand[Rules, Sheet], view: ScorepadView) -> Sheet:
        return view.sheet


class _Played(_Scoring[BridgeView]):
    def score(self, hand: Hand[Rules, Sheet], view: BridgeView) -> Sheet:
        if (record := view.outcome) is None:
            return hand.score
        entry = Entry(hand.number, record.board.number, hand.dealer, view.vulnerable).showing(record)
        return hand.score.scoring(entry, record.result, hand.rules.scoring)


def _cards_shown(view: BridgeView) -> object:
    return bool(view.tricks and view.tricks.started), view.claimed_with


DEALING = Kind(
    "bridge-deal",
    "bridge",
    Rules,
    Sheet,
    _Variants(),
    _RealCards(),
    _Entered(),
    read_form=forms.read_result_form,
    asking=forms.asking,
    real_cards=True,
)
PLAYING = Kind(
    "bridge-play", "bridge", Rules, Sheet, _Variants(), _ByButtons(), _Played(), cards_shown=_cards_shown, paced=True
)
