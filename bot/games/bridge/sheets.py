"""Bridge's part of a score sheet, and its record in `/stats`."""

from collections.abc import Sequence

from bot.games.bridge import afterwards, results, scorekeeping
from bot.games.bridge.analysis import Analyst
from bot.games.bridge.score import Rules
from bot.games.bridge.scorekeeping import BridgeLine, BridgeSheet
from bot.screens.names import Name
from bot.screens.pictures.picture import Label
from bot.screens.screen import Aside, Button, Tone
from bot.screens.sheets.scene import SheetScreens, Steps
from bot.tables.book import in_words
from bot.tables.commands.base import UnknownButton
from bot.tables.kind import Facts
from cardcore.bridge.scorepad import scored
from cardcore.bridge.sheet import Entry, Standing

_ANALYST = Analyst()


class BridgeSheets(SheetScreens[Rules, Standing, Entry]):
    forms = ("result",)

    def standing(self, rules: Rules, score: Standing, names: Sequence[Name]) -> str:
        return results.standing(score, names)

    def describe(self, line: BridgeLine) -> list[str]:
        entry = line.row.line
        earlier = [f"Earlier boards: {in_words(entry.brought_forward)}"] if any(entry.brought_forward) else []
        points = " / ".join(map(str, line.after.points))
        return (
            [*earlier, f"Board {entry.board}, {results.short_result(entry, line.names)}: {points}"]
            if entry.scored
            else earlier
        )

    def brief(self, line: BridgeLine) -> Label:
        entry = line.row.line
        if entry.result is None:
            return Label(f"{entry.board}: passed out" if entry.passed_out else "Earlier")
        return line.names[entry.result.declarer].label(before=f"{entry.board}: {entry.result.face} ")

    def subtotal(self, line: BridgeLine) -> tuple[str, Sequence[int]] | None:
        return ("End of the round", line.after.round_totals) if line.after.ends_round(line.row.rules.scoring) else None

    def csv_row(self, line: BridgeLine, sides: Sequence[Name]) -> dict[str, object]:
        entry, result = line.row.line, line.row.line.result
        return {
            "Board": entry.board,
            "Vulnerable": entry.vulnerable.value,
            "Contract": str(result.contract) if result else "Pass" if entry.passed_out else "",
            "Declarer": line.names[result.declarer].plain if result else "",
            "Tricks": result.tricks if result else "",
        }

    def stats_line(self, results: Sequence[Facts]) -> str:
        declared = [each["made"] for each in results]
        return f"boards played {len(results)} · contracts made {declared.count(True)}, down {declared.count(False)}"

    def steps(self, scene: BridgeSheet, line: BridgeLine) -> Steps:
        entry = line.row.line
        passed = [] if entry.passed_out else [scene.enter("Passed out", line, scored(entry.number, None))]
        revealed = afterwards.buttons(scene.id, entry.number) if entry.dealt and not line.in_play else ()
        if entry.scored:
            return Steps("", (scene.look("Correct the result", "result", line), *passed, *revealed))
        enter = scene.look("Enter the result", "result", line, Tone.MAIN)
        return Steps(f"**How did board {entry.board} end?**", (enter, *passed, *revealed))

    def extras(self, scene: BridgeSheet) -> list[Button]:
        revealed = [line.row.line for line in scene.lines if line.row.line.dealt]
        compare = [scene.look("Compare with par", "par")] if any(entry.scored for entry in revealed) else []
        return [*compare, scene.look("Download PBN", "pbn")] if revealed else []

    def aside(self, scene: BridgeSheet, line: BridgeLine, topic: str) -> Aside:
        match topic:
            case "result":
                return scorekeeping.result_form(scene, line)
            case "par":
                return afterwards.against_par(scene, _ANALYST)
            case "pbn":
                return afterwards.evening_file(scene)
            case "files":
                return afterwards.board_files(line)
            case "analysis":
                return afterwards.double_dummy(line, _ANALYST)
        raise UnknownButton
