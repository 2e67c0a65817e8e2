"""The running score and a board's result, in words."""

from collections.abc import Sequence

from bot.screens.names import Name, together
from bot.screens.screen import lines, unbroken
from cardcore.bridge.sheet import BySide, Entry, Scoring, Standing


def sides(names: Sequence[Name]) -> tuple[Name, Name]:
    return together(names[0::2]), together(names[1::2])


def by_side(points: BySide, names: Sequence[Name]) -> str:
    return " · ".join(unbroken(f"{side} **{each}**") for side, each in zip(sides(names), points, strict=True))


def standing(score: Standing, names: Sequence[Name]) -> str:
    return f"Score: {by_side(score.totals, names)}" if any(score.totals) else ""


def short_result(entry: Entry, names: Sequence[Name]) -> str:
    """`names` are of those who played it."""
    return f"{entry.result.face} by {names[entry.result.declarer]}" if entry.result else "Passed out"


def fate(over: int) -> str:
    if over <= 0:
        return f"down {-over}" if over else "made"
    return f"made with {over} overtrick{'s' if over > 1 else ''}"


def result_line(score: Standing, scoring: Scoring, names: Sequence[Name]) -> str:
    """Of the last board. Empty until it is scored."""
    if score.last is None or (result := score.last.result) is None:
        return "**Passed out.**" if score.last and score.last.passed_out else ""
    side = int(score.points[1] > 0)
    return lines(
        f"**{result.contract.face} by {names[result.declarer]}, {fate(result.over)}:** "
        f"{score.points[side]} to {sides(names)[side]}.",
        f"That ends the round: {by_side(score.round_totals, names)}" if score.ends_round(scoring) else "",
    )


def last_board(score: Standing, names: Sequence[Name]) -> str:
    """For whoever had not yet read the result when another pressed Next deal."""
    if (entry := score.previous) is None or not entry.scored:
        return ""
    # By seat, since other people may have sat there then.
    result = f"{entry.result.face} by {names[entry.result.declarer].seat}" if entry.result else "Passed out"
    return f"-# Last board: {result}."
