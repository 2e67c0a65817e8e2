"""The one filter between a table and whatever shows it."""

from collections.abc import Mapping
from typing import Any

from bot.table.kind import Scene
from bot.table.state import Table
from cardcore.game import Seat


def scene_of(
    table: Table, seat: Seat | None, page: str = "", preferences: Mapping[str, str] = {}
) -> Scene[Any, Any, Any]:
    hand, game = table.in_play()
    return Scene(
        game.view(seat), seat, hand.rules, table.score, hand.number, hand.dealer, table.names, page, preferences
    )
