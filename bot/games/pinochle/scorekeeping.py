"""The dialogs and forms that keep score at a table with real cards."""

from dataclasses import replace

from bot.games.pinochle import sheets
from bot.games.pinochle.house import rules_lines
from bot.games.pinochle.parts import all_meld
from bot.screens.scene import Scene
from bot.screens.screen import Blank, Button, Choice, Form, Screen, Tone, in_rows, lines, question
from bot.tables.commands.base import UnknownButton
from cardcore.cards import SUITS_SHOWN
from cardcore.game import Refusal
from cardcore.pinochle.house import House
from cardcore.pinochle.rules import Minimums
from cardcore.pinochle.scorepad import CONCEDED, SET, UNDO, ScorepadView
from cardcore.pinochle.scoring import Sheet, short_of_meld

SCORE = "score"

ScoreScene = Scene[House, Sheet, ScorepadView]


def _steps(scene: ScoreScene) -> tuple[str, list[Button]]:
    view, rules = scene.view, scene.rules.rules
    if view.entry or view.sheet.winner(rules) is not None:
        return "", []
    if view.bid is None:
        return "After the bidding, enter who took the bid.", [scene.look("Enter the bid", "bid", Tone.MAIN)]
    correct = scene.look("Correct the bid", "bid")
    if not view.melds:
        return "Cards are still being passed or buried.", [correct]
    short = short_of_meld(view.bid, view.melds, rules)
    results = [] if short else [scene.look("Enter the tricks", "tricks", Tone.MAIN), scene.move("Conceded", CONCEDED)]
    results.append(scene.move("Set without play", SET, Tone.MAIN if short else Tone.PLAIN))
    return "How did the hand end?", [*results, scene.look("Correct the meld", "meld"), correct]


def next_step(scene: ScoreScene) -> list[Button]:
    """For the table's own screen. The first bid goes by way of the sheet, which lists the rules in force."""
    if not (scene.view.sheet.entries or scene.view.bid):
        return [scene.look("Keep score", SCORE)]
    usual = [step for step in _steps(scene)[1] if step.tone is Tone.MAIN]
    return [scene.look("Enter the result", SCORE, Tone.MAIN) if step.verb == "move" else step for step in usual]


def _desk(scene: ScoreScene) -> Screen:
    sheet, rules = scene.view.sheet, scene.rules.rules
    prompt, steps = _steps(scene)
    totals = scene.look("Correct the totals", "totals")
    if not sheet.entries:
        in_force = (
            []
            if scene.view.bid
            else ["**The rules in force** (`/pinochle rules` changes them from the next deal)", *rules_lines(rules)]
        )
        return Screen(lines(in_force, f"**{prompt}**"), rows=in_rows([*steps, totals], 3))
    screen = sheets.sheet_screen(sheet, rules, scene.names)
    upkeep = (totals, scene.look("Undo the last entry", "undo"), scene.look("Download CSV", "csv"))
    return replace(screen, text=lines(screen.text, prompt and f"**{prompt}**"), rows=(*in_rows(steps, 3), upkeep))


def _bid_form(scene: ScoreScene) -> Form:
    bid, rules = scene.view.bid, scene.rules.rules
    players = tuple(
        Choice(name.plain, str(seat), bool(bid and bid.seat == seat)) for seat, name in enumerate(scene.names)
    )
    suits = [Choice(suit.word.capitalize(), suit.value, bool(bid and bid.trump is suit)) for suit in SUITS_SHOWN]
    suits += [Choice("None: no marriage", "-")] * rules.marriage_needed
    amount = Blank(
        "amount",
        "For how much?",
        str(bid.amount * rules.scale) if bid else "",
        str(rules.minimum_bid * rules.scale),
        longest=6,
    )
    return scene.form(
        "The bid",
        "bid",
        Blank("seat", "Who took the bid?", choices=players),
        amount,
        Blank("trump", "Trump", choices=tuple(suits)),
    )


def _sides(scene: ScoreScene) -> list[str]:
    rules = scene.rules.rules
    return [sheets.side_name(side, rules, scene.names).plain for side in range(rules.sides)]


def _tricks_form(scene: ScoreScene) -> Form:
    rules, sides = scene.rules.rules, _sides(scene)
    hint = f"Of {rules.trick_points * rules.scale}, with the last trick. One may be left empty."
    blanks = [Blank(str(side), name, hint=hint, required=False, longest=6) for side, name in enumerate(sides)]
    if rules.minimums is Minimums.TRICK or rules.sides == 3:
        nobody = tuple(Choice(name, str(side)) for side, name in enumerate(sides))
        blanks.append(Blank("none", "Who took no trick at all?", required=False, choices=nobody, most=rules.sides - 1))
    return scene.form("Points taken in tricks", "tricks", *blanks)


def aside(scene: ScoreScene, topic: str) -> Screen | Form:
    view, rules = scene.view, scene.rules.rules

    def numbers(title: str, names: list[str], values: tuple[int, ...]) -> Form:
        blanks = [
            Blank(str(place), names[place], str(value * rules.scale), longest=7) for place, value in enumerate(values)
        ]
        return scene.form(title, topic, *blanks)

    match topic:
        case "score" | "sheet":
            return _desk(scene)
        case "bid":
            return _bid_form(scene)
        case "tricks":
            return _tricks_form(scene)
        case "meld" if view.melds:
            return numbers("Each player's meld", [name.plain for name in scene.names], view.melds)
        case "melds" if view.exchange and view.melds:
            return all_meld(scene, view.exchange.melds)
        case "totals":
            return numbers("The totals", _sides(scene), view.sheet.totals(rules))
        case "undo" if view.sheet.entries:
            return question(
                f"Take deal {view.sheet.entries[-1].number}'s last entry off the sheet?",
                scene.move("Yes, undo it", UNDO, Tone.STOP),
            )
        case "csv":
            return Screen(
                "The score sheet, for a spreadsheet.", downloads=(sheets.as_csv(view.sheet, rules, scene.names),)
            )
        case "meld" | "melds" | "undo":
            raise Refusal("The table has moved on. Open the score sheet again.")
    raise UnknownButton
