"""A sheet's screen, and one deal's."""

from collections.abc import Sequence

from bot.screens.names import Name
from bot.screens.pictures.panels import Grid
from bot.screens.pictures.picture import Label, Picture
from bot.screens.screen import Aside, Button, Choice, Controls, Menu, Screen, Tone, in_rows, lines, question
from bot.screens.sheets.download import as_csv
from bot.screens.sheets.scene import LOOK, AnySheetLine, AnySheetScene, AnySheetScreens
from bot.tables.book import in_words
from bot.tables.deal import RESTORE, STRIKE
from bot.tables.players import Player, escaped, listed
from cardcore.dealt import UNDO
from cardcore.game import Refusal

LINES_A_PAGE = 10
_EARLIER_OFFERED = 2
_AUTHORS_SHOWN = 4


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def _distinct_name(scene: AnySheetScene, line: AnySheetLine) -> str:
    """A board that was dealt again has the same number twice."""
    return _capitalized(f"{line.name} (deal {line.row.number})" if scene.times_named[line.name] > 1 else line.name)


def _listed_lines(scene: AnySheetScene) -> list[AnySheetLine]:
    """Without the rows that only record where a group sat, or a deal in play that has no score yet."""
    return [line for line in scene.lines if scene.has_points(line) or (line.row.dealt_at and not line.in_play)]


def _text(scene: AnySheetScene, screens: AnySheetScreens, line: AnySheetLine, assumed: Sequence[Name]) -> list[str]:
    """It names its players if they are not those that the reader would assume."""
    name = _distinct_name(scene, line)
    if not scene.has_points(line):
        return [f"{name}: {'thrown in' if line.row.struck else 'not scored'}"]
    text = screens.describe(line)
    if line.row.struck:
        text.insert(0, f"{name} is struck out, and counts for nothing:")
    if (line.names != assumed or line.row.earlier_players) and line.row.number > 0:
        others = [escaped(holder.player.name) for holder in line.row.earlier_players]
        text.append(f"-# Played by {listed(line.names)}" + (f", and in part by {listed(others)}" if others else ""))
    if subtotal := screens.subtotal(line):
        text.append(f"**{subtotal[0]}: {in_words(subtotal[1])}**")
    return text


def _grid(scene: AnySheetScene, screens: AnySheetScreens, shown: Sequence[AnySheetLine]) -> Grid:
    def row(label: Label, figures: Sequence[int], form: str = "") -> tuple[Label, ...]:
        return label, *(Label(f"{figure:{form}}") for figure in figures)

    figures = scene.kind.scoring.figures
    rows = [(Label(""), *(side.label() for side in scene.sides(scene.names)))]
    if any(earlier := figures(scene.rules, shown[0].before)):
        rows.append(row(Label("Earlier"), earlier))
    for line in filter(scene.has_points, shown):
        brief = Label(f"{_capitalized(line.name)} struck out") if line.row.struck else screens.brief(line)
        rows.append(row(brief, line.points, "+"))
        if subtotal := screens.subtotal(line):
            rows.append(row(Label(subtotal[0]), subtotal[1]))
    return Grid((*rows, row(Label("Total"), figures(scene.rules, shown[-1].after))), total=True)


def _last_entered(scene: AnySheetScene) -> AnySheetLine | None:
    return next((line for line in reversed(scene.lines) if scene.has_points(line) and not line.row.struck), None)


def _upkeep(scene: AnySheetScene, screens: AnySheetScreens) -> list[Button]:
    buttons = []
    if scene.kind.entering:
        recent = scene.lines[-1 - _EARLIER_OFFERED :] if scene.lines[-1].in_play else ()
        for place, line in enumerate(recent[:-1], 1):
            if scene.awaits_score(line) and all(later.name != line.name for later in recent[place:]):
                buttons.append(scene.look(f"Score {line.name}", "deal", line))
        if last := _last_entered(scene):
            buttons.append(scene.look("Undo the last entry", "undo", last))
    if any(map(scene.has_points, scene.lines)):
        buttons.append(scene.look("Download CSV", "csv"))
    return [*buttons, *screens.extras(scene)]


