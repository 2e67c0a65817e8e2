"""What the two bridge tables show alike: the one that deals, and the one that plays."""

from typing import Any

from bot.games.bridge import results
from bot.games.bridge.score import Rules
from bot.games.bridge.sheets import BridgeSheets
from bot.screens.game import GameScreens, OnSheet
from bot.screens.scene import Scene
from bot.screens.screen import Aside
from bot.tables.commands.base import UnknownButton
from bot.tables.types import V
from cardcore.bridge.board import points, shape
from cardcore.bridge.sheet import Entry, Scoring, Standing
from cardcore.cards import Cards


def entry_of(scene: Scene[Rules, Standing, Any]) -> Entry:
    """This board's line."""
    assert scene.score.last
    return scene.score.last


def tally(hand: Cards) -> str:
    held = points(hand)
    return f"{held} point{'' if held == 1 else 's'} · shape {'-'.join(map(str, shape(hand)))}"


def board_lines(scene: Scene[Rules, Standing, Any]) -> list[str]:
    entry, below = entry_of(scene), scene.score.part_scores_before
    text = [f"**Board {entry.board}** · {entry.vulnerable.label} vulnerable"]
    if scene.rules.scoring is Scoring.CHICAGO:
        text[0] += f" · deal {entry.dealer + 1} of the round"
        text += [f"Part-scores before this board: {results.by_side(below, scene.names)}"] if any(below) else []
    return [*text, f"Shaped for practice: {scene.rules.limits}"] if scene.rules.limits else text


class BridgeScreens(GameScreens[Rules, Standing, V]):
    sheets = BridgeSheets()

    def aside(self, scene: Scene[Rules, Standing, V], topic: str) -> Aside | OnSheet:
        match topic.split():  # the buttons of version 0.1.0
            case ["sheet" | "undo"]:
                return OnSheet()
            case ["par" | "pbn"]:
                return OnSheet(topic)
            case ["files" | "analysis" | "result" as what, number] if number.isdecimal():
                return OnSheet(what, int(number))
        raise UnknownButton
