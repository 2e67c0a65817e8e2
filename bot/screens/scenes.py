"""The one filter between a table and whatever shows it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from bot.tables.kind import Scene
from bot.tables.table import Table
from cardcore.game import Move, Seat


def _own_turns(table: Table, seat: Seat | None) -> list[tuple[Any, Move]]:
    hand, _ = table.in_play()
    game, turns = table.kind.start(hand), []
    for mover, move in hand.moves:
        turns += [(game.view(seat), move)] if mover == seat else []
        game = game.play(mover, move)
    return turns


def scene_of(
    table: Table, seat: Seat | None, page: str = "", preferences: Mapping[str, str] = {}
) -> Scene[Any, Any, Any]:
    hand, game = table.in_play()
    return Scene(
        game.view(seat),
        seat,
        hand.rules,
        table.score,
        hand.number,
        hand.dealer,
        table.names,
        page,
        preferences,
        partial(_own_turns, table, seat),
    )
