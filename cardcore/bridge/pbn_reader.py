"""Reading Portable Bridge Notation 2.1, as the standard has it and as programs write it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from cardcore.bridge.auction import PASS, Auction
from cardcore.bridge.board import SEATS, SUITS, dealer_of, vulnerability
from cardcore.bridge.contract import TRICKS
from cardcore.bridge.pbn_tags import OPEN_COMMENT, Tags, Word, games
from cardcore.bridge.transcript import (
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
from cardcore.cards import DECK, Cards
from cardcore.game import Unreadable

_REMARK = re.compile(r"=[0-9]+=|\$[0-9]+|[!?]+|\^[A-Za-z]")
_ENDS = ("*", "+")
_UNKNOWN = re.compile(r"-+|-[AKQJT2-9]|[SHDC]-", re.IGNORECASE)


def read_pbn(text: str) -> Reading:
    return read_each(partial(_fill, tags) for tags in _boards(text))


def _boards(text: str) -> Iterator[Tags]:
    """The games that are boards, not titles or totals. One without a deal takes that of its board's last game."""
    deals: dict[str, Tags] = {}
    for tags in games(text):
        given = {name for name, tag in tags.items() if tag.value is None or tag.value.strip() not in ("", "?")}
        label = (tags["board"].value or "").strip() if "board" in given else ""
        if "deal" in given:
            shared: Tags = {name: tags[name] for name in ("board", "dealer", "vulnerable", "deal") if name in given}
            deals[label] = deals[""] = shared
            yield tags
        elif given & {"board", "auction", "contract"}:
            yield tags | {name: tag for name, tag in deals.get(label, {}).items() if name not in given}


@dataclass
class _Game:
    tags: Tags
    transcript: Transcript

    def value(self, name: str) -> str:
        """Empty where unknown. Whatever goes wrong next is blamed on this tag's line."""
        if not (tag := self.tags.get(name)):
            return ""
        self.transcript.line = tag.line
        if tag.value is None:
            raise Unreadable(f"The {name.capitalize()} tag lacks a quotation mark or its closing bracket.")
        return "" if tag.value.strip() == "?" else tag.value.strip()

    def words(self, name: str) -> Iterator[Word]:
        for word in self.tags[name].words if name in self.tags else ():
            if word.text in _ENDS:
                return
            if not _REMARK.fullmatch(word.text):
                self.transcript.line = word.line
                yield word


def _fill(tags: Tags, transcript: Transcript) -> None:
    game = _Game(tags, transcript)
    transcript.line = max(tag.line for tag in tags.values())
    transcript.number = number_in(game.value("board")) or transcript.number
    if OPEN_COMMENT in tags:
        transcript.line = tags[OPEN_COMMENT].line
        raise Unreadable("A comment opens with { and is never closed.")
    transcript.hands = _deal(game.value("deal"))
    vulnerable = game.value("vulnerable")
    transcript.vulnerable = read_vulnerable(vulnerable) if vulnerable else vulnerability(transcript.number)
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


def _auction(game: _Game) -> None:
    transcript = game.transcript
    dealer = game.value("dealer")
    transcript.auction = Auction(read_seat(dealer) if dealer else dealer_of(transcript.number))
    column = read_seat(first) if (first := game.value("auction")).strip("-") else transcript.auction.dealer
    for word in game.words("auction"):
        all_pass = word.text.upper() == "AP"
        if word.text == "-" and not transcript.auction.calls:  # a seat before the dealer
            column = (column + 1) % 4
            continue
        if not (call_in(word.text) or all_pass) and (word.text == "-" or word.apart or transcript.auction.over):
            return
        if not transcript.auction.calls:
            if dealer and column != transcript.auction.dealer:
                raise Unreadable(f"{SEATS[column]} calls first, but {SEATS[transcript.auction.dealer]} is the dealer.")
            transcript.auction = Auction(column)
        if all_pass:
            transcript.all_pass()
        else:
            transcript.call(word.text)


def _check_declarer(game: _Game) -> None:
    """Naming dummy is a common slip, and harmless unless the play follows it. Else calls are probably missing."""
    named, declarer = game.value("declarer").strip("-"), game.transcript.declarer
    if declarer is None or not named or named.startswith("^") or (seat := read_seat(named)) == declarer:
        return
    led_to_dummy = game.value("play").upper() == letter((seat + 1) % 4)
    if seat % 2 != declarer % 2 or (led_to_dummy and any(card_in(word.text) for word in game.words("play"))):
        game.value("declarer")
        raise Unreadable(f"The file names {SEATS[seat]} as declarer, but its auction makes it {SEATS[declarer]}.")


def _contract(game: _Game) -> None:
    contract = game.value("contract").strip("-")
    if call_in(contract) == PASS or contract.upper() in ("AP", "ALL PASS", "PASSED", "PASSED OUT"):
        game.transcript.passed_out = True
    elif contract:
        game.transcript.contract = read_contract(contract)
        if declarer := game.value("declarer").lstrip("^"):
            game.transcript.declarer = read_seat(declarer)


def _play(game: _Game) -> None:
    """A row is a trick, and each player keeps a column. The play is kept as far as the first unknown card."""
    transcript, first = game.transcript, game.value("play")
    words: list[Word] = []
    for word in game.words("play"):
        if len(words) == len(DECK) or (word.apart and not card_in(word.text) and not _UNKNOWN.fullmatch(word.text)):
            break
        words.append(word)
    if all(_UNKNOWN.fullmatch(word.text) for word in words):
        return
    game.value("play")
    column = read_seat(first) if first else transcript.play.turn
    while row := words[len(transcript.play.done) * 4 :][:4]:
        turn = transcript.play.turn
        # Some programs shuffle the columns, but the deal shows whose each card is.
        held = [word for word in row if card_in(word.text) in transcript.hands[turn]]
        in_column = [
            word
            for word in row[(turn - column) % 4 :][:1]
            if not _UNKNOWN.fullmatch(word.text) and card_in(word.text) not in transcript.play.current.cards
        ]
        if not (choices := held if len(held) == 1 else in_column or held):
            if len(row) == 4 and not any(_UNKNOWN.fullmatch(word.text) for word in row):
                raise Unreadable(f"The trick has no card of {SEATS[turn]}'s.")
            return
        transcript.line = choices[0].line
        transcript.play_card(choices[0].text)


def _result(game: _Game) -> None:
    transcript, result = game.transcript, game.value("result").upper()
    if not result.strip("-") or transcript.contract is None or transcript.declarer is None:
        return
    if not (found := re.fullmatch(r"(\^?) ?(?:(NS|EW) ?)?([0-9]+)(?: (?:NS|EW) ?[0-9]+)?", " ".join(result.split()))):
        raise misread(result, "a number of tricks")
    tricks = read_tricks(found[3])
    if found[2] and (found[2] == "EW") != transcript.declarer % 2:
        tricks = TRICKS - tricks
    if found[1]:  # the players agreed on a result that the cards do not bear out
        transcript.tricks = tricks
    else:
        transcript.claim(tricks)
