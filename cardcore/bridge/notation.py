"""Results as people type them: `4SX-2`, `3nt +1`, `4 spades doubled down 2`."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from cardcore.bridge.board import SEATS
from cardcore.bridge.contract import BOOK, TRICKS, Contract, Strain
from cardcore.cards import Suit
from cardcore.game import Refusal, Seat, Unreadable
from cardcore.notation import EMOJI, SIGNS, quoted

MAX_CHARACTERS = 600

SEAT_WORDS = {word.lower(): seat for seat, name in enumerate(SEATS) for word in (name, name[0])}
SUIT_WORDS = {word: suit for suit in Suit for word in (suit.word, suit.word[:-1], suit.symbol, suit.lower())}
_NUMBER_WORDS = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen"


def any_of(words: Iterable[str]) -> str:
    return "|".join(sorted(words, key=lambda word: (-len(word), word)))


def plain(text: str) -> str:
    """In lower case, with one form of each sign, numbers as digits, and single spaces within a line."""
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(f"That is too long: the most is {MAX_CHARACTERS} characters.")
    text = "".join(sign for sign in text.translate(SIGNS) if unicodedata.category(sign) != "Cf")
    text = EMOJI.sub(lambda emoji: SUIT_WORDS[(emoji[1] or emoji[2]).lower()].symbol, text).lower()
    text = text.translate(str.maketrans("×✖➕➖’", "xx+-'"))
    text = re.sub(rf"\b({_NUMBER_WORDS})\b", lambda word: str(_NUMBER_WORDS.split("|").index(word[0])), text)
    return re.sub(r"[^\S\n]+", " ", text).strip()


def cannot_read(text: str, at: int, advice: str) -> Unreadable:
    """Names the whole word in which reading stopped."""
    word = next(word[0] for word in re.finditer(r"[^\s,;]+|[,;]|\Z", text) if word.end() > at or not word[0])
    return Unreadable(f"I cannot read {quoted(word)}. {advice}")


@dataclass(frozen=True)
class TypedResult:
    contract: Contract | None
    """None if the board was passed out."""
    tricks: int = 0
    """Taken by declarer's side."""
    declarer: Seat | None = None
    vulnerable: bool | None = None
    """Whether declarer's side was."""


_ADVICE = "Write the contract and how it went, like 4S +1, 3NT made or 4HX down 2."
_SEAT = any_of(SEAT_WORDS)
_VUL = r"vul(?:n(?:erable)?)?"
_PASSED_OUT = re.compile(
    rf"(?:(?:all |4 )?pass(?:ed|es)?(?:[ -]?(?:out|in))?|ap|thrown in)(?:[ ,]+(?:(?:not|non)[ -]?)?{_VUL})?"
)
_AFTER_STRAIN = r"(?=[nsewx]{0,3}(?![a-z])|by|down|plus|minus|made|making|(?:re)?d(?:bl|oubl)|vul)"
_CONTRACT = re.compile(
    rf"(?<!\d)(?P<level>\d++)[ -]?(?P<strain>no?[ -]?trumps?|nt|no?(?![ -]?trump)|{any_of(SUIT_WORDS)})" + _AFTER_STRAIN
)
_GAP = re.compile(r"""(?:[\s,;:.!/()"'`]|(?:and|with|in|it|was|went|for|bid|plays|played)\b|-(?= (?!\d)))*""")
_PARTS = {
    "overtricks": r"(?:(?:made|making)[ ,]*(?:with )?)?"
    r"(?:(?:\+|plus|up) ?(\d+)(?: ?over ?tricks?)?|(\d+|an) ?(?:over ?tricks?|over|up\b))",
    "undertricks": r"(?:-|minus|down|off|set)(?: by)? ?(\d+)(?: ?(?:under ?)?tricks?)?"
    r"|(\d+|an) ?(?:tricks? )?(?:under ?tricks?|under|down|off|light|short)",
    "tricks": r"(?:(?:made|making|makes|took|taking|won) ?)?(\d+) ?tricks?|(?:took|taking|won) ?(\d+)",
    "making": r"(?:made|making|makes) ?(\d+)",
    "made": r"(?:just )?(?:made|making|makes)(?: exactly)?|exactly|=",
    "not vulnerable": rf"(?:not?|non|un)[ -]?{_VUL}|nv\b",
    "vulnerable": rf"{_VUL}|v\b",
    "redoubled": r"(?:doubled,? (?:and )?)?re-?doubled?|re?dbld?|x ?x|\*\*",
    "undoubled": r"(?:un|not )doubled",
    "doubled": r"doubled?|dbld?|x|\*",
    "declarer": rf"(?:by ?|declarer:? ?)?({_SEAT})(?=x|\b|\d)",
}
_PATTERNS = {name: re.compile(pattern) for name, pattern in _PARTS.items()}
_DOUBLINGS = ("undoubled", "doubled", "redoubled")


