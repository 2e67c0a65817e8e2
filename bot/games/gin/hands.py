"""A Gin hand as its player likes it sorted, in text and in the picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from bot.games.gin.score import Score, Setup
from bot.screens.names import Name
from bot.screens.pictures.picture import Banner, Face, Panel, Row, Section, faces_of
from bot.screens.pictures.words import NO_LABEL, Label
from bot.screens.scene import Scene
from bot.screens.screen import Button
from cardcore.cards import Card, Cards, faces
from cardcore.gin.melds import Layout, best_layout
from cardcore.gin.order import Order, arranged
from cardcore.gin.view import GinView, Rules

MELDS = "melds"
HEADING = "Your hand:"
PREFERENCES = {f"gin-order-{Rules.GIN128}": tuple(Order), f"gin-order-{Rules.STANDARD}": (MELDS, *Order)}
_ORDER_NAMES = {
    MELDS: "into melds",
    Order.SUIT: "by suit",
    Order.ACES_LOW: "aces low",
    Order.ACES_HIGH: "aces high",
}

GinScene = Scene[Setup, Score, GinView]


@dataclass(frozen=True)
class Sorted:
    cards: Cards
    panel: Panel
    """Always a label and two lines of cards."""


def _order(scene: GinScene) -> str:
    name = f"gin-order-{scene.view.rules}"
    return scene.preferences.get(name, PREFERENCES[name][0])


def resort(scene: GinScene) -> Button:
    name = f"gin-order-{scene.view.rules}"
    orders = PREFERENCES[name]
    following = orders[(orders.index(_order(scene)) + 1) % len(orders)]
    return Button(f"Sort {_ORDER_NAMES[following]}", "prefer", f"{name}={following}")


def in_order(scene: GinScene, hand: Cards) -> Cards:
    return arranged(hand, Order.SUIT if _order(scene) == MELDS else Order(_order(scene)))


def sets_row(sets: Sequence[Cards], label: Label = NO_LABEL) -> Row:
    return Row(tuple(tuple(map(Face, cards)) for cards in sets), label)


def _own_row(view: GinView, groups: Sequence[Cards]) -> Row:
    shown = tuple(faces_of(cards, [view.drawn] if view.drawn else []) for cards in groups)
    return Row(shown, marked_as="just taken" if view.drawn and view.history[-1].took else "just drawn")


def _written(cards: Cards, drawn: Card | None, ranks_only: bool = False) -> str:
    words = [card.rank.face if ranks_only else card.face for card in cards]
    line = " ".join(f"[{word}]" if card is drawn else word for card, word in zip(cards, words, strict=True))
    return f"**{line}**"


def in_fours(cards: Cards, drawn: Card | None = None) -> list[str]:
    """Short lines: on a phone a long one breaks between a rank and its suit."""
    return [_written(cards[start : start + 4], drawn) for start in range(0, len(cards), 4)]


def _section(view: GinView, lines: Sequence[Sequence[Cards]], text: Sequence[str], label: str) -> Section:
    deadwood = Label(f"Deadwood {best_layout(view.hand).points}" if view.rules is Rules.STANDARD else "")
    return Section((Banner(Label(label), deadwood), *(_own_row(view, line) for line in lines)), (HEADING, *text))


def _melded(view: GinView) -> Sorted:
    layout, drawn = best_layout(view.hand), view.drawn
    text = (
        *(f"Meld: {_written(meld, drawn)}" for meld in layout.melds),
        f"Deadwood {layout.points}" + (":" if layout.deadwood else ""),
        *in_fours(layout.deadwood, drawn),
    )
    cards = (*(card for meld in layout.melds for card in meld), *layout.deadwood)
    if layout.melds:
        return Sorted(cards, _section(view, (layout.melds, [layout.deadwood]), text, "Your melds, then the rest"))
    return Sorted(cards, _section(view, ([cards[:6]], [cards[6:]]), text, "Your hand: no meld yet"))


def own_hand(scene: GinScene, view: GinView) -> Sorted:
    if _order(scene) == MELDS:
        return _melded(view)
    hand, by_suit = in_order(scene, view.hand), _order(scene) == Order.SUIT
    groups = [tuple(cards) for _, cards in groupby(hand, lambda card: card.suit if by_suit else card.rank)]
    suits = [f"{cards[0].suit.symbol} {_written(cards, view.drawn, ranks_only=True)}" for cards in groups]
    deadwood = [f"Deadwood {best_layout(hand).points}"] if view.rules is Rules.STANDARD else []
    # The lines break between groups, as near the middle as can be.
    middle = min(accumulate(map(len, groups)), key=lambda size: abs(2 * size - len(hand)))
    text = (*(suits if by_suit else in_fours(hand, view.drawn)), *deadwood)
    return Sorted(hand, _section(view, ([hand[:middle]], [hand[middle:]]), text, "Your hand"))


def laid_down(name: Name, layout: Layout) -> Section:
    text = (
        f"**{name.short}**, deadwood **{layout.points}**" + (f": {faces(layout.deadwood)}" if layout.deadwood else ""),
        *(f"Meld: {faces(meld)}" for meld in layout.melds),
        f"Laid off: {faces(layout.laid_off)}" if layout.laid_off else "",
    )
    laid_off = tuple(Face(card, marked=True) for card in layout.laid_off)
    deadwood = tuple(Face(card, dimmed=True) for card in layout.deadwood)
    label = Label(name, f": deadwood {layout.points}" + (", after laying off" if laid_off else ""))
    return Section(
        (Row((*sets_row(layout.melds).groups, laid_off, deadwood), label, marked_as="laid off", dimmed_as="deadwood"),),
        text,
    )
