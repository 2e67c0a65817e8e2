"""Hands as the trick-taking games show them: a line and a row of cards for each suit."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.screens.names import Name
from bot.screens.pictures.picture import Face, Panel, Row
from bot.screens.screen import ROW_WIDTH, Button, in_rows, unbroken
from cardcore.cards import Cards, Suit

Suits = Mapping[Suit, Cards]


def _ranks(cards: Cards) -> str:
    return " ".join(card.rank.face for card in cards) or "none"


def suit_lines(suits: Suits) -> list[str]:
    return [
        f"{suit.symbol} **{_ranks(cards)}**" + (f" – {len(cards)} card{'s' * (len(cards) > 1)}" if cards else "")
        for suit, cards in suits.items()
    ]


def own_hand(suits: Suits) -> list[str]:
    return ["Your hand:", *suit_lines(suits)]


def one_line(suits: Suits) -> str:
    return " ".join(unbroken(f"{suit.symbol} {_ranks(cards)}") for suit, cards in suits.items() if cards)


def plain_text(suits: Suits) -> str:
    return "\n".join(f"{suit.word.capitalize():9}({len(cards)})  {_ranks(cards)}" for suit, cards in suits.items())


def all_hands(names: Sequence[Name], hands: Sequence[Suits]) -> tuple[list[str], list[Panel]]:
    """Every hand face up, as text and as panels of a picture."""
    text = [f"**{name}**:\n{one_line(suits)}" for name, suits in zip(names, hands, strict=True)]
    panels: list[Panel] = [
        Row(tuple(tuple(map(Face, cards)) for cards in suits.values() if cards), name.label(), small=True)
        for name, suits in zip(names, hands, strict=True)
    ]
    return text, panels


def card_rows(buttons: Sequence[Button]) -> tuple[tuple[Button, ...], ...]:
    """A row for each suit, as in the picture. A long suit goes four across, which is what a phone fits."""
    suits = [tuple(row) for _, row in groupby(buttons, lambda button: button.suit)]
    return tuple(row for suit in suits for row in in_rows(suit, ROW_WIDTH if len(suit) <= ROW_WIDTH else 4))
