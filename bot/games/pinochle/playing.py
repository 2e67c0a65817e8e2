"""The Pinochle table where the whole game is played by buttons."""

from bot.games.pinochle import parts, results
from bot.games.pinochle.score import Score
from bot.games.pinochle.screens import PinochleScreens
from bot.screens.game import Body, OnSheet
from bot.screens.hands import own_hand
from bot.screens.pictures.picture import Banner, Label, Panel, Picture, row
from bot.screens.scene import Scene
from bot.screens.screen import Aside, Blank, Button, Controls, Tone, in_rows, lines, question
from bot.screens.tricks import baize, dealer_line, hand_panels, play_buttons, trick_lines, turn_line, who
from bot.tables.commands.base import UnknownButton
from cardcore.cards import faces
from cardcore.pinochle.bidding import PASS, bid
from cardcore.pinochle.game import (
    CONCEDE,
    NO_MARRIAGE,
    Phase,
    PinochleView,
    points_taken,
    trump,
    trumps_allowed,
)
from cardcore.pinochle.house import House
from cardcore.pinochle.scoring import Entry

PlayScene = Scene[House, Score, PinochleView]


def _bids(scene: PlayScene) -> str:
    scale = scene.view.rules.scale
    calls = [
        f"{who(scene, seat)} {'pass' if amount is None else f'**{amount * scale}**'}"
        for seat, amount in scene.view.bidding.calls
    ]
    return lines(
        results.last_hand(scene.score, scene.number, scene.view.rules, scene.names),
        dealer_line(scene),
        f"Bids: {' · '.join(calls[-8:])}" if calls else "",
    )


def _result(scene: PlayScene, outcome: Entry) -> Entry:
    """As it has been corrected since, if it has."""
    last = scene.score.standing.last
    return last if last and last.number == outcome.number else outcome


def _story(scene: PlayScene) -> list[str]:
    """What has happened."""
    view, rules = scene.view, scene.view.rules
    exchange, tricks = view.exchange, view.tricks
    early = tricks is None or not tricks.done
    text = [_bids(scene) if exchange is None else "", parts.bid_line(scene, view.bid) if view.bid else ""]
    if view.box and early:
        text.append(f"The box: {faces(view.box)}")
    if exchange and early:
        text += parts.exchange_lines(scene, exchange)
    if view.bid and exchange and exchange.melds and (early or view.outcome is None):
        totals = [meld.total for meld in exchange.melds]
        text += parts.meld_lines(scene, exchange.melds, totals) if early else []
        text += parts.needs(scene, view.bid, totals)
    if tricks:
        if tricks.done and view.outcome is None:
            text.append(f"Taken so far: {results.by_side(points_taken(tricks, rules), rules, scene.names)}")
        text += trick_lines(scene, tricks)
    if view.outcome:
        text += results.result_lines(_result(scene, view.outcome), rules, scene.names)
    return text


def _prompt(scene: PlayScene) -> str:
    view = scene.view
    if view.outcome or view.turn is None:
        return ""
    if view.phase is Phase.EXCHANGE:
        return parts.exchange_prompt(scene, view.hand, view.exchange)
    in_play = "play" if view.tricks and view.tricks.led else "lead"
    return turn_line(scene, view.turn, {Phase.BIDDING: "bid", Phase.TRUMP: "name trump"}.get(view.phase, in_play))


