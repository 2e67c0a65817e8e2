"""The bridge table where four people play by buttons."""

from dataclasses import replace

from bot.games.bridge import afterwards, results
from bot.games.bridge.bidding import auction_grid, auction_lines, bidding_box
from bot.games.bridge.score import Rules
from bot.games.bridge.screens import BridgeScreens, board_lines, entry_of, tally
from bot.screens.game import Body, OnSheet
from bot.screens.hands import all_hands, one_line, own_hand, suit_lines
from bot.screens.pictures.picture import Banner, Face, Label, Panel, Picture, Row
from bot.screens.scene import Scene
from bot.screens.screen import GO_BACK, Aside, Controls, Screen, Tone, in_rows, lines, unbroken
from bot.screens.tricks import baize, dealer_line, play_buttons, seat_line, trick_lines, turn_line, who
from bot.tables.players import listed
from cardcore.bridge.board import in_order, partner_of
from cardcore.bridge.contract import TRICKS
from cardcore.bridge.game import ACCEPT, REFUSE, BridgeView, Claim, claim, dummy_of, tricks_won
from cardcore.bridge.record import Record
from cardcore.bridge.sheet import Standing
from cardcore.cards import Cards
from cardcore.game import Refusal
from cardcore.tricks import Tricks

ROUNDS_SHOWN, ROUNDS_ON_REQUEST = 5, 16

PlayScene = Scene[Rules, Standing, BridgeView]


def _claimed(scene: PlayScene, claim: Claim, left: int) -> str:
    name = scene.names[claim.seat]
    if claim.tricks in (0, left):
        return f"{name} {'claims' if claim.tricks else 'gives up'} the rest"
    return f"{name} claims {claim.tricks} of the last {left} tricks"


def _contract_lines(scene: PlayScene, tricks: Tricks) -> list[str]:
    auction = scene.view.auction
    assert auction.contract
    assert auction.declarer is not None
    taken = tricks_won(tricks, auction.declarer)
    return [
        f"Contract: **{auction.contract.face}** by {scene.names[auction.declarer]}",
        f"Tricks: declarer **{taken}** of {auction.contract.needed} · defenders **{len(tricks.done) - taken}**",
    ]


def _turn(scene: PlayScene, tricks: Tricks) -> list[str]:
    view = scene.view
    if view.claim:
        waiting = listed([f"**{scene.names[seat]}**" for seat in view.to_move])
        return [
            f"✋ **{_claimed(scene, view.claim, TRICKS - len(tricks.done))}.**",
            f"{scene.names[view.claim.seat]} holds {one_line(in_order(view.claimed_with))}"
            if view.claimed_with
            else "",
            "👉 **Do you accept?**" if scene.seat in view.to_move else f"Waiting for {waiting} to answer.",
        ]
    action = ("play" if tricks.led else "lead") + " from dummy" * (tricks.turn == dummy_of(view.auction))
    refused = "" if view.refused_by is None else f"{who(scene, view.refused_by)} declined the claim: play on."
    return [refused, turn_line(scene, view.to_move[0], action)]


def _spread(cards: Cards, label: Label, playable: Cards = ()) -> Row:
    """A hand that is face up on the table."""
    groups = tuple(
        tuple(Face(card, dimmed=bool(playable) and card not in playable) for card in suit)
        for suit in in_order(cards).values()
        if suit
    )
    return Row(groups, label)


def _banner(scene: PlayScene) -> Banner:
    auction, left = scene.view.auction, Label(f"Board {entry_of(scene).board}")
    if auction.over and auction.contract and auction.declarer is not None:
        return Banner(left, scene.names[auction.declarer].label(before=f"{auction.contract.face} by "))
    return Banner(left, Label(f"{scene.view.vulnerable.label} vulnerable"))


def _seats(scene: PlayScene) -> str:
    if scene.seat is None:
        return " · ".join(unbroken(f"{name.seat}: {name}") for name in scene.names)
    return seat_line(scene, partner_of(scene.seat))


def _bidding(scene: PlayScene) -> Body:
    view = scene.view
    text = lines(
        results.last_board(scene.score, scene.names),
        _seats(scene),
        auction_lines(scene, view.auction, ROUNDS_SHOWN) or dealer_line(scene),
        [*own_hand(in_order(view.hand)), tally(view.hand)] if view.hand else "",
    )
    hand = (_spread(view.hand, Label("Your hand")),) if view.hand else ()
    picture = Picture((_banner(scene), auction_grid(scene, view.auction, ROUNDS_SHOWN), *hand))
    whole = (scene.look("Auction", "auction"),) if len(view.auction.calls) >= 4 * ROUNDS_SHOWN else ()
    box = bidding_box(scene, view.auction) if scene.seat in view.to_move else ()
    return Body(text, picture, box, whole, prompt=turn_line(scene, view.auction.turn, "call"))


