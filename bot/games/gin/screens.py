"""A Gin player's screen, and the channel's for a match between friends."""

from dataclasses import replace

from bot.games.gin import coaching, hands
from bot.games.gin.hands import GinScene
from bot.games.gin.score import Score, Setup
from bot.games.gin.sheets import GinSheets, game_won, score_line
from bot.screens.game import Body, GameScreens
from bot.screens.pictures.panels import Grid
from bot.screens.pictures.picture import Face, Label, Panel, Picture, Row, row
from bot.screens.screen import Aside, Button, Controls, Tone, in_rows, lines
from bot.screens.tricks import dealer_line, turn_line, who
from cardcore.cards import Cards, faces
from cardcore.game import Seat
from cardcore.gin.melds import deadwood_after
from cardcore.gin.view import (
    BIG_GIN,
    DRAW,
    MAX_PICK_UPS,
    PASS,
    TAKE,
    Ending,
    GinView,
    Outcome,
    Phase,
    Rules,
    discard,
    knock,
)


def _their_turn(scene: GinScene) -> str:
    for turn in reversed(scene.view.history[-2:]):
        if turn.seat != scene.seat:
            did = [
                f"took **{turn.took.face}**" if turn.took else "drew a card" if turn.drew else "",
                f"discarded **{turn.threw.face}**" if turn.threw else "passed" if turn.passed else "",
            ]
            return f"{scene.names[turn.seat]} {' and '.join(filter(None, did))}."
    return ""


def _last_hand(scene: GinScene) -> str:
    """A friend can call the next deal before this player has seen how the last one ended."""
    last = scene.score.last_hand
    if last is None or last.number != scene.number - 1 or scene.rules.level:
        return ""
    if last.winner is None:
        return "The last hand was a tie."
    return f"{who(scene, last.winner)} won the last hand" + (f", for {last.points}." if last.points else ".")


def _opening(scene: GinScene) -> str:
    """Until the reader has had a turn."""
    view = scene.view
    if any(turn.seat == scene.seat and (turn.threw or turn.passed) for turn in view.history):
        return ""
    first = (
        "You have eleven cards and go first." if view.phase is Phase.DISCARD and view.legal and not view.drawn else ""
    )
    return " ".join(filter(None, (_last_hand(scene), dealer_line(scene), first)))


def _just_drawn(view: GinView) -> str:
    return f"You {'took' if view.history[-1].took else 'drew'} **{view.drawn.face}**." if view.drawn else ""


def _action(view: GinView) -> str:
    if view.phase is Phase.OFFER:
        return f"take {view.discards[-1].face} or pass"
    return "draw" if view.phase is Phase.DRAW else "discard"


def _result(scene: GinScene, outcome: Outcome) -> str:
    if outcome.winner is None:
        why = "the deck is used up" if outcome.ending is Ending.DECK_USED_UP else f"{MAX_PICK_UPS} pick-ups in a row"
        return f"**A tie:** {why}."
    winner, has = ("You", "have") if outcome.winner == scene.seat else (str(scene.names[outcome.winner]), "has")
    how = {Ending.KNOCK: "knocked and won", Ending.UNDERCUT: "undercut the knock"}.get(
        outcome.ending, f"{has} {outcome.ending}"
    )
    return lines(
        f"**{winner} {how}!**" + (f" That scores **{outcome.points}**." if outcome.points else ""),
        map(faces, outcome.sets),
    )


def _ending_button(scene: GinScene) -> tuple[Button, ...]:
    """One press, with the discard that leaves least."""
    view = scene.view
    if BIG_GIN in view.legal:
        return (scene.move("Big gin!", BIG_GIN, Tone.GO),)
    if not any(move.startswith("knock") for move in view.legal):
        return ()
    left = {card: points for card, points in deadwood_after(view.hand).items() if knock(card) in view.legal}
    card = min(left, key=left.__getitem__)
    label = f"Knock with {left[card]}" if left[card] else "Gin!"
    return (scene.move(f"{label} (discard {card.rank.face} {card.suit.word})", knock(card), Tone.GO),)


def _buttons(scene: GinScene, hand: Cards) -> tuple[Controls, ...]:
    view = scene.view
    if view.phase is Phase.DISCARD:
        cards = [
            scene.card(card, discard(card), Tone.MAIN if card is view.drawn else Tone.PLAIN)
            for card in hand
            if discard(card) in view.legal
        ]
        return (*in_rows(_ending_button(scene)), *in_rows(cards, 4))
    top = view.discards[-1]
    offered = {
        TAKE: scene.move(f"Take {top.rank.face}", TAKE, Tone.MAIN, top.suit),
        DRAW: scene.move("Draw from the deck", DRAW, Tone.MAIN),
        PASS: scene.move("Pass", PASS),
    }
    return in_rows([button for move, button in offered.items() if move in view.legal])


