"""The Pinochle table for groups who play with their own cards, and keep score here."""

from dataclasses import replace

from bot.games.pinochle import parts, scorekeeping, sheets
from bot.games.pinochle.scorekeeping import ScoreScene
from bot.games.pinochle.screens import PinochleScreens
from bot.screens.dealing import DealtScreens
from bot.screens.game import Body
from bot.screens.hands import Suits
from bot.screens.pictures.picture import Picture
from bot.screens.screen import Form, Screen, lines
from cardcore.cards import Cards
from cardcore.pinochle.box import TURN_UP
from cardcore.pinochle.house import House
from cardcore.pinochle.meld import marriages
from cardcore.pinochle.scorepad import ScorepadView
from cardcore.pinochle.scoring import Sheet


def _story(scene: ScoreScene) -> str:
    view, rules = scene.view, scene.rules.rules
    text = ["" if view.bid else sheets.last_hand(view.sheet, view.number, rules, scene.names)]
    if view.bid:
        text.append(parts.bid_line(scene, view.bid))
    if view.entry:
        text += sheets.result_lines(view.entry, rules, scene.names)
    elif view.bid and view.exchange:
        text += parts.exchange_lines(scene, view.exchange)
        if view.melds:
            text += [
                *parts.meld_lines(scene, view.exchange.melds, view.melds),
                *parts.needs(scene, view.bid, view.melds),
            ]
            # Judged from the meld on show: refusing the bid would have told of hidden cards.
            if rules.marriage_needed and view.bid.trump not in marriages(view.exchange.melds[view.bid.seat].cards):
                text.append(f"⚠️ {scene.names[view.bid.seat]} shows no marriage in trump, and your rules ask for one.")
    return lines(text)


class PinochleDealing(PinochleScreens[ScorepadView], DealtScreens[House, Sheet, ScorepadView]):
    def sorted(self, hand: Cards) -> Suits:
        return parts.in_order(hand)

    def next_warning(self, view: ScorepadView) -> str:
        # With no bid entered, corrected totals are the hand's score.
        scored = view.entry if view.bid else any(entry.number == view.number for entry in view.sheet.entries)
        return "This hand has no score yet." if (view.sheet.entries or view.bid) and not scored else ""

    def show(self, scene: ScoreScene) -> Body:
        view, rules = scene.view, scene.rules.rules
        counting = scene.page == parts.MY_MELD and bool(view.hand)
        tally = lines(parts.my_meld(view.hand, rules)) if counting else ""
        marked, box = parts.picked(scene, view.hand, view.exchange), {"The box": view.box} if view.box else {}
        body = self.dealt_body(scene, _story(scene), tally=tally, marked=marked, face_up=box)
        picture = body.picture
        if scene.seat is None and not view.revealed and view.entry:
            picture = Picture((sheets.grid(view.sheet, rules, scene.names),))
        elif scene.seat is None and not view.revealed and view.exchange and view.melds:
            picture = Picture(parts.meld_panels(scene, view.exchange.melds))
        rows = parts.exchange_buttons(scene, view.hand, view.exchange)
        meld = scene.turn_to("Hide my meld", "") if counting else scene.turn_to("My meld", parts.MY_MELD)
        turn_up = [scene.move("Turn up the box", TURN_UP)] if view.face_down else []
        if view.melds:
            meld = scene.look("Everyone's meld", "melds")
        extras = () if rows else (*([meld] if view.hand else []), *scorekeeping.next_step(scene), *turn_up)
        more = (scene.look("Score sheet", "sheet"), *body.more) if view.sheet.entries or view.bid else body.more
        prompt = "" if view.entry else parts.exchange_prompt(scene, view.hand, view.exchange)
        return replace(body, picture=picture, rows=rows, extras=extras, more=more, prompt=prompt)

    def aside(self, scene: ScoreScene, topic: str) -> Screen | Form:
        return scorekeeping.aside(scene, topic)