def read_result(text: str) -> TypedResult:
    """A bare contract was just made. Raises `Unreadable`, or `Refusal` for a result that cannot happen."""
    text = plain(text)
    if _PASSED_OUT.fullmatch(text.strip(".!\"'` ")):
        return TypedResult(None)
    bid = _CONTRACT.search(text)
    if not bid:
        raise Unreadable(f"{quoted(text)} names no contract. {_ADVICE}" if text else _ADVICE)
    level, suit = int(bid["level"]), SUIT_WORDS.get(bid["strain"])
    said: dict[str, int] = {}
    for name, word in (*_parts(text, 0, bid.start()), *_parts(text, bid.end(), len(text))):
        topic, value = _meaning(name, word, level)
        if said.setdefault(topic, value) != value:
            raise Unreadable(f"That gives the {topic} in two ways that do not agree. {_ADVICE}")
    if not 1 <= level <= 7:
        raise Refusal("A contract is at a level from 1 to 7.")
    contract = Contract(level, Strain(suit) if suit else Strain.NOTRUMP, said.get("doubling", 0))
    tricks = said.get("result", contract.needed)
    needs = f"{contract.face} needs {contract.needed} tricks"
    if tricks > TRICKS:
        raise Refusal(f"There are only {TRICKS} tricks. {needs}, so the best result is {_best(contract)}.")
    if tricks < 0:
        raise Refusal(f"{needs}, so it can go down {contract.needed} at most.")
    if "made" in said and tricks < contract.needed:
        raise Refusal(f"{needs}, so it was not made with {tricks}.")
    vulnerable = bool(said["vulnerability"]) if "vulnerability" in said else None
    return TypedResult(contract, tricks, said.get("declarer"), vulnerable)


def _best(contract: Contract) -> str:
    return f"+{TRICKS - contract.needed}" if contract.needed < TRICKS else "just made"


def _parts(text: str, at: int, end: int) -> Iterable[tuple[str, str]]:
    while (gap := _GAP.match(text, at, end)) and (at := gap.end()) < end:
        found = next(((name, part) for name, each in _PATTERNS.items() if (part := each.match(text, at, end))), None)
        if not found:
            if re.match(r"down|off|[-+]", text[at:end]):
                raise Unreadable(f"Say by how many tricks. {_ADVICE}")
            raise cannot_read(text, at, _ADVICE)
        name, part = found
        yield name, next(filter(None, part.groups()), part[0])
        at = part.end()


def _meaning(name: str, word: str, level: int) -> tuple[str, int]:
    if name == "declarer":
        return name, SEAT_WORDS[word]
    if name in _DOUBLINGS:
        return "doubling", _DOUBLINGS.index(name)
    if name.endswith("vulnerable"):
        return "vulnerability", name == "vulnerable"
    if name == "made":
        return ("result", BOOK + level) if "=" in word or "just" in word or "exactly" in word else (name, True)
    number = 1 if word == "an" else int(word)
    if name == "making" and number < level:
        raise Unreadable(f'"Making {number}" is less than the {level} that was bid. Write +{number} or down {number}.')
    if name == "making" and number == 7 and level == 1:
        raise Unreadable('"Making 7" could be 7 tricks or all 13. Write "7 tricks" or "13 tricks".')
    if name == "making":  # counted over the book, as on a score slip, unless it is too many for that
        return "result", BOOK + number if number <= 7 else number
    return "result", {"overtricks": BOOK + level + number, "undertricks": BOOK + level - number}.get(name, number)
