"""Cards as people write them: `10h`, `♠ A K Q`, `5, D`, `queen of spades`."""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from cardcore.cards import DECK, Card, Cards, Rank, Suit
from cardcore.game import Unreadable

MAX_CHARACTERS = 6000
_MAX_QUOTED = 20

_RANKS = {name: rank for rank in Rank for name in (rank.lower(), rank.face.lower(), rank.word)}
_RANKS |= {"1": Rank.ACE, "deuce": Rank.TWO}
_SUITS = {name: suit for suit in Suit for name in (suit.lower(), suit.symbol, suit.word, suit.word[:-1])}
_PLAIN = {rank + card.suit: card for card in DECK for rank in (card.rank, card.rank.face)}

SIGNS = str.maketrans(
    dict(zip("♧♢♡❤♤", "♣♦♥♥♠", strict=True))
    | {"🔟": "10", "\ufe0e": "", "\ufe0f": "", "\u20e3": ""}  # the last three only style the sign before them
    | {chr(0xFEE0 + code): chr(code) for code in range(ord("!"), ord("~") + 1)}  # full-width letters and signs
    | dict.fromkeys("‐‑‒–—−", "-")
    | {
        chr(0x1F0A0 + 16 * row + card.rank.low + (card.rank.low > 11)): f" {card} "  # Unicode has a knight at 12
        for row, suit in enumerate("SHDC")
        for card in DECK
        if card.suit == suit
    }
)
_SUIT_NAME = "(club|diamond|heart|spade)s?"
EMOJI = re.compile(rf"<a?:\w{{0,24}}?{_SUIT_NAME}\w{{0,24}}:\d+>|:{_SUIT_NAME}(?:_suit)?:", re.IGNORECASE | re.ASCII)
_CLUTTER = re.compile(r"\(\d{1,2}(?: cards?)?\)|(?<=\d)\.0+\b")  # "Spades (3): A K 10", and a spreadsheet's 5.0
_WORD = re.compile(r"""[^\s,;:.|/&+*_`"'‘’“”„«»()\[\]{}·•、]+""")
_RANGE = re.compile(r"\d+[cdhs♣♦♥♠]?-\d+[cdhs♣♦♥♠]?", re.IGNORECASE)
# A 1 beside another digit is not an ace: 12 may mean the queen.
_NAMES = "|".join(sorted({*_RANKS, *_SUITS, "of"} - {"1"}, key=lambda name: (-len(name), name)))
_PIECE = re.compile(rf"{_NAMES}|(?<!\d)1(?!\d)")
_FILLERS = {"and", "the"}
_VOIDS = {"-", "none", "void"}

# Text is matched by its shape, a letter for each piece: Rank, Suit, Of, Void, or X for a word that is none of them.
_MORE_RANKS = "(?: R++(?!S| O))"  # a word of ranks that have no suit of their own
_GROUP = re.compile(
    "R(?: ?R)*+ ?O ?S"  # ace, king of spades
    "|R ?S"  # AS
    f"|S(?: V)*+(?:R++|{_MORE_RANKS}){_MORE_RANKS}*+"  # Spades: A K
    "|S V"  # Spades: none
    "|[ V]"
)
_ANY_CARD = re.compile(r"R ?S|S ?R|R O|O S")
_MISTYPED_CARD = re.compile(r"^(10|[2-9])[a-z?]$|[02-9][cdhs]|[♣♦♥♠]|([atjqk][cdhs]){2}")


class _Piece(NamedTuple):
    kind: str
    name: str
    word: str  # as typed, to quote


def read_cards(text: str) -> Cards:
    """The cards in the order written, repeats and all; none if the text is blank. Raises `Unreadable`."""
    words = _words(text)
    if all(word.upper() in _PLAIN for word in words):
        return tuple(_PLAIN[word.upper()] for word in words)
    pieces = list(_pieces(words))
    shape = "".join(piece.kind for piece in pieces)
    if "X" in shape:
        raise _not_a_card(pieces[shape.index("X")])
    found: list[Card] = []
    at = 0
    while at < len(shape):
        group = _GROUP.match(shape, at)
        if not group:
            raise _not_a_card(pieces[at])
        names = [piece.name for piece in pieces[at : group.end()]]
        suits = [_SUITS[name] for name in names if name in _SUITS]
        found += [Card(_RANKS[name] + suits[0]) for name in names if name in _RANKS]
        at = group.end()
    return tuple(found)


