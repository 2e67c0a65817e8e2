"""Pinochle's part of a score sheet, and its record in `/stats`."""

from collections.abc import Sequence

from bot.games.pinochle import results, scorekeeping
from bot.games.pinochle.score import Score
from bot.games.pinochle.scorekeeping import PinochleLine, PinochleSheet
from bot.screens.names import Name
from bot.screens.pictures.picture import Label
from bot.screens.screen import Aside, Button
from bot.screens.sheets.scene import SheetScreens, Steps
from bot.tables.kind import Facts
from cardcore.pinochle.house import House
from cardcore.pinochle.line import Line
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.scoring import Entry, Result


def _slashed(figures: Sequence[int], rules: Rules, form: str = "") -> str:
    return " / ".join(f"{figure * rules.scale:{form}}" for figure in figures)


def _details(entry: Entry, rules: Rules) -> str:
    parts = [
        f"trump {entry.bid.trump.symbol}" if entry.bid and entry.bid.trump else "",
        f"meld {_slashed(results.melds_by_side(entry, rules), rules)}" if entry.melds else "",
        f"tricks {_slashed(entry.taken, rules)}" if entry.taken else "",
    ]
    return " · ".join(filter(None, parts))


class PinochleSheets(SheetScreens[House, Score, Line]):
    forms = ("bid", "meld", "tricks", "totals")

    def standing(self, rules: House, score: Score, names: Sequence[Name]) -> str:
        return results.standing(score.standing, rules.rules, names) if score.started else ""

    def describe(self, line: PinochleLine) -> list[str]:
        entered, rules, text = line.row.line, line.row.rules.rules, []
        if entered.brought_forward:
            text.append(f"Totals set by hand: {_slashed(entered.brought_forward, rules, '+')}")
        if entry := entered.entry:
            text.append(
                f"Deal {entry.number}, {results.told(entry, rules, line.names)}: {_slashed(entry.points, rules, '+')}"
            )
            text += [
                f"-# {part}" for part in (_details(entry, rules), *results.reasons(entry, rules, line.names)) if part
            ]
        if entered.adjustment:
            text.append(f"Totals set by hand: {_slashed(entered.adjustment, rules, '+')}")
        return text

    def brief(self, line: PinochleLine) -> Label:
        entry = line.row.line.entry
        if entry is None or entry.bid is None:
            return Label(entry.result if entry else "By hand")
        suit = f" {entry.bid.trump.symbol}" if entry.bid.trump else ""
        fate = "" if entry.result is Result.MADE else " set"
        return line.names[entry.bid.seat].label(after=f" {entry.bid.amount * line.row.rules.rules.scale}{suit}{fate}")

    def csv_row(self, line: PinochleLine, sides: Sequence[Name]) -> dict[str, object]:
        entry, rules = line.row.line.entry or Entry(0, Result.CORRECTION, ()), line.row.rules.rules
        bid, melds = entry.bid, results.melds_by_side(entry, rules)
        row: dict[str, object] = {
            "Bidder": line.names[bid.seat].plain if bid else "",
            "Bid": bid.amount * rules.scale if bid else "",
            "Trump": bid.trump.word if bid and bid.trump else "",
            "Result": entry.result.value,
        }
        for place, side in enumerate(sides):
            row[f"{side.plain} meld"] = melds[place] * rules.scale if entry.melds else ""
            row[f"{side.plain} tricks"] = entry.taken[place] * rules.scale if entry.taken else ""
        return row

    def stats_line(self, results: Sequence[Facts]) -> str:
        games, bids = [each.get("won_game") for each in results], [each.get("made") for each in results]
        finished = games.count(True) + games.count(False)
        best = max(results, key=lambda each: each.get("meld", 0))
        parts = [
            f"games won {games.count(True)} of {finished}" if finished else "",
            f"bids made {bids.count(True)}, set {bids.count(False)}",
            f"best meld {best.get('meld', 0) * best.get('scale', 1)}",
        ]
        return " · ".join(filter(None, parts))

    def steps(self, scene: PinochleSheet, line: PinochleLine) -> Steps:
        return scorekeeping.steps(scene, line)

    def next_steps(self, scene: PinochleSheet) -> Steps:
        return scorekeeping.next_steps(scene)

    def extras(self, scene: PinochleSheet) -> list[Button]:
        return [scene.look("Correct the totals", "totals", line) for line in scorekeeping.totals_line(scene)]

    def aside(self, scene: PinochleSheet, line: PinochleLine, topic: str) -> Aside:
        return scorekeeping.form(scene, line, topic)
