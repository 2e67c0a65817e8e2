"""From a filled form to a move, and what the table says of it."""

from collections.abc import Mapping, Sequence

from bot.tables.kind import REVEALING, Asking
from cardcore.bridge.scorepad import UNDO, ScorepadView, read_scored, to_score
from cardcore.dealt import REVEAL
from cardcore.game import Move


def read_result_form(rules: object, view: ScorepadView, number: str, typed: Mapping[str, str]) -> Move:
    contract = f"{typed.get('level')}{typed.get('strain')}" + {"1": "X", "2": "XX"}.get(typed.get("doubled", ""), "")
    return f"result {number} {contract} {typed.get('declarer')} {typed.get('tricks')}"


def asking(rules: object, view: ScorepadView, names: Sequence[str], move: Move) -> Asking | None:
    """A first result speaks for itself. The table says who changed one."""
    if move == REVEAL:
        return REVEALING
    if move == UNDO:
        return Asking("undo the last entry", needs_agreement=False)
    number, result = read_scored(move)
    entry = to_score(view.sheet, view.entry, number)
    if number == view.entry.number and entry.points is None:
        return None
    return Asking(f"correct board {entry.board} to {result.face if result else 'passed out'}", needs_agreement=False)
