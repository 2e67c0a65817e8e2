"""Entering a result: by buttons, in a form, or typed on its own."""

from collections.abc import Mapping

from bot.games.bridge import results
from bot.games.bridge.picking import result_step
from bot.games.bridge.score import Rules
from bot.screens.picking import PickedForm
from bot.screens.screen import GO_BACK, Blank, Button, Choice, Form, Screen, Tone, lines
from bot.screens.sheets.scene import SheetLine, SheetScene
from cardcore.bridge.contract import TRICKS, Contract, Result, Strain
from cardcore.bridge.scorepad import scored
from cardcore.bridge.scoring import score
from cardcore.bridge.sheet import Entry, Standing
from cardcore.game import Seat

BridgeSheet = SheetScene[Rules, Standing, Entry]
BridgeLine = SheetLine[Rules, Standing, Entry]


def result_form(scene: BridgeSheet, line: BridgeLine) -> Form:
    """A first result is entered by buttons. A correction starts from the old one, filled in."""
    old = line.row.line.result

    def blank(name: str, label: str, offered: Mapping[str, object], chosen: object) -> Blank:
        choices = tuple(Choice(words, str(value), value == chosen) for words, value in offered.items())
        return Blank(name, label, choices=choices)

    players = {f"{name.plain} ({name.seat})": seat for seat, name in enumerate(line.names)}
    strains = {strain.name.capitalize(): strain for strain in Strain}
    doubles = {"Not doubled": 0, "Doubled": 1, "Redoubled": 2}
    form = scene.form(
        f"Correct board {line.row.line.board}",
        line,
        "result",
        blank("declarer", "Declarer", players, old and old.declarer),
        blank("level", "Level", {str(level): level for level in range(1, 8)}, old and old.contract.level),
        blank("strain", "Suit", strains, old and old.contract.strain),
        blank("doubled", "Doubled?", doubles, old.contract.doubled if old else 0),
        blank("tricks", "Tricks that declarer took", {str(n): n for n in range(TRICKS, -1, -1)}, old and old.tricks),
    )
    return form if line.row.line.scored else PickedForm.of(form, result_step)


def _heading(contract: Contract | None, tricks: int) -> str:
    if contract is None:
        return "**Passed out**: no score."
    return f"**{contract.face}, {results.fate(tricks - contract.needed)}** ({tricks} trick{'' if tricks == 1 else 's'})"


def worth(contract: Contract | None, tricks: int, vulnerable: bool | None) -> str:
    """A result on its own, at duplicate."""
    cases = {"Not vulnerable": False, "Vulnerable": True} if contract else {}
    figures = [
        f"{words}: **{score(contract, tricks, each):+}**"
        for words, each in cases.items()
        if contract and vulnerable in (None, each)
    ]
    return lines(_heading(contract, tricks), figures)


def _would_score(line: BridgeLine, result: Result) -> str:
    points = line.before.after(line.row.line.scoring(result), line.row.rules.scoring).points
    sides, winner = results.sides(line.names), int(points[1] > 0)
    return f"By {sides[result.declarer % 2]}: **{points[winner]}**" + (
        "" if result.over >= 0 else f" to {sides[winner]}"
    )


def offer(scene: BridgeSheet, contract: Contract | None, tricks: int, declarer: Seat | None) -> Screen:
    """What was typed may be only a what-if, so it goes on the sheet at a press. The figures are this table's own.

    If the board before has no result, the result may be for that one, so both are offered.
    """
    *earlier, current = scene.lines
    left = [line for line in earlier[-1:] if scene.awaits_score(line) and line.row.line.board != current.row.line.board]
    text, rows = [_heading(contract, tricks)], list[tuple[Button, ...]]()
    for line in (*left, current):
        entry = line.row.line
        which = f"Board {entry.board}:" if left else "Yes,"
        instead = f", in place of {results.short_result(entry, line.names)}" if entry.scored else ""
        text.append(f"Put it on the sheet for board {entry.board}{instead}?")
        if contract is None:
            rows.append((scene.enter(f"{which} passed out", line, scored(entry.number, None), Tone.MAIN),))
            continue
        offered = [Result(contract, seat, tricks) for seat in range(len(line.names)) if declarer in (None, seat)]
        text += [_would_score(line, result) for result in offered[:2]]
        labels = [f"{which} {line.names[result.declarer].plain} declared" for result in offered]
        moves = [scored(entry.number, result) for result in offered]
        rows.append(tuple(scene.enter(label, line, move, Tone.MAIN) for label, move in zip(labels, moves, strict=True)))
    return Screen(lines(text), rows=(*rows, (GO_BACK,)))
