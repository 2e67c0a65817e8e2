"""What the two bridge tables share: the one that deals, and the one that plays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from bot.games.bridge import afterwards, sheets
from bot.games.bridge.analysis import Analyst
from bot.games.bridge.brought import board_in
from bot.screens.custom_ids import UnknownButton
from bot.screens.screen import Form, Screen
from bot.tables.kind import Errand, Facts, Hand, Kind, Scene, ViewT
from bot.tables.players import Name
from cardcore.bridge.board import SEATS, Board, Vulnerable, dealer_of, hands_of, partner_of, points, shape
from cardcore.bridge.limits import read_limits
from cardcore.bridge.sheet import Scoring, Sheet
from cardcore.cards import Cards
from cardcore.game import Seat

_limits = lru_cache(maxsize=32)(read_limits)
_ANALYST = Analyst()


@dataclass(frozen=True)
class Rules:
    scoring: Scoring = Scoring.DUPLICATE
    limits: str = ""
    """For practice deals."""


def checked_limits(typed: str) -> str:
    """In the words that the table shows and stores."""
    text = str(read_limits(typed))
    _limits(text).check()
    return text


def tally(hand: Cards) -> str:
    held = points(hand)
    return f"{held} point{'' if held == 1 else 's'} · shape {'-'.join(map(str, shape(hand)))}"


def board_of(hand: Hand[Rules, Sheet]) -> Board:
    brought, number = board_in(hand.key), hand.score.board
    vulnerable = brought.vulnerable if brought else hand.rules.scoring.vulnerable(number)
    return Board(number, hand.dealer, vulnerable, hands_of(hand.cards))


def board_lines(scene: Scene[Rules, Sheet, Any], vulnerable: Vulnerable) -> list[str]:
    text = [f"**Board {scene.score.board}** · {vulnerable.label} vulnerable"]
    if scene.rules.scoring is Scoring.CHICAGO and any(
        below := scene.score.part_scores(scene.number, scene.score.board)
    ):
        text.append(f"Part-scores before this board: {sheets.by_side(below, scene.names)}")
    return [*text, f"Shaped for practice: {scene.rules.limits}"] if scene.rules.limits else text


class BridgeKind(Kind[Rules, Sheet, ViewT]):
    game = "bridge"
    rules_type = Rules
    score_type = Sheet

    def title(self, rules: Rules) -> str:
        return "Chicago bridge" if rules.scoring is Scoring.CHICAGO else "Bridge"

    def seats(self, rules: Rules) -> tuple[str, ...]:
        return SEATS

    def variants(self, rules: Rules) -> tuple[Rules, ...]:
        return tuple(replace(rules, scoring=scoring) for scoring in Scoring)

    def partner(self, rules: Rules, seat: Seat) -> Seat:
        return partner_of(seat)

    def cards(self, rules: Rules, key: str) -> Cards:
        if board := board_in(key):
            return board.dealt
        return _limits(rules.limits).deal(key) if rules.limits else super().cards(rules, key)

    def set_up(self, hand: Hand[Rules, Sheet], starts_at: int | None) -> Hand[Rules, Sheet]:
        brought, sheet = board_in(hand.key), hand.score.dealing(hand.number, hand.rules.scoring)
        sheet = replace(sheet, board=brought.number if brought else starts_at or sheet.board)
        return replace(hand, dealer=brought.dealer if brought else dealer_of(sheet.board), score=sheet)

    def opening_score(self, rules: Rules, remembered: Sheet | None) -> Sheet:
        """A board that was dealt and not played keeps its number."""
        return remembered or Sheet()

    def has_score(self, score: Sheet) -> bool:
        return not all(entry.blank for entry in score.entries)

    def next_score(self, rules: Rules, score: Sheet) -> Sheet:
        return score.turned()

    def standing(self, rules: Rules, score: Sheet, names: Sequence[Name]) -> str:
        return sheets.standing(score, names)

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

    def stats_line(self, results: Sequence[Facts]) -> str:
        declared = [each["made"] for each in results]
        return f"boards played {len(results)} · contracts made {declared.count(True)}, down {declared.count(False)}"

    def aside(self, scene: Scene[Rules, Sheet, ViewT], topic: str) -> Screen | Form | Errand:
        match topic.split():
            case ["sheet"]:
                return sheets.sheet_screen(scene)
            case ["par"]:
                return afterwards.against_par(scene, _ANALYST)
            case ["pbn"]:
                return afterwards.evening_file(scene)
            case ["files", number] if number.isdecimal():
                return afterwards.board_files(scene, int(number))
            case ["analysis", number] if number.isdecimal():
                return afterwards.double_dummy(scene, int(number), _ANALYST)
        raise UnknownButton
