"""Meld in typed cards, and meld in words: the same in Discord and in the terminal."""

from cardcore.cards import Cards, Suit, faces
from cardcore.game import Refusal
from cardcore.pinochle.meld import Meld, check_held, count_meld
from cardcore.pinochle.rules import Rules


def counted(cards: Cards, trump: Suit | None, rules: Rules) -> Meld:
    """The meld in a hand or a part of one. Refuses cards that no hand could hold."""
    if not cards:
        raise Refusal("There are no cards to count. Write them like this: AH 10H KH QH JH.")
    check_held(cards, rules.variant)
    return count_meld(cards, trump, rules)


def meld_lines(meld: Meld, rules: Rules) -> list[str]:
    """An item a line, so none when there is no meld."""
    return [
        f"{item.name.capitalize()}: {faces(item.cards)} \N{EN DASH} {item.points * rules.scale}" for item in meld.items
    ]