def sheet_screen(scene: AnySheetScene, screens: AnySheetScreens, up_to: int | None = None) -> Screen:
    """The page that ends at that deal, or else the last page."""
    every, steps = _listed_lines(scene), screens.next_steps(scene)
    end = (
        len(every)
        if up_to is None
        else max(sum(line.row.number <= up_to for line in every), min(LINES_A_PAGE, len(every)))
    )
    start = max(end - LINES_A_PAGE, 0)
    shown, rows = every[start:end], list[Controls](in_rows(steps.buttons, 3))
    scored_now = [scene.in_play] if scene.in_play and not scene.has_points(scene.in_play) else []
    if offered := [*shown, *scored_now]:
        deals = tuple(Choice(_distinct_name(scene, line), str(line.row.number)) for line in reversed(offered))
        rows.append(Menu("Correct, score or strike out a hand", LOOK, deals, "0:deal", table=scene.id))
    turning = [scene.look("Earlier hands", "page", every[start - 1])] if start else []
    if end < len(every):
        turning.append(scene.look("Later hands", "page", every[min(end + LINES_A_PAGE, len(every)) - 1]))
    if scene.may_resume:
        turning.append(scene.look("Go on with this game", "resume"))
    rows += in_rows([*_upkeep(scene, screens), *turning], 3)
    if not any(map(scene.has_points, scene.lines)):
        return Screen(lines("No hands have been scored yet.", steps.prompt), rows=tuple(rows))
    text, assumed = [], scene.names
    for line in shown:
        text += _text(scene, screens, line, assumed)
        assumed = line.names if scene.has_points(line) and line.row.number > 0 else assumed
    standing = screens.standing(scene.rules, scene.score, scene.names)
    return Screen(lines(standing, text), Picture((_grid(scene, screens, shown),)), tuple(rows), prompt=steps.prompt)


def deal_screen(
    scene: AnySheetScene,
    screens: AnySheetScreens,
    line: AnySheetLine,
    authors: Sequence[Player],
    news: Sequence[str] = (),
) -> Screen:
    if line.in_play and scene.being_played:
        raise Refusal("That hand is still being played.")
    steps, marks = screens.steps(scene, line), []
    if line.row.struck and scene.has_points(line):
        marks.append(scene.enter("Put it back", line, RESTORE))
    elif not line.row.struck and (scene.has_points(line) or not line.in_play):
        marks.append(scene.look("Strike out", "strike", line))
    names = list(dict.fromkeys(escaped(author.name) for author in authors))[-_AUTHORS_SHOWN:]
    text = lines(
        news,
        f"**{scene.title} · {_capitalized(line.name)}**",
        _text(scene, screens, line, scene.names),
        f"-# Entered by {listed(names)}" if names else "",
        steps.prompt,
    )
    return Screen(text, rows=(*in_rows(steps.buttons, 3), (*marks, scene.look("Score sheet"))))


def answer(scene: AnySheetScene, screens: AnySheetScreens, line: AnySheetLine, topic: str) -> Aside:
    """To a button that looks at a sheet. A deal's own screen is `deal_screen`."""
    name = line.name
    match topic:
        case "":
            return sheet_screen(scene, screens)
        case "page":
            return sheet_screen(scene, screens, line.row.number)
        case "csv":
            return Screen("The score sheet, for a spreadsheet.", downloads=(as_csv(scene, screens),))
        case "undo":
            return question(
                f"Take {name}'s last entry off the sheet?", scene.enter("Yes, undo it", line, UNDO, Tone.STOP)
            )
        case "strike":
            text = f"Strike out {name}? It stays on the sheet, counts for nothing, and can be put back."
            return question(text, scene.enter("Yes, strike it out", line, STRIKE, Tone.STOP))
    return screens.aside(scene, line, topic)
