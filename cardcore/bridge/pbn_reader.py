"""Reading Portable Bridge Notation 2.1, as the standard has it and as programs write it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from cardcore.bridge.auction import PASS, Auction
from cardcore.bridge.board import SEATS, SUITS, dealer_of, vulnerability
from cardcore.bridge.contract import TRICKS, Contract
from cardcore.bridge.memo import Memo
from cardcore.bridge.pbn_tags import OPEN_COMMENT, Tag, Tags, Word, games
from cardcore.bridge.transcript import (
    MOST_QUOTED,
    Reading,
    Transcript,
    call_in,
    card_in,
    misread,
    number_in,
    read_contract,
    read_each,
    read_holding,
    read_seat,
    read_tricks,
    read_vulnerable,
    whole_deal,
)
from cardcore.bridge.writing import letter
from cardcore.cards import DECK, Card, Cards
from cardcore.game import Seat, Unreadable

T = TypeVar("T")

_REMARK = re.compile(r"=[0-9]+=|\$[0-9]+|[!?]+|\^[A-Za-z]")
_ENDS = ("*", "+")
_SHARED = ("board", "dealer", "vulnerable", "deal")
_UNKNOWN = re.compile(r"-+|-[AKQJT2-9]|[SHDC]-", re.IGNORECASE)


def read_pbn(text: str) -> Reading:
    memo = Memo()
    return read_each(partial(_fill, tags, memo) for tags in _boards(text))


def _boards(text: str) -> Iterator[Tags]:
    """The games that are boards, not titles or totals. One without a deal takes that of its board's last game."""
    deals: dict[str, Tags] = {}
    for tags in games(text):
        given = {
            name for name in (*_SHARED, "auction", "contract") if name in tags and tags[name].value not in ("", "?")
        }
        label = (tags["board"].value or "") if "board" in given else ""
        if "deal" in given:
            shared: Tags = {name: tags[name] for name in _SHARED if name in given}
            deals[label] = deals[""] = shared
            yield tags
        elif given & {"board", "auction", "contract"}:
            yield tags | {name: tag for name, tag in deals.get(label, {}).items() if name not in given}


@dataclass
class _Game:
    tags: Tags
    transcript: Transcript
    memo: Memo

    def value(self, name: str) -> str:
        """Empty where unknown. Whatever goes wrong next is blamed on this tag's line."""
        if not (tag := self.tags.get(name)):
            return ""
        self.transcript.line = tag.line
        if tag.value is None:
            raise Unreadable(f"The {name.capitalize()} tag lacks a quotation mark or its closing bracket.")
        return "" if tag.value == "?" else tag.value

    def read(self, name: str, parse: Callable[[str], T]) -> T:
        return self.memo(parse, self.value(name))


def _words(section: Tag) -> Iterator[Word]:
    for word in section.words:
        if word.text in _ENDS:
            return
        if not _REMARK.fullmatch(word.text):
            yield word


def _fill(tags: Tags, memo: Memo, transcript: Transcript) -> None:
    game = _Game(tags, transcript, memo)
    transcript.line = max(tag.line for tag in tags.values())
    transcript.number = game.read("board", number_in) or transcript.number
    if OPEN_COMMENT in tags:
        transcript.line = tags[OPEN_COMMENT].line
        raise Unreadable("A comment opens with { and is never closed.")
    transcript.hands = game.read("deal", _deal)
    vulnerable = game.value("vulnerable")
    transcript.vulnerable = memo(read_vulnerable, vulnerable) if vulnerable else vulnerability(transcript.number)
    transcript.names = tuple(game.value(seat.lower()) for seat in SEATS)
    _auction(game)
    if transcript.auction.over:
        _check_declarer(game)
    else:
        _contract(game)
    _play(game)
    _result(game)


def _deal(value: str) -> tuple[Cards, ...]:
    if not value:
        raise Unreadable("There is no deal.")
    first, colon, rest = value.partition(":")
    listed = rest.split()
    if not colon or len(listed) > 4:
        raise Unreadable("A deal must be a seat, a colon and four hands.")
    hands: list[Cards] = [()] * 4
    for seat, hand in enumerate(listed, read_seat(first)):
        if hand.count(".") != 3 and hand != "-":
            raise Unreadable(f"{SEATS[seat % 4]}'s hand must be four suits with dots between them.")
        hands[seat % 4] = sum(map(read_holding, SUITS, hand.split(".")), ())
    return whole_deal(hands)


def _seat_unless_dashes(value: str) -> Seat | None:
    return read_seat(value) if value.strip("-") else None


def _auction(game: _Game) -> None:
    transcript = game.transcript
    stated = game.value("dealer")
    dealer = game.memo(read_seat, stated) if stated else dealer_of(transcript.number)
    transcript.auction = Auction(dealer)
    if "auction" not in game.tags:
        return
    first = game.read("auction", _seat_unless_dashes)
    called, why = game.memo(_called, game.tags["auction"], dealer, dealer if first is None else first, bool(stated))
    transcript.line = called.line
    if why:
        raise Unreadable(why)
    transcript.auction, transcript.passed_out = called.auction, called.passed_out
    transcript.contract, transcript.declarer = called.contract, called.declarer


