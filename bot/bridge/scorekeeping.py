"""Entering a result: at a table with real cards, or typed on its own."""

from collections.abc import Mapping
from dataclasses import replace

from bot.bridge import sheets
from bot.bridge.kind import Rules
from bot.table.kind import Asking, Scene
from bot.table.screen import Blank, Choice, Form, Screen, Tone, in_rows, lines, question
from cardcore.bridge.contract import TRICKS, Contract, Result, Strain
from cardcore.bridge.scorepad import PASSED_OUT, UNDO, ScorepadView, result_in, result_move
from cardcore.bridge.scoring import score
from cardcore.bridge.sheet import Sheet
from cardcore.game import Move, Refusal, Seat

SCORE = "score"

ScoreScene = Scene[Rules, Sheet, ScorepadView]


def desk(scene: ScoreScene) -> Screen:
    screen, entry = sheets.sheet_screen(scene), scene.view.entry
    if entry.points is None:
        prompt, steps = f"**How did board {entry.board} end?**", [scene.look("Enter the result", "result", Tone.MAIN)]
    else:
        prompt, steps = "", [scene.look("Correct the result", "result")]
    steps += [scene.move("Passed out", PASSED_OUT)] * (not entry.passed_out)
    steps += [scene.look("Undo the last entry", "undo")] * bool(scene.score.scored)
    return replace(screen, text=lines(screen.text, prompt), rows=(*in_rows(steps), *screen.rows))


def result_form(scene: ScoreScene) -> Form:
    old = scene.view.entry.result

    def blank(name: str, label: str, offered: Mapping[str, object], chosen: object) -> Blank:
        choices = tuple(Choice(words, str(value), value == chosen) for words, value in offered.items())
        return Blank(name, label, choices=choices)

    players = {f"{name.plain} ({name.seat})": seat for seat, name in enumerate(scene.names)}
    strains = {strain.name.capitalize(): strain for strain in Strain}
    doubles = {"Not doubled": 0, "Doubled": 1, "Redoubled": 2}
    return scene.form(
        f"Board {scene.view.entry.board}",
        "result",
        blank("declarer", "Declarer", players, old and old.declarer),
        blank("level", "Level", {str(level): level for level in range(1, 8)}, old and old.contract.level),
        blank("strain", "Suit", strains, old and old.contract.strain),
        blank("doubled", "Doubled?", doubles, old.contract.doubled if old else 0),
        blank("tricks", "Tricks that declarer took", {str(n): n for n in range(TRICKS, -1, -1)}, old and old.tricks),
    )


def entered(typed: Mapping[str, str]) -> Move:
    doubled = {"1": "X", "2": "XX"}.get(typed.get("doubled", ""), "")
    return f"result {typed.get('level')}{typed.get('strain')}{doubled} {typed.get('declarer')} {typed.get('tricks')}"


def confirm_undo(scene: ScoreScene) -> Screen:
    if not scene.score.scored:
        raise Refusal("The sheet is empty.")
    board = scene.score.scored[-1].board
    return question(f"Take board {board}'s result off the sheet?", scene.move("Yes, undo it", UNDO, Tone.STOP))


def asking(scene: ScoreScene, move: Move) -> Asking | None:
    """A first result speaks for itself. The table says who changed one."""
    if move == UNDO:
        return Asking("undo the last entry", needs_agreement=False)
    if scene.view.entry.points is None:
        return None
    now = "passed out" if move == PASSED_OUT else result_in(move).face
    return Asking(f"correct the result to {now}", needs_agreement=False)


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
    prompt = f"Put it on the sheet for board {scene.view.entry.board}?"
    if contract is None:
        return question(lines(text, prompt), scene.move("Yes, passed out", PASSED_OUT, Tone.MAIN))
    answers = [
        scene.move(f"Yes, {name.plain} declared", result_move(Result(contract, seat, tricks)), Tone.MAIN)
        for seat, name in enumerate(scene.names)
        if declarer in (None, seat)
    ]
    return question(lines(text, prompt), *answers)
