"""What PBN, LIN and links write alike."""

import unicodedata
from functools import lru_cache

from cardcore.bridge.board import SEATS, SUITS
from cardcore.bridge.record import Record
from cardcore.cards import ACE_HIGH, Card, Cards, Suit, by_suit
from cardcore.game import Seat

LONGEST_NAME = 100


def letter(seat: Seat) -> str:
    return SEATS[seat][0]


def suit_first(card: Card) -> str:
    return card.suit + card.rank


def holdings(hand: Cards) -> dict[Suit, str]:
    return {suit: "".join(card.rank for card in held) for suit, held in by_suit(hand, ACE_HIGH, SUITS).items()}


def names(record: Record, without: str = "") -> tuple[str, ...]:
    """Four names, each one short line, with a space for any character that the format would obey."""
    return tuple(_tidy(name, without) for name in record.names or ("",) * 4)


@lru_cache(maxsize=16)  # every board of a file can inherit the same long names
def _tidy(name: str, without: str) -> str:
    kept = (" " if mark in without or unicodedata.category(mark) in ("Cc", "Cs") else mark for mark in name)
    return " ".join("".join(kept).split())[:LONGEST_NAME].strip()