def _their_cards(scene: GinScene) -> tuple[list[str], list[Panel]]:
    other, theirs = scene.names[1 - (scene.seat or 0)], hands.in_order(scene, scene.view.other_hand)
    return ([f"{other} holds: {faces(theirs)}"], [row(theirs, other.label(), small=True)]) if theirs else ([], [])


def _over(scene: GinScene, outcome: Outcome) -> Body:
    view, tally = scene.view, scene.score.tally
    text: list[str] = []
    panels: list[Panel] = []
    for seat, layout in enumerate(outcome.layouts):
        said, shown = hands.laid_down(scene, seat, layout)
        text, panels = [*text, *said], [*panels, shown]
    if outcome.sets and outcome.winner is not None:
        panels.append(hands.sets_row(outcome.sets, scene.names[outcome.winner].label(after=" has gin")))
    if not outcome.layouts and scene.seat is not None:
        if outcome.winner in (None, scene.seat):
            said, theirs = _their_cards(scene)
            text, panels = [*text, *said], [*panels, *theirs]
        if outcome.winner != scene.seat:
            own = hands.own_hand(scene, view)
            text, panels = [*text, *own.text], [*panels, *own.panels]
    if tally.winner is not None:
        sheet = [
            (Label(line), *(Label(str(figure)) for figure in figures)) for line, figures in tally.final_sheet().items()
        ]
        panels.append(Grid(((Label(""), *(name.label() for name in scene.names)), *sheet), total=True))
    last = _their_turn(scene) if view.history[-1].seat != scene.seat and not outcome.layouts else ""
    practice = (
        "-# A practice hand: it does not count in `/stats`."
        if scene.score.last_hand and scene.score.last_hand.practice
        else ""
    )
    return Body(
        lines(last, _result(scene, outcome), game_won(tally, scene.names), text, practice),
        Picture(tuple(panels)) if panels else None,
        extras=() if scene.seat is None else (scene.look("Review", "review"),),
    )


def _in_play(scene: GinScene, turn: Seat) -> Body:
    view = scene.view
    if scene.seat is None:
        return Body(
            _opening(scene),
            prompt=f"Waiting for **{scene.names[turn]}**. The cards are in your DMs, or under **My hand**.",
        )
    own, (theirs, panels) = hands.own_hand(scene, view), _their_cards(scene)
    left, top = f"{view.stock} {'card' if view.stock == 1 else 'cards'} left in the deck", ""
    if view.discards and (view.phase is not Phase.DISCARD or turn != scene.seat):
        top = f"Top discard: **{view.discards[-1].face}**"
        panels.append(Row(((Face(view.discards[-1]),), (Face(None),)), Label(f"Discard, and {left}")))
    limit = (
        f"Knock with {view.knock_limit} or less." if view.knock_limit else "Only gin ends this hand."
    ) * scene.rules.oklahoma
    story = (_opening(scene), _their_turn(scene), _just_drawn(view))
    return Body(
        lines(story, top, f"{left}. {limit}".strip(), theirs, own.text),
        Picture((*panels, *own.panels)),
        _buttons(scene, own.cards) if view.legal else (),
        extras=(hands.resort(scene), *([scene.look("Hint", "hint")] if view.legal and scene.rules.level else [])),
        prompt=turn_line(scene, turn, _action(view)),
    )


class GinScreens(GameScreens[Setup, Score, GinView]):
    sheets = GinSheets()
    preferences = hands.PREFERENCES

    def show(self, scene: GinScene) -> Body:
        view = scene.view
        if view.outcome:
            shown = _over(scene, view.outcome)
        else:
            assert view.turn is not None
            shown = _in_play(scene, view.turn)
        text = lines(score_line(scene.rules, scene.score.tally, scene.names), shown.text)
        how = () if scene.seat is None else (scene.look("How to play", coaching.RULES),)
        more = (scene.on_sheet("Score sheet"), *how)
        return replace(shown, text=text, more=more)

    def aside(self, scene: GinScene, topic: str) -> Aside:
        return coaching.aside(scene, topic)

    def next_label(self, rules: Setup, score: Score) -> str:
        if rules.rules is Rules.GIN128:
            return "Play again"
        return "Next deal" if score.tally.winner is None else "Rematch"
