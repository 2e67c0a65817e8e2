"""The score sheet, as text and picture."""

from collections.abc import Sequence
from typing import Any

from bot.screens.names import Name, together
from bot.screens.pictures.panels import Grid
from bot.screens.pictures.picture import Label, Picture
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, in_rows, lines, unbroken
from cardcore.bridge.sheet import BySide, Entry, Sheet

ROWS_SHOWN = 16

SheetScene = Scene[Any, Sheet, Any]


def sides(names: Sequence[Name]) -> tuple[Name, Name]:
    return together(names[0::2]), together(names[1::2])


def by_side(points: BySide, names: Sequence[Name]) -> str:
    return " · ".join(unbroken(f"{side} **{each}**") for side, each in zip(sides(names), points, strict=True))


def standing(sheet: Sheet, names: Sequence[Name]) -> str:
    return f"Score: {by_side(sheet.totals, names)}" if sheet.scored else ""


def short_result(entry: Entry, names: Sequence[Name]) -> str:
    """By seat, since other people may have sat there then."""
    return f"{entry.result.face} by {names[entry.result.declarer].seat}" if entry.result else "Passed out"


def fate(over: int) -> str:
    if over <= 0:
        return f"down {-over}" if over else "made"
    return f"made with {over} overtrick{'s' * (over > 1)}"


def result_line(entry: Entry, names: Sequence[Name]) -> str:
    if entry.points is None or (result := entry.result) is None:
        return "**Passed out.**" if entry.passed_out else ""
    side = int(entry.points[1] > 0)
    return (
        f"**{result.contract.face} by {names[result.declarer]}, {fate(result.over)}:** "
        f"{entry.points[side]} to {sides(names)[side]}."
    )


def last_board(scene: SheetScene) -> str:
    """For whoever had not yet read the result when another pressed Next deal."""
    entry = scene.score.entry(scene.number - 1)
    return f"-# Last board: {short_result(entry, scene.names)}." if entry and entry.points is not None else ""


def _grid(sheet: Sheet, names: Sequence[Name]) -> Grid:
    def figures(points: Sequence[int]) -> tuple[Label, ...]:
        return tuple(Label(str(each) if each else "") for each in points)

    shown = sheet.scored[-ROWS_SHOWN:]
    rows = [(Label("Board"), Label("Result"), *(side.label() for side in sides(names)))]
    earlier = [all_ - listed for all_, listed in zip(sheet.totals, Sheet(entries=shown).totals, strict=True)]
    rows += [(Label("Earlier"), Label(""), *figures(earlier))] * any(earlier)
    rows += [(Label(str(each.board)), Label(short_result(each, names)), *figures(each.points or ())) for each in shown]
    return Grid((*rows, (Label("Total"), Label(""), *(Label(str(total)) for total in sheet.totals))), total=True)


def sheet_buttons(scene: SheetScene) -> list[Button]:
    revealed = [entry for entry in scene.score.entries if entry.dealt]
    compare = [scene.look("Compare with par", "par")] * any(entry.points is not None for entry in revealed)
    return [*compare, *[scene.look("Download PBN", "pbn")] * bool(revealed)]


def sheet_screen(scene: SheetScene) -> Screen:
    sheet, names, rows = scene.score, scene.names, in_rows(sheet_buttons(scene))
    if not sheet.scored:
        return Screen("No boards have been scored yet.", rows=rows)
    text = [
        f"Board {entry.board}, {short_result(entry, names)}: {' / '.join(map(str, entry.points or ()))}"
        for entry in sheet.scored[-ROWS_SHOWN:]
    ]
    return Screen(lines(standing(sheet, names), text), Picture((_grid(sheet, names),)), rows)
