"""What a caller of the public API hands over, checked. Plain text such as `"TH"` stands for the value that it names."""

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from cardcore.cards import Card, Cards
from cardcore.game import Refusal, Unreadable
from cardcore.notation import quoted

Named = TypeVar("Named", bound=StrEnum)


def one_of(kind: type[Named], value: object, noun: str) -> Named:
    try:
        return kind(str(value))
    except ValueError:
        choices = 'a short form, like "TH"' if kind is Card else f"one of {', '.join(kind)}"
        raise Unreadable(f"{quoted(str(value))} is not {noun}. Give {choices}.") from None


def given_cards(cards: Iterable[Card]) -> Cards:
    if isinstance(cards, str):
        raise Unreadable("Give the cards one by one, not as text. read_cards turns text into cards.")
    return tuple(one_of(Card, card, "a card") for card in cards)


def whole_number(value: object, least: int, most: int, noun: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise Refusal(f"{noun} must be a whole number from {least:,} to {most:,}, not {quoted(repr(value))[1:-1]}.")
    return value
