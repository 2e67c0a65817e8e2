"""Parts of a screen that both Pinochle tables use: the bid, the exchange of cards, and meld."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from bot.games.pinochle import results
from bot.games.pinochle.score import Score
from bot.screens.hands import Suits, card_rows
from bot.screens.pictures.picture import Panel, Picture, row
from bot.screens.scene import Scene
from bot.screens.screen import Button, Controls, Screen, Tone, lines, unbroken
from bot.screens.tricks import turn_line
from cardcore.cards import SUITS_SHOWN, Card, Cards, by_suit, faces, without
from cardcore.pinochle.bidding import Bid
from cardcore.pinochle.exchange import ExchangeView, give
from cardcore.pinochle.house import House
from cardcore.pinochle.meld import Meld, count_meld, marriages
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.scoring import MINIMUM, meld_that_counts, needed, short_of_meld
from cardcore.pinochle.variants import RANKS, Variant

MY_MELD = "meld"

PinochleScene = Scene[House, Score, Any]


def in_order(hand: Cards) -> Suits:
    return by_suit(hand, RANKS)


def flat(hand: Cards) -> Cards:
    return tuple(card for cards in in_order(hand).values() for card in cards)


def bid_line(scene: PinochleScene, bid: Bid) -> str:
    trump = f" Trump is {bid.trump.symbol}" if bid.trump else ""
    return f"{scene.names[bid.seat]} took the bid at **{bid.amount * scene.rules.rules.scale}**.{trump}"


def _items(meld: Meld, rules: Rules) -> str:
    return ", ".join(f"{item.name}\u00a0{item.points * rules.scale}" for item in meld.items) or "no meld"


def my_meld(hand: Cards, rules: Rules) -> list[str]:
    text = ["**Your meld**"]
    for suit in SUITS_SHOWN:
        meld = count_meld(hand, suit, rules)
        barred = " (no marriage, so you could not name it)" * (rules.marriage_needed and suit not in marriages(hand))
        text += [f"{suit.symbol} trump: **{meld.total * rules.scale}**{barred}", f"-# {_items(meld, rules)}"]
    return text


def meld_lines(scene: PinochleScene, melds: Sequence[Meld], totals: Sequence[int]) -> list[str]:
    """Item by item for the channel. A private screen has a hand to fit in as well."""
    rules = scene.rules.rules
    if scene.seat is not None:
        each = (unbroken(f"{name} **{total * rules.scale}**") for name, total in zip(scene.names, totals, strict=True))
        return [f"Meld: {' · '.join(each)}"]
    return [
        f"{name} melds **{total * rules.scale}**: " + (_items(meld, rules) if total == meld.total else "as corrected")
        for name, meld, total in zip(scene.names, melds, totals, strict=True)
    ]


def meld_panels(scene: PinochleScene, melds: Sequence[Meld]) -> tuple[Panel, ...]:
    scale = scene.rules.rules.scale
    return tuple(
        row(flat(meld.cards), name.label(after=f": {meld.total * scale}"), small=True)
        for name, meld in zip(scene.names, melds, strict=True)
    )


def all_meld(scene: PinochleScene, melds: Sequence[Meld]) -> Screen:
    rules = scene.rules.rules
    text = [
        f"{name}: **{meld.total * rules.scale}** {faces(flat(meld.cards))}\n-# {_items(meld, rules)}"
        for name, meld in zip(scene.names, melds, strict=True)
    ]
    return Screen(lines("**The meld**", text), Picture(meld_panels(scene, melds)))


def needs(scene: PinochleScene, bid: Bid, melds: Sequence[int]) -> list[str]:
    rules = scene.rules.rules
    bidders = results.side_name(rules.side(bid.seat), rules, scene.names)
    if short_of_meld(bid, melds, rules):
        return [f"{bidders} have under {MINIMUM * rules.scale} in meld."]
    counted = f"Meld that counts: {results.by_side(meld_that_counts(melds, rules), rules, scene.names)}"
    return [
        counted if rules.sides == 2 else "",
        f"To make the bid: **{needed(bid, melds, rules) * rules.scale}** in tricks.",
    ]


def picked(scene: PinochleScene, hand: Cards, exchange: ExchangeView | None) -> Cards:
    """The cards chosen so far. They live in the screen's page until the choice is confirmed."""
    if exchange is None or scene.seat is None or scene.seat != exchange.giver:
        return ()
    wanted = Counter(Card(word) for word in scene.page.split() if word in Card.__members__)
    return flat(tuple((wanted & Counter(hand)).elements()))[: exchange.count]


def _verb(scene: PinochleScene) -> str:
    return "bury" if scene.rules.variant is Variant.CUTTHROAT else "pass"


def exchange_lines(scene: PinochleScene, exchange: ExchangeView) -> list[str]:
    trumps = exchange.trumps_buried
    return [
        f"Your partner passed you {faces(flat(exchange.received))}" if exchange.received else "",
        f"You {'buried' if _verb(scene) == 'bury' else 'passed'} {faces(flat(exchange.gave))}" if exchange.gave else "",
        f"Trumps buried: **{trumps}**" if trumps else "",
    ]


def exchange_prompt(scene: PinochleScene, hand: Cards, exchange: ExchangeView | None) -> str:
    if exchange is None or exchange.giver is None:
        return ""
    chosen = picked(scene, hand, exchange)
    return lines(
        turn_line(scene, exchange.giver, f"{_verb(scene)} {exchange.count} cards"),
        f"Chosen, {len(chosen)} of {exchange.count}: {faces(chosen)}" if chosen else "",
    )


def exchange_buttons(scene: PinochleScene, hand: Cards, exchange: ExchangeView | None) -> tuple[Controls, ...]:
    if exchange is None or scene.seat is None or scene.seat != exchange.giver:
        return ()
    chosen = picked(scene, hand, exchange)
    again: tuple[Button, ...] = (scene.turn_to("Choose again", ""),) if chosen else ()
    if len(chosen) == exchange.count:
        return ((scene.move(f"{_verb(scene).capitalize()} these {exchange.count}", give(chosen), Tone.GO), *again),)
    left = dict.fromkeys(flat(without(hand, chosen)))
    cards = [scene.turn_to(card.rank.face, " ".join((*chosen, card)), suit=card.suit) for card in left]
    return (*card_rows(cards), again) if again else card_rows(cards)