def read_suit(text: str) -> Suit:
    """One suit, as a letter, word, symbol or emoji. Raises `Unreadable`."""
    suits = {_SUITS.get(word.lower()) for word in _words(text)}
    if len(suits) == 1 and (suit := suits.pop()):
        return suit
    raise Unreadable(f"{quoted(text.strip())} is not a suit. Write clubs, diamonds, hearts or spades.")


def is_heading(text: str) -> bool:
    """Whether the text is ordinary words with no trace of a card, as a title is and a mistyped hand is not."""
    words = [word.lower() for word in _words(text) if word != "as"]
    if any({f"{letter}1", f"{letter}2"} <= set(words) for letter in "ch"):  # columns named C1, C2, ...
        words = [word for word in words if not re.fullmatch(r"[ch]\d+", word)]
    if not words or (words[0].isdigit() and words[0] in _RANKS) or any(map(_MISTYPED_CARD.search, words)):
        return False
    suits = [suit.word for suit in Suit]
    pieces = list(_pieces([next(iter(get_close_matches(word, suits, cutoff=0.75)), word) for word in words]))
    wordy = any(piece.kind == "X" and re.match(r"#*[^\W\d]{3}", piece.word) for piece in pieces)
    return wordy and not _ANY_CARD.search("".join(piece.kind for piece in pieces))


def _words(text: str) -> list[str]:
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(f"That is too long for a hand of cards: the most is {MAX_CHARACTERS:,} characters.")
    if not text.isascii():
        text = text.translate(SIGNS)
        text = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")  # invisible, and pasted unawares
    text = EMOJI.sub(lambda emoji: _SUITS[(emoji[1] or emoji[2]).lower()].symbol, text)
    return _WORD.findall(_CLUTTER.sub(" ", text))


def _pieces(words: list[str]) -> Iterator[_Piece]:
    for word in words:
        # 2-5 could be two cards or four, so it stays whole and is refused.
        parts = [word] if _RANGE.fullmatch(word) else re.findall(r"[^-]+", word) or ["-"]
        for part in parts:
            lower = part.lower()
            if lower in _FILLERS:
                continue
            names = _PIECE.findall(lower)
            if lower in _VOIDS:
                yield _Piece("V", "", part)
            elif "".join(names) != lower or lower == "data":  # a likely title, which spells three diamonds
                yield _Piece("X", "", part)
            else:
                for name in names:
                    yield _Piece("R" if name in _RANKS else "S" if name in _SUITS else "O", name, part)
            yield _Piece(" ", "", part)


def _not_a_card(piece: _Piece) -> Unreadable:
    word = quoted(piece.word)
    if piece.word.lower() in _RANKS:
        return Unreadable(f"{word} has no suit. Write a rank and a suit, like 10H or QS.")
    if piece.word.lower() in _SUITS:
        return Unreadable(f"{word} has no rank. Write a rank and a suit, like 10H or QS.")
    if _RANGE.fullmatch(piece.word):
        return Unreadable(f"{word} is not a card. Write each card, with spaces or commas between them.")
    if re.fullmatch(r"(10|\w)\?+", piece.word):
        return Unreadable(f"{word} has lost its suit. Write suits as C, D, H and S, or save the file as UTF-8.")
    return Unreadable(f"{word} is not a card. Write a rank and a suit, like 10H or QS.")


def quoted(text: str) -> str:
    shown = "".join(sign if sign.isprintable() else "\ufffd" for sign in text[:_MAX_QUOTED])
    return f'"{shown}..."' if len(text) > _MAX_QUOTED else f'"{shown}"'