def _playing(scene: PlayScene, tricks: Tricks) -> Body:
    view, dummy = scene.view, dummy_of(scene.view.auction)
    assert dummy is not None
    from_dummy, spread = tricks.turn == dummy, view.dummy if scene.seat != dummy else ()
    text = lines(
        _contract_lines(scene, tricks),
        "" if tricks.started else auction_lines(scene, view.auction, ROUNDS_SHOWN),
        [f"Dummy ({scene.names[dummy]}):", *suit_lines(in_order(spread))] if spread else "",
        "You are dummy: your partner plays your cards." if scene.seat == dummy else "",
        trick_lines(scene, tricks),
        own_hand(in_order(view.hand)) if view.hand else "",
    )
    panels: list[Panel] = [_banner(scene)]
    if spread:
        panels.append(_spread(spread, scene.names[dummy].label(before="Dummy, "), view.playable if from_dummy else ()))
    panels.append(baize(scene, tricks) if tricks.started else auction_grid(scene, view.auction, ROUNDS_SHOWN))
    if view.claim and view.claimed_with:
        panels.append(_spread(view.claimed_with, scene.names[view.claim.seat].label(after=" holds")))
    if view.hand:
        panels.append(_spread(view.hand, Label("Your hand"), () if from_dummy else view.playable))
    rows: tuple[Controls, ...] = play_buttons(scene, in_order(view.playable), view.playable)
    if view.claim and scene.seat in view.to_move:
        rows = ((scene.move("Accept", ACCEPT, Tone.GO), scene.move("Decline", REFUSE)),)
    extras = (scene.look("Claim", "claim"),) if view.may_claim else ()
    return Body(
        text,
        Picture(tuple(panels)),
        rows,
        (*extras, scene.look("Auction", "auction")),
        prompt=lines(_turn(scene, tricks)),
    )


def _over(scene: PlayScene, record: Record) -> Body:
    view = scene.view
    ending = trick_lines(scene, view.tricks) if view.tricks else []
    if view.claim and view.tricks:
        ending = [f"{_claimed(scene, view.claim, TRICKS - len(view.tricks.done))}: accepted."]
    hands, _ = all_hands(scene.names, [in_order(hand) for hand in record.board.hands])
    picture = Picture((_banner(scene), afterwards.diagram(record.board.hands, scene.names)))
    text = lines(ending, results.result_line(scene.score, scene.rules.scoring, scene.names), hands)
    return Body(
        text, picture, extras=afterwards.buttons(scene.sheet, scene.number), more=(scene.look("Auction", "auction"),)
    )


def _claims(scene: PlayScene) -> Screen:
    view = scene.view
    if not (view.may_claim and view.tricks):
        raise Refusal("You cannot claim just now.")
    left = TRICKS - len(view.tricks.done)
    answers = [
        scene.move("All of them", claim(left), Tone.MAIN),
        *(scene.move(str(tricks), claim(tricks)) for tricks in range(left - 1, 0, -1)),
        scene.move("None", claim(0)),
    ]
    text = f"Tricks left: **{left}**. How many does your side take?\nYour opponents will see your cards, and answer."
    return Screen(text, rows=(*in_rows(answers), (GO_BACK,)))


class BridgePlaying(BridgeScreens[BridgeView]):
    def shows_key(self, view: BridgeView) -> bool:
        return view.outcome is not None

    def cards_shown(self, view: BridgeView) -> object:
        return bool(view.tricks and view.tricks.started), view.claimed_with

    def show(self, scene: PlayScene) -> Body:
        view = scene.view
        if view.outcome:
            body = _over(scene, view.outcome)
        else:
            body = _playing(scene, view.tricks) if view.tricks else _bidding(scene)
        text = lines(results.standing(scene.score, scene.names), board_lines(scene), body.text)
        return replace(body, text=text, more=(*body.more, scene.on_sheet("Score sheet")))

    def aside(self, scene: PlayScene, topic: str) -> Aside | OnSheet:
        if topic == "auction":
            auction = scene.view.auction
            text = lines("**The auction**", auction_lines(scene, auction, ROUNDS_ON_REQUEST))
            return Screen(text, Picture((auction_grid(scene, auction, ROUNDS_ON_REQUEST),)))
        return _claims(scene) if topic == "claim" else super().aside(scene, topic)
