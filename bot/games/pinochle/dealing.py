"""The Pinochle table for groups who play with their own cards, and keep score here."""

from dataclasses import replace

from bot.games.pinochle import parts, results
from bot.games.pinochle.score import Score
from bot.games.pinochle.screens import PinochleScreens
from bot.screens.dealing import DealtScreens
from bot.screens.game import Body, OnSheet
from bot.screens.hands import Suits
from bot.screens.pictures.picture import Picture
from bot.screens.scene import Scene
from bot.screens.screen import Aside, Button, Tone, lines
from bot.tables.commands.base import UnknownButton
from bot.tables.deal import Keeping
from cardcore.cards import Cards
from cardcore.game import Refusal
from cardcore.pinochle.box import TURN_UP
from cardcore.pinochle.house import House
from cardcore.pinochle.meld import marriages
from cardcore.pinochle.scorepad import ScorepadView
from cardcore.pinochle.scoring import short_of_meld

ScoreScene = Scene[House, Score, ScorepadView]


def _story(scene: ScoreScene) -> str:
    view, line, rules = scene.view, scene.view.line, scene.rules.rules
    if line.bid is None:
        return results.last_hand(scene.score, scene.number, rules, scene.names)
    text = [parts.bid_line(scene, line.bid)]
    if line.entry:
        text += results.result_lines(line.entry, rules, scene.names)
    elif view.exchange:
        text += parts.exchange_lines(scene, view.exchange)
        if shown := view.exchange.melds:
            text += parts.meld_lines(scene, shown, line.melds)
            # Judged from the meld on show: refusing the bid would have told of hidden cards.
            if rules.marriage_needed and line.bid.trump not in marriages(shown[line.bid.seat].cards):
                text.append(f"⚠️ {scene.names[line.bid.seat]} shows no marriage in trump, and your rules ask for one.")
        text += parts.needs(scene, line.bid, line.melds) if line.melds else []
    return lines(text)


def _next_step(scene: ScoreScene) -> list[Button]:
    """One press enters the tricks, so the way to mend a slip stays at hand."""
    line, score = scene.view.line, scene.score
    if score.to_redo not in (None, scene.number):
        return [scene.on_sheet(f"Score deal {score.to_redo} again", "deal", score.to_redo or 0, Tone.MAIN)]
    if line.bid is None and scene.keeping is not Keeping.YES and not score.started:
        return [scene.on_sheet("Keep score", "bid", scene.number)]
    if line.bid is None:
        return (
            [scene.on_sheet("Enter the bid", "bid", scene.number, Tone.MAIN)] if score.standing.winner is None else []
        )
    if line.entry and line.entry.taken:
        return [scene.on_sheet("Correct the tricks", "tricks", scene.number)]
    if line.entry or not line.melds:
        return []
    if short_of_meld(line.bid, line.melds, scene.rules.rules):
        return [scene.on_sheet("Enter the result", tone=Tone.MAIN)]
    return [scene.on_sheet("Enter the tricks", "tricks", scene.number, Tone.MAIN)]


class PinochleDealing(PinochleScreens[ScorepadView], DealtScreens[House, Score, ScorepadView]):
    def sorted(self, hand: Cards) -> Suits:
        return parts.in_order(hand)

    def show(self, scene: ScoreScene) -> Body:
        view, entry, rules = scene.view, scene.view.line.entry, scene.rules.rules
        melds = view.exchange.melds if view.exchange else ()
        counting = scene.page == parts.MY_MELD and bool(view.hand)
        tally = lines(parts.my_meld(view.hand, rules)) if counting else ""
        marked, box = parts.picked(scene, view.hand, view.exchange), {"The box": view.box} if view.box else {}
        body = self.dealt_body(scene, _story(scene), tally=tally, marked=marked, face_up=box)
        picture = body.picture
        if scene.seat is None and not view.revealed and entry:
            picture = Picture((results.result_grid(entry, scene.score.standing, rules, scene.names),))
        elif scene.seat is None and not view.revealed and melds:
            picture = Picture(parts.meld_panels(scene, melds))
        rows = () if entry else parts.exchange_buttons(scene, view.hand, view.exchange)
        meld = scene.turn_to("Hide my meld", "") if counting else scene.turn_to("My meld", parts.MY_MELD)
        turn_up = [scene.move("Turn up the box", TURN_UP)] if view.face_down else []
        if melds:
            meld = scene.look("Everyone's meld", "melds")
        steps = _next_step(scene)
        extras = () if rows else (*([meld] if view.hand else []), *steps, *turn_up)
        sheet = scene.on_sheet("Score sheet")
        on_show = any((step.verb, step.arg) == (sheet.verb, sheet.arg) for step in extras)
        more = body.more if on_show else (sheet, *body.more)
        prompt = "" if entry else parts.exchange_prompt(scene, view.hand, view.exchange)
        return replace(body, picture=picture, rows=rows, extras=extras, more=more, prompt=prompt)

    def aside(self, scene: ScoreScene, topic: str) -> Aside | OnSheet:
        exchange = scene.view.exchange
        match topic:
            case "melds" if exchange and exchange.melds:
                return parts.all_meld(scene, exchange.melds)
            case "melds":
                raise Refusal("No meld is on show now.")
            # The rest are the buttons of version 0.1.0.
            case "score" | "sheet" | "undo":
                return OnSheet()
            case "bid" | "tricks" | "meld" | "totals" | "csv":
                return OnSheet(topic)
        raise UnknownButton