def _called(section: Tag, dealer: Seat, column: Seat, dealer_stated: bool) -> tuple[Transcript, str]:
    """A transcript of the auction alone, and what is wrong at its line, if anything."""
    transcript = Transcript(0, section.line, auction=Auction(dealer))
    try:
        _make_calls(section, column, dealer_stated, transcript)
    except Unreadable as why:
        return transcript, str(why)
    return transcript, ""


def _make_calls(section: Tag, column: Seat, dealer_stated: bool, transcript: Transcript) -> None:
    for word in _words(section):
        transcript.line = word.line
        all_pass = word.text.upper() == "AP"
        if word.text == "-" and not transcript.auction.calls:  # a seat before the dealer
            column = (column + 1) % 4
            continue
        if not (call_in(word.text) or all_pass) and (word.text == "-" or word.apart or transcript.auction.over):
            return
        if not transcript.auction.calls:
            if dealer_stated and column != transcript.auction.dealer:
                raise Unreadable(f"{SEATS[column]} calls first, but {SEATS[transcript.auction.dealer]} is the dealer.")
            transcript.auction = Auction(column)
        if all_pass:
            transcript.all_pass()
        else:
            transcript.call(word.text)


def _named_declarer(value: str) -> Seat | None:
    named = value.strip("-")
    return read_seat(named) if named and not named.startswith("^") else None


def _has_a_card(section: Tag) -> bool:
    return any(card_in(word.text) for word in _words(section))


def _check_declarer(game: _Game) -> None:
    """Naming dummy is a common slip, and harmless unless the play follows it. Else calls are probably missing."""
    named, declarer = game.value("declarer"), game.transcript.declarer
    if declarer is None or (seat := game.memo(_named_declarer, named)) is None or seat == declarer:
        return
    led_to_dummy = game.read("play", str.upper) == letter((seat + 1) % 4)
    if seat % 2 != declarer % 2 or (led_to_dummy and game.memo(_has_a_card, game.tags["play"])):
        game.value("declarer")
        raise Unreadable(f"The file names {SEATS[seat]} as declarer, but its auction makes it {SEATS[declarer]}.")


def _stated_contract(value: str) -> tuple[Contract | None, bool]:
    """With whether the board was passed out."""
    contract = value.strip("-")
    if call_in(contract) == PASS or contract.upper() in ("AP", "ALL PASS", "PASSED", "PASSED OUT"):
        return None, True
    return read_contract(contract) if contract else None, False


def _stated_declarer(value: str) -> Seat | None:
    return read_seat(named) if (named := value.lstrip("^")) else None


def _contract(game: _Game) -> None:
    transcript = game.transcript
    transcript.contract, transcript.passed_out = game.read("contract", _stated_contract)
    if transcript.contract:
        transcript.declarer = game.read("declarer", _stated_declarer)


class _Cell(NamedTuple):
    """A word of the play section."""

    text: str
    line: int
    card: Card | None
    unknown: bool


def _cells(section: Tag) -> list[_Cell]:
    cells: list[_Cell] = []
    for word in _words(section):
        cell = _Cell(word.text[:MOST_QUOTED], word.line, card_in(word.text), bool(_UNKNOWN.fullmatch(word.text)))
        if len(cells) == len(DECK) or (word.apart and not cell.card and not cell.unknown):
            break
        cells.append(cell)
    return cells


def _play(game: _Game) -> None:
    """A row is a trick, and each player keeps a column. The play is kept as far as the first unknown card."""
    transcript, first = game.transcript, game.value("play")
    cells = game.memo(_cells, game.tags["play"]) if "play" in game.tags else []
    if all(cell.unknown for cell in cells):
        return
    column = game.memo(read_seat, first) if first else transcript.play.turn
    while row := cells[len(transcript.play.done) * 4 :][:4]:
        turn = transcript.play.turn
        # Some programs shuffle the columns, but the deal shows whose each card is.
        held = [cell for cell in row if cell.card in transcript.hands[turn]]
        in_column = [
            cell
            for cell in row[(turn - column) % 4 :][:1]
            if not cell.unknown and cell.card not in transcript.play.current.cards
        ]
        if not (choices := held if len(held) == 1 else in_column or held):
            if len(row) == 4 and not any(cell.unknown for cell in row):
                raise Unreadable(f"The trick has no card of {SEATS[turn]}'s.")
            return
        transcript.line = choices[0].line
        transcript.play_card(choices[0].text)


def _stated_result(value: str) -> tuple[bool, str | None, int] | None:
    """Whether the players agreed on it, the side that it counts for if one is named, and the tricks."""
    result = value.upper()
    if not result.strip("-"):
        return None
    if not (found := re.fullmatch(r"(\^?) ?(?:(NS|EW) ?)?([0-9]+)(?: (?:NS|EW) ?[0-9]+)?", " ".join(result.split()))):
        raise misread(result, "a number of tricks")
    return bool(found[1]), found[2], read_tricks(found[3])


def _result(game: _Game) -> None:
    transcript, value = game.transcript, game.value("result")
    if transcript.contract is None or transcript.declarer is None or not (result := game.memo(_stated_result, value)):
        return
    agreed, side, tricks = result
    if side and (side == "EW") != transcript.declarer % 2:
        tricks = TRICKS - tricks
    if agreed:  # it stands even if the cards do not bear it out
        transcript.tricks = tricks
    else:
        transcript.claim(tricks)
