"""The dialogs and forms that keep score at a table with real cards."""

from collections.abc import Mapping
from dataclasses import replace

from bot.games.pinochle import sheets
from bot.games.pinochle.house import rules_lines
from bot.games.pinochle.parts import all_meld, bid_typed, points_typed
from bot.screens.custom_ids import UnknownButton
from bot.screens.screen import Blank, Button, Choice, Form, Screen, Tone, in_rows, lines, question
from bot.tables.kind import Asking, Scene
from cardcore.cards import SUITS_SHOWN
from cardcore.game import Move, Refusal
from cardcore.pinochle.house import House
from cardcore.pinochle.rules import Minimums
from cardcore.pinochle.scorepad import CONCEDED, NO_TRICK, SET, UNDO, ScorepadView, read_bid
from cardcore.pinochle.scoring import Sheet, short_of_meld
from cardcore.pinochle.variants import Variant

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


def _tricks(scene: ScoreScene, typed: Mapping[str, str]) -> Move:
    rules, nobody = scene.rules.rules, typed.get("none", "").split()
    points: dict[int, int] = {}
    for side in range(rules.sides):
        if text := typed.get(str(side), "").strip() or ("0" if str(side) in nobody else ""):
            points[side] = points_typed(text, "Trick points", rules)
        if str(side) in nobody and points[side]:
            raise Refusal("Someone who took no trick cannot have trick points.")
    if len(points) < rules.sides - 1:
        raise Refusal("Fill in the trick points. I can work out only one empty box.")
    bid = scene.view.bid
    if len(points) < rules.sides and rules.variant is Variant.CUTTHROAT and bid and str(bid.seat) in nobody:
        raise Refusal("The bidder took no trick, so the buried cards count for nobody. Fill in both other boxes.")
    rest = max(rules.trick_points - sum(points.values()), 0)
    return " ".join(
        ["tricks", *(NO_TRICK if str(side) in nobody else str(points.get(side, rest)) for side in range(rules.sides))]
    )


def entered(scene: ScoreScene, topic: str, typed: Mapping[str, str]) -> Move:
    rules = scene.rules.rules
    if topic == "bid":
        return f"bid {typed.get('seat')} {bid_typed(typed.get('amount', ''), rules)} {typed.get('trump')}"
    if topic == "tricks":
        return _tricks(scene, typed)
    if topic not in ("meld", "totals"):
        raise UnknownButton
    places = range(rules.seats if topic == "meld" else rules.sides)
    return " ".join([topic, *(str(points_typed(typed.get(str(place), ""), "Each box", rules)) for place in places)])


def asking(scene: ScoreScene, move: Move) -> Asking | None:
    verb = move.split()[0]
    if verb == "bid":
        bid = read_bid(move)
        trump = f"{bid.trump.word} trump" if bid.trump else "no marriage"
        return Asking(
            f"enter the bid: {scene.names[bid.seat]}, {bid.amount * scene.rules.rules.scale}, {trump}",
            opponents_only=True,
        )
    what = {"meld": "correct the meld", "totals": "correct the totals", UNDO: "undo the last entry"}.get(verb)
    return Asking(what, needs_agreement=False) if what else None