def _picture(scene: PlayScene) -> Picture | None:
    view, rules = scene.view, scene.view.rules
    if view.outcome:
        return Picture((results.result_grid(_result(scene, view.outcome), scene.score.standing, rules, scene.names),))
    panels: list[Panel] = []
    if view.tricks and view.exchange:
        meld_on_show = scene.seat is None and not view.tricks.done
        panels += parts.meld_panels(scene, view.exchange.melds) if meld_on_show else ()
        panels += [baize(scene, view.tricks)] if view.tricks.started else []
    elif view.box:
        panels.append(row(view.box, Label("The box"), small=True))
    if view.hand:
        new = view.exchange.received if view.exchange and view.phase is Phase.EXCHANGE else ()
        chosen = parts.picked(scene, view.hand, view.exchange)
        panels += hand_panels(parts.in_order(view.hand), view.playable, chosen or new, "chosen" if chosen else "new")
    won = view.bid
    left = Label(f"Trump {won.trump.symbol}" if won and won.trump else f"Deal {scene.number}")
    right = scene.names[won.seat].label(before=f"Bid {won.amount * rules.scale}, ") if won else Label("")
    return Picture((Banner(left, right), *panels)) if panels else None


def _buttons(scene: PlayScene) -> tuple[Controls, ...]:
    view, rules = scene.view, scene.view.rules
    if scene.seat is None or view.turn != scene.seat:
        return ()
    if view.phase is Phase.BIDDING:
        bids = [
            scene.move(f"Bid {amount * rules.scale}", bid(amount), Tone.MAIN) for amount in view.bidding.next_bids[:3]
        ]
        return (*in_rows(bids), (scene.move("Pass", PASS), *([scene.look("Bid higher…", "bid")] if bids else [])))
    if view.phase is Phase.TRUMP:
        suits = [
            scene.move(suit.word.capitalize(), trump(suit), Tone.MAIN, suit)
            for suit in trumps_allowed(view.hand, rules)
        ]
        return (tuple(suits) or (scene.move("I have no marriage", NO_MARRIAGE, Tone.STOP),),)
    if view.phase is Phase.EXCHANGE:
        return parts.exchange_buttons(scene, view.hand, view.exchange)
    return play_buttons(scene, parts.in_order(view.hand), view.playable)


class PinochlePlaying(PinochleScreens[PinochleView]):
    def shows_key(self, view: PinochleView) -> bool:
        return view.outcome is not None

    def cards_shown(self, view: PinochleView) -> object:
        return (view.box, *((view.exchange.received, view.exchange.melds) if view.exchange else ((), ())))

    def show(self, scene: PlayScene) -> Body:
        view, rules = scene.view, scene.view.rules
        melded = bool(view.exchange and view.exchange.melds)
        hand = own_hand(parts.in_order(view.hand)) if view.hand and not view.outcome else []
        extras: list[Button] = []
        if hand and not melded and view.phase is not Phase.EXCHANGE:
            shown = scene.page == parts.MY_MELD
            hand += parts.my_meld(view.hand, rules) if shown else []
            extras.append(scene.turn_to("Hide my meld", "") if shown else scene.turn_to("My meld", parts.MY_MELD))
        if view.phase is Phase.PLAY and CONCEDE in view.legal_moves:
            extras.append(scene.look("Concede", "concede", Tone.STOP))
        more = [scene.on_sheet("Score sheet")]
        if melded:
            (more if view.tricks and view.tricks.done else extras).append(scene.look("Everyone's meld", "melds"))
        text = lines(results.standing(scene.score.standing, rules, scene.names), _story(scene), hand)
        return Body(text, _picture(scene), _buttons(scene), tuple(extras), tuple(more), _prompt(scene))

    def aside(self, scene: PlayScene, topic: str) -> Aside | OnSheet:
        view, rules = scene.view, scene.view.rules
        if topic == "bid":
            return scene.form(
                "Your bid",
                "bid",
                Blank("amount", "How much?", hint=f"{view.bidding.lowest * rules.scale} or more", longest=6),
            )
        if topic == "concede":
            return question(
                "Concede? You lose your bid, and the others score their meld.",
                scene.move("Yes, concede", CONCEDE, Tone.STOP),
            )
        if topic == "melds" and view.exchange and view.exchange.melds:
            return parts.all_meld(scene, view.exchange.melds)
        if topic == "sheet":
            return OnSheet()
        raise UnknownButton
