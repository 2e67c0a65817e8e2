"""Entering a result: at a table with real cards, or typed on its own."""

from collections.abc import Mapping
from dataclasses import replace

from bot.games.bridge import sheets
from bot.games.bridge.kind import Rules
from bot.screens.scene import Scene
from bot.screens.screen import Blank, Choice, Form, Screen, Tone, in_rows, lines, question
from cardcore.bridge.contract import TRICKS, Contract, Result, Strain
from cardcore.bridge.scorepad import UNDO, ScorepadView, scored, to_score
from cardcore.bridge.scoring import score
from cardcore.bridge.sheet import Sheet
from cardcore.game import Refusal, Seat

EARLIER_OFFERED = 3

ScoreScene = Scene[Rules, Sheet, ScorepadView]


def desk(scene: ScoreScene) -> Screen:
    screen, entry = sheets.sheet_screen(scene), scene.view.entry
    prompt, steps = "", [scene.look("Correct the result", f"result {entry.number}")]
    if entry.points is None:
        prompt = f"**How did board {entry.board} end?**"
        steps = [
            scene.look("Enter the result", f"result {entry.number}", Tone.MAIN),
            scene.move("Passed out", scored(entry.number, None)),
        ]
    earlier = [
        scene.look(f"{'Score' if each.points is None else 'Correct'} board {each.board}", f"result {each.number}")
        for each in scene.score.open_to_correction(entry.number)[-EARLIER_OFFERED:]
    ]
    undo = [scene.look("Undo the last entry", "undo")] * bool(scene.score.scored)
    return replace(
        screen, text=lines(screen.text, prompt), rows=(tuple(steps), *in_rows([*earlier, *undo]), *screen.rows)
    )


def result_form(scene: ScoreScene, number: int) -> Form:
    entry = to_score(scene.score, scene.view.entry, number)
    old = entry.result

    def blank(name: str, label: str, offered: Mapping[str, object], chosen: object) -> Blank:
        choices = tuple(Choice(words, str(value), value == chosen) for words, value in offered.items())
        return Blank(name, label, choices=choices)

    players = {f"{name.plain} ({name.seat})": seat for seat, name in enumerate(scene.names)}
    strains = {strain.name.capitalize(): strain for strain in Strain}
    doubles = {"Not doubled": 0, "Doubled": 1, "Redoubled": 2}
    return scene.form(
        f"Board {entry.board}",
        str(number),
        blank("declarer", "Declarer", players, old and old.declarer),
        blank("level", "Level", {str(level): level for level in range(1, 8)}, old and old.contract.level),
        blank("strain", "Suit", strains, old and old.contract.strain),
        blank("doubled", "Doubled?", doubles, old.contract.doubled if old else 0),
        blank("tricks", "Tricks that declarer took", {str(n): n for n in range(TRICKS, -1, -1)}, old and old.tricks),
    )


def confirm_undo(scene: ScoreScene) -> Screen:
    if not scene.score.scored:
        raise Refusal("The sheet is empty.")
    board = scene.score.scored[-1].board
    return question(f"Take board {board}'s result off the sheet?", scene.move("Yes, undo it", UNDO, Tone.STOP))


def worth(contract: Contract, tricks: int, vulnerable: bool | None) -> str:
    """A result on its own, at duplicate."""
    cases = {"Not vulnerable": False, "Vulnerable": True}
    return lines(
        f"**{contract.face}, {sheets.fate(tricks - contract.needed)}** ({tricks} trick{'s' * (tricks != 1)})",
        [
            f"{words}: **{score(contract, tricks, each):+}**"
            for words, each in cases.items()
            if vulnerable in (None, each)
        ],
    )


def offer(scene: ScoreScene, text: str, contract: Contract | None, tricks: int, declarer: Seat | None) -> Screen:
    """What was typed may be only a what-if, so it goes on the sheet at a press."""
    entry = scene.view.entry
    instead = "" if entry.points is None else f", in place of {sheets.short_result(entry, scene.names)}"
    prompt = f"Put it on the sheet for board {entry.board}{instead}?"
    if contract is None:
        return question(lines(text, prompt), scene.move("Yes, passed out", scored(entry.number, None), Tone.MAIN))
    answers = [
        scene.move(f"Yes, {name.plain} declared", scored(entry.number, Result(contract, seat, tricks)), Tone.MAIN)
        for seat, name in enumerate(scene.names)
        if declarer in (None, seat)
    ]
    return question(lines(text, prompt), *answers)
