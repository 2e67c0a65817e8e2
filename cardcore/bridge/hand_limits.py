"""What is asked of one hand in a practice deal, and how people write it: `S 15-17 bal; N 8+ points, 5+ hearts`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from cardcore.bridge.board import SEATS, SUITS
from cardcore.bridge.notation import SEAT_WORDS, SUIT_WORDS, any_of, cannot_read, plain
from cardcore.bridge.sampling import SHAPES, Shape, Wanted
from cardcore.game import Refusal, Unreadable


class Span(NamedTuple):
    least: int
    most: int

    def words(self, whole: "Span", noun: str) -> str:
        if self.least == self.most:
            amount = f"exactly {self.least}" if self.least else "no"
        elif self.most == whole.most:
            amount = f"at least {self.least}"
        else:
            amount = f"{self.least} to {self.most}" if self.least else f"at most {self.most}"
        return f"{amount} {noun[:-1] if amount.endswith(' 1') else noun}"


ANY_POINTS = Span(0, 37)
ANY_LENGTH = Span(0, 13)


class Balance(StrEnum):
    BALANCED = "balanced"
    SEMI_BALANCED = "semi-balanced"
    UNBALANCED = "unbalanced"

    def includes(self, shape: Shape) -> bool:
        if self is Balance.SEMI_BALANCED:
            return min(shape) >= 2 and max(shape) <= 6
        return (min(shape) >= 2 and shape.count(2) <= 1) == (self is Balance.BALANCED)


@dataclass(frozen=True)
class HandLimits:
    points: Span = ANY_POINTS
    lengths: tuple[Span, ...] = (ANY_LENGTH,) * 4
    """Spades, hearts, diamonds and clubs."""
    balance: Balance | None = None

    def __str__(self) -> str:
        parts = [self.points.words(ANY_POINTS, "points")] if self.points != ANY_POINTS else []
        parts += [self.balance] if self.balance else []
        suits = zip(SUITS, self.lengths, strict=True)
        return ", ".join(parts + [span.words(ANY_LENGTH, suit.word) for suit, span in suits if span != ANY_LENGTH])

    @property
    def wanted(self) -> Wanted:
        shapes = (
            shape
            for shape in SHAPES
            if all(least <= length <= most for length, (least, most) in zip(shape, self.lengths, strict=True))
            and (not self.balance or self.balance.includes(shape))
        )
        return Wanted(tuple(shapes), *self.points)


def impossible(reason: str) -> Refusal:
    return Refusal(f"Those limits are impossible: {reason}.")


_ADVICE = "Write a seat and its limits, like: South 15 to 17 balanced; North 8+ points, 5+ hearts."
_END = r"(?![^\W\d])"
_NO_LIMIT = 999
_NAMED_LENGTHS = {"no": 0, "void": 0, "singleton": 1, "stiff": 1, "doubleton": 2}
_POINTS = r"high[ -]?card points?|hcps?(?: points?)?|points?|pts?|count"
_SUIT = rf"[♠♥♦♣]|(?:{any_of(SUIT_WORDS)}){_END}"
_UNIT = rf"(?:[ -]?cards?)?(?: ?(?:{_SUIT}|(?:{_POINTS}){_END}))?"
_OR_MORE = rf"(?:or (?:more|longer|better)|and (?:up|over|above)|plus|min(?:imum)?){_END}(?! ?\d| than| of)"
_OR_LESS = rf"(?:or (?:less|fewer|shorter|under)|and (?:under|below)|max(?:imum)?){_END}(?! ?\d| than| of)"
_TOKENS = {
    "pattern": r"\d+[-=]\d+[-=]\d+|\d{4}",
    "range": r"(?:between (\d+) and |(?:from )?(\d+) ?(?:-+|to|or|\.\.+|…|/) ?)(\d+)",
    "least": r"(?:at least|min(?:imum)?(?: of)?|no (?:less|fewer) than|>=|≥) ?(\d+)"
    rf"|(\d+)(?: ?\+|(?={_UNIT} ?{_OR_MORE}))",
    "most": r"(?:at most|max(?:imum)?(?: of)?|up to|no more than|<=|≤) ?(\d+)"
    rf"|(\d+)(?:-(?! ?card| ?point)|(?={_UNIT} ?{_OR_LESS}))",
    "over": r"(?:more than|over|above|>) ?(\d+)",
    "under": r"(?:(?:less|fewer) than|under|below|<) ?(\d+)",
    "exactly": rf"(?:exactly |= ?)?(\d+|(?:{any_of(_NAMED_LENGTHS)}){_END})",
    "balance": rf"(semi|un|not |non)?[ -]?bal(?:anced)?{_END}|flat{_END}",
    "points": rf"(?:{_POINTS}){_END}",
    "seat": rf"({any_of(SEAT_WORDS)})(?:'s)?{_END}",
    "suit": _SUIT,
    "break": rf"[,;.\n&|/]|(?:and|but|plus){_END}",
}
_PATTERNS = {kind: re.compile(pattern) for kind, pattern in _TOKENS.items()}
_FILLERS = "has|have|holds?|holding|with|gets?|give|is|an?|the|in|of|hand|cards?|suit"
_GAP = re.compile(rf"""(?:[ :()"“”`]|-(?!\d)|(?:{_FILLERS}){_END})*""")
_OPEN_END = re.compile(rf"{_OR_MORE}|{_OR_LESS}")


class _Token(NamedTuple):
    kind: str
    word: str
    span: Span = ANY_POINTS
    spaced: bool = True


def _tokens(text: str) -> Iterator[_Token]:
    at, open_ended = 0, False
    while (gap := _GAP.match(text, at)) and (at := gap.end()) < len(text):
        if open_ended and (ending := _OPEN_END.match(text, at)):  # its amount has already looked ahead to it
            at, open_ended = ending.end(), False
            continue
        found = next(((kind, part) for kind, each in _PATTERNS.items() if (part := each.match(text, at))), None)
        if not found:
            raise cannot_read(text, at, _ADVICE)
        kind, part = found
        if kind == "pattern":
            raise cannot_read(text, at, "Write each length with its suit, like: 5 spades, 4 hearts.")
        words = [word for word in part.groups() if word]
        if kind in ("range", "least", "most", "over", "under", "exactly"):
            numbers = sorted(_NAMED_LENGTHS[word] if word in _NAMED_LENGTHS else int(word) for word in words)
            low, high = numbers[0], numbers[-1]
            ends = {"least": (low, _NO_LIMIT), "over": (low + 1, _NO_LIMIT), "most": (0, low), "under": (0, low - 1)}
            open_ended = kind in ("least", "most")
            yield _Token("amount", part[0], Span(*ends.get(kind, (low, high))))
        else:
            yield _Token(kind, words[0] if words else part[0], spaced=text[at - 1 : at] == " ")
        at = part.end()


def _south_or_spades(tokens: list[_Token]) -> Iterator[_Token]:
    """An S is spades only where it follows a possible length."""
    edge, south_named = _Token("break", ""), False
    for before, token, after in zip([edge, *tokens], tokens, [*tokens[1:], edge], strict=False):
        if token.word == "s" and before.kind == "amount" and before.span.least <= ANY_LENGTH.most:
            if token.spaced and not south_named and after.kind in ("amount", "balance"):
                raise Unreadable(f'In "{before.word} S", the S could be South or spades. Write the word in full.')
            token = token._replace(kind="suit")
        south_named |= token.kind == "seat" and token.word.startswith("s")
        yield token


def _narrowed(hand: HandLimits, seat: str, amount: _Token, unit: _Token | None) -> HandLimits:
    if not unit and amount.word in _NAMED_LENGTHS:
        raise Unreadable(f'Say which suit "{amount.word}" is about, like: {amount.word} spades.')
    suit = SUIT_WORDS.get(unit.word) if unit else None
    old, whole = (hand.lengths[SUITS.index(suit)], ANY_LENGTH) if suit else (hand.points, ANY_POINTS)
    noun = suit.word if suit else "points"
    if amount.span.least > whole.most or amount.span.most < 0:
        raise impossible(f"a hand has 0 to {whole.most} {noun}")
    new = Span(max(old.least, amount.span.least), min(old.most, amount.span.most))
    if new.least > new.most:
        asked = Span(amount.span.least, min(amount.span.most, whole.most))
        raise impossible(f"{seat} cannot have both {old.words(whole, noun)} and {asked.words(whole, noun)}")
    if not suit:
        return replace(hand, points=new)
    return replace(
        hand, lengths=tuple(new if each is suit else span for each, span in zip(SUITS, hand.lengths, strict=True))
    )


def _points_then_suit(tokens: list[_Token]) -> bool:
    """As in `10-12 spades 5+`, where the first amount is the less likely length."""
    if [token.kind for token in tokens[:3]] != ["amount", "suit", "amount"]:
        return False
    unit_follows = any(token.kind == "points" for token in tokens[3:4])
    return tokens[1].spaced and not unit_follows and tokens[0].span.least >= 10 and tokens[2].span.least < 8


def _read_hand(hand: HandLimits, seat: str, tokens: list[_Token]) -> HandLimits:
    """An amount goes with the suit or the word "points" beside it. Alone, it is points."""
    at = 0
    while ahead := tokens[at : at + 4]:
        first, second = ahead[0], ahead[1] if len(ahead) > 1 else _Token("break", "")
        used = 1
        if first.kind == "amount" and second.kind in ("points", "suit") and not _points_then_suit(ahead):
            hand, used = _narrowed(hand, seat, first, second), 2
        elif first.kind == "amount":
            hand = _narrowed(hand, seat, first, None)
        elif first.kind in ("points", "suit"):
            if second.kind != "amount":
                noun = SUIT_WORDS[first.word].word if first.kind == "suit" else "points"
                raise Unreadable(f"Say how many {noun} {seat} has. {_ADVICE}")
            hand, used = _narrowed(hand, seat, second, first), 2
        elif first.kind == "balance":
            balance = Balance.UNBALANCED if first.word.startswith(("un", "no")) else Balance.BALANCED
            balance = Balance.SEMI_BALANCED if first.word == "semi" else balance
            if hand.balance not in (None, balance):
                raise Unreadable(f"Choose one for {seat}: {hand.balance} or {balance}.")
            hand = replace(hand, balance=balance)
        at += used
    return hand


def read_hands(text: str) -> tuple[HandLimits, ...]:
    """For North, East, South and West. Each seat's name comes before its limits."""
    clauses: list[tuple[int, list[_Token]]] = []
    for token in _south_or_spades(list(_tokens(plain(text)))):
        if token.kind == "seat":
            clauses.append((SEAT_WORDS[token.word], []))
        elif clauses:
            clauses[-1][1].append(token)
        elif token.kind != "break":
            raise Unreadable(f"Start with the seat: North, East, South or West. {_ADVICE}")
    hands = [HandLimits()] * len(SEATS)
    for seat, tokens in clauses:
        if all(token.kind == "break" for token in tokens):
            raise Unreadable(f"{SEATS[seat]} is named with no limits of its own. {_ADVICE}")
        hands[seat] = _read_hand(hands[seat], SEATS[seat], tokens)
    if not any(map(str, hands)):
        raise Unreadable(f"That limits nothing. {_ADVICE}")
    return tuple(hands)
