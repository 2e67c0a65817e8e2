"""A Gin player's screen."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import Any

from bot.pictures.picture import Face, Label, Panel, Picture, Row, row
from bot.table.kind import Body, Scene
from bot.table.screen import Button, Tone, in_rows, lines
from cardcore.cards import Card, Cards, faces
from cardcore.gin.order import Order, arranged
from cardcore.gin.view import DRAW, MAX_PICK_UPS, TAKE, Ending, GinView, Outcome, Phase, discard

ORDER = "gin-order"
_ORDER_NAMES = {Order.SUIT: "by suit", Order.ACES_LOW: "by rank, aces low", Order.ACES_HIGH: "by rank, aces high"}

GinScene = Scene[Any, Any, GinView]


def sets_row(sets: Sequence[Cards], label: Label | None = None) -> Row:
    return Row(tuple(tuple(map(Face, cards)) for cards in sets), label)


def _order(scene: GinScene) -> Order:
    return Order(scene.preferences.get(ORDER, Order.SUIT))


def _resort(scene: GinScene) -> Button:
    orders = list(Order)
    following = orders[(orders.index(_order(scene)) + 1) % len(orders)]
    return Button(f"Re-sort {_ORDER_NAMES[following]}", "prefer", f"{ORDER}={following}")


def _their_turn(scene: GinScene) -> str:
    turns = [turn for turn in scene.view.history[-2:] if turn.seat != scene.seat and turn.threw]
    if not turns or (threw := turns[0].threw) is None:
        return ""
    turn = turns[0]
    first = f"took **{turn.took.face}** and " if turn.took else "drew a card and " if turn.drew else ""
    return f"{scene.names[turn.seat]} {first}threw **{threw.face}**."


def _prompt(view: GinView) -> str:
    if view.phase is Phase.DRAW:
        return f"**Your turn:** take {view.discards[-1].face} or draw from the deck."
    if view.drawn is None:
        return "You have eleven cards and go first. **Pick one to discard.**"
    return f"You {'took' if view.history[-1].took else 'drew'} **{view.drawn.face}**. **Pick a card to discard.**"


def _result(scene: GinScene, outcome: Outcome) -> str:
    if outcome.winner is None:
        why = "the deck is used up" if outcome.ending is Ending.DECK_USED_UP else f"{MAX_PICK_UPS} pick-ups in a row"
        return f"**A tie:** {why}."
    who = "You have" if outcome.winner == scene.seat else f"{scene.names[outcome.winner]} has"
    return lines(f"**{who} gin!**", map(faces, outcome.sets))


def _groups(scene: GinScene, hand: Cards) -> list[Cards]:
    by_suit = _order(scene) is Order.SUIT
    return [tuple(cards) for _, cards in groupby(hand, lambda card: card.suit if by_suit else card.rank)]


def _hand_lines(scene: GinScene, hand: Cards) -> list[str]:
    """Short lines: on a phone a long one breaks between a rank and its suit."""

    def marked(card: Card, text: str) -> str:
        return f"**[{text}]**" if card is scene.view.drawn else text

    if _order(scene) is Order.SUIT:
        return [
            f"{cards[0].suit.symbol} " + " ".join(marked(card, card.rank.face) for card in cards)
            for cards in _groups(scene, hand)
        ]
    return [" · ".join(marked(card, card.face) for card in hand[start : start + 4]) for start in range(0, len(hand), 4)]


def _hand_rows(scene: GinScene, hand: Cards) -> list[Panel]:
    """Two rows of large cards, broken between groups, as near the middle as can be."""
    middle = min(accumulate(map(len, _groups(scene, hand))), key=lambda size: abs(2 * size - len(hand)))
    drawn = [scene.view.drawn] if scene.view.drawn else []
    return [row(hand[:middle], Label("Your hand"), marked=drawn), row(hand[middle:], marked=drawn)]


def body(scene: GinScene, standing: str) -> Body:
    view, outcome = scene.view, scene.view.outcome
    other = scene.names[1 - (scene.seat or 0)]
    hand, theirs = arranged(view.hand, _order(scene)), arranged(view.other_hand, _order(scene))
    text, mine = ["Your hand:", *_hand_lines(scene, hand)], _hand_rows(scene, hand)
    panels: list[Panel] = []
    if outcome and outcome.winner not in (None, scene.seat):
        panels.append(sets_row(outcome.sets, other.label(after=" has gin")))
    elif theirs:
        text.insert(0, f"{other} holds: {faces(theirs)}")
        panels.append(row(theirs, other.label(), small=True))
    if outcome:
        panels += [sets_row(outcome.sets, Label("You have gin"))] if outcome.winner == scene.seat else mine
        last = _their_turn(scene) if view.history[-1].seat != scene.seat else ""
        return Body(
            lines(standing, last, _result(scene, outcome), text), Picture(tuple(panels)), extras=(_resort(scene),)
        )
    left = f"{view.stock} {'card' if view.stock == 1 else 'cards'} left in the deck"
    if view.phase is Phase.DRAW:
        top = view.discards[-1]
        panels.append(Row(((Face(top),), (Face(None),)), Label(f"Discard, and {left}")))
        take = scene.move(f"Take {top.rank.face}", TAKE, Tone.MAIN, top.suit)
        buttons = [take, scene.move("Draw from the deck", DRAW, Tone.MAIN)]
    else:
        buttons = [scene.card(card, discard(card), Tone.MAIN if card is view.drawn else Tone.PLAIN) for card in hand]
    return Body(
        lines(standing, _their_turn(scene), f"{left}.", text, _prompt(view)),
        Picture((*panels, *mine)),
        in_rows(buttons, 4),
        extras=(_resort(scene),),
    )
