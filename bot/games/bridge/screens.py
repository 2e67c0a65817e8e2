"""What the two bridge tables show alike: the one that deals, and the one that plays."""

from collections.abc import Sequence
from typing import Any

from bot.games.bridge import afterwards, sheets
from bot.games.bridge.analysis import Analyst
from bot.games.bridge.kind import Rules
from bot.screens.game import Aside, GameScreens
from bot.screens.names import Name
from bot.screens.scene import Scene
from bot.tables.commands.base import UnknownButton
from bot.tables.kind import Facts
from bot.tables.types import V
from cardcore.bridge.board import Vulnerable, points, shape
from cardcore.bridge.sheet import Scoring, Sheet
from cardcore.cards import Cards

_ANALYST = Analyst()


def tally(hand: Cards) -> str:
    held = points(hand)
    return f"{held} point{'' if held == 1 else 's'} · shape {'-'.join(map(str, shape(hand)))}"


def board_lines(scene: Scene[Rules, Sheet, Any], vulnerable: Vulnerable) -> list[str]:
    text = [f"**Board {scene.score.board}** · {vulnerable.label} vulnerable"]
    if scene.rules.scoring is Scoring.CHICAGO and any(
        below := scene.score.part_scores(scene.number, scene.score.board)
    ):
        text.append(f"Part-scores before this board: {sheets.by_side(below, scene.names)}")
    return [*text, f"Shaped for practice: {scene.rules.limits}"] if scene.rules.limits else text


class BridgeScreens(GameScreens[Rules, Sheet, V]):
    def standing(self, rules: Rules, score: Sheet, names: Sequence[Name]) -> str:
        return sheets.standing(score, names)

    def stats_line(self, results: Sequence[Facts]) -> str:
        declared = [each["made"] for each in results]
        return f"boards played {len(results)} · contracts made {declared.count(True)}, down {declared.count(False)}"

    def aside(self, scene: Scene[Rules, Sheet, V], topic: str) -> Aside:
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
