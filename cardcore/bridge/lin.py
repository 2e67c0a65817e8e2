"""Writing Bridge Base Online's forms: LIN, and links to its handviewer."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from urllib.parse import quote, urlencode

from cardcore.bridge.auction import DOUBLE, PASS, REDOUBLE, Auction, Call
from cardcore.bridge.board import Vulnerable
from cardcore.bridge.contract import Contract
from cardcore.bridge.record import Record
from cardcore.bridge.writing import holdings, letter, names, suit_first
from cardcore.cards import DECK, Cards
from cardcore.game import Seat

HANDVIEWER = "https://www.bridgebase.com/tools/handviewer.html"
FROM_SOUTH = (2, 3, 0, 1)
"""The order of LIN's hands, names and dealer numbers."""
DOUBLING_NOTES = ("", "The contract is doubled", "The contract is redoubled")
"""Links are read back by these words, so they must not change."""

_VULNERABLE = {Vulnerable.NONE: "o", Vulnerable.NS: "n", Vulnerable.EW: "e", Vulnerable.ALL: "b"}
_NOT_IN_NAMES = "|,<>"  # LIN has no escapes, and its viewers are web pages


def write_lin(records: Iterable[Record]) -> str:
    """A board a line."""
    return "".join("".join(f"{key}|{value}|" for key, value in _pairs(record)) + "\n" for record in records)


def _pairs(record: Record) -> Iterator[tuple[str, object]]:
    board, players = record.board, names(record, _NOT_IN_NAMES)
    listed = ",".join(players[seat] for seat in FROM_SOUTH)
    yield "pn", listed + " " * listed.endswith("pn")  # some readers start a board at any "pn|"
    yield "st", ""
    yield "md", f"{FROM_SOUTH.index(board.dealer) + 1}{','.join(_hand(board.hands[seat]) for seat in FROM_SOUTH)}"
    yield from (("rh", ""), ("ah", f"Board {board.number}"), ("sv", _VULNERABLE[board.vulnerable]))
    bid_out = Auction(board.dealer, record.calls).over
    # LIN has no field for a contract. Its list of results can hold one, without making up an auction.
    if not bid_out and record.passed_out:
        yield "rs", "PASS"
    elif not bid_out and record.contract and record.declarer is not None:
        made = record.result.face.split()[-1] if record.result else ""
        yield "rs", _contract(record.contract, record.declarer) + made
    yield from (("mb", _call(call)) for call in record.calls)
    yield "pg", ""
    # endplay fails on a file that stops in mid-trick with no claim, but passes over keys in capitals.
    settled = len(record.play) - (len(record.play) % 4 if record.tricks is None else 0)
    for count, card in enumerate(record.play, 1):
        yield "pc" if count <= settled else "PC", suit_first(card)
        if count % 4 == 0:
            yield "pg", ""
    if bid_out and _claimed(record):
        yield "mc", record.tricks


def _hand(hand: Cards) -> str:
    return "".join(suit + ranks for suit, ranks in holdings(hand).items())


def _call(call: Call) -> str:
    return {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}.get(call, call[:2])


def _contract(contract: Contract, declarer: Seat) -> str:
    return f"{contract.level}{contract.strain[0]}{letter(declarer)}{'x' * contract.doubled}"


def _claimed(record: Record) -> bool:
    return record.tricks is not None and len(record.play) < len(DECK)


def handviewer_link(record: Record, longest: int | None = None) -> str:
    """Drops names, then play, then auction to fit `longest`. The deal alone takes under 160 characters.

    The link has a field for each part: a played board then fits a Discord button, as it never would after `lin=`.
    """
    board = record.board
    deal = {letter(seat).lower(): _hand(hand) for seat, hand in enumerate(board.hands)}
    deal |= {"d": letter(board.dealer).lower(), "v": _VULNERABLE[board.vulnerable], "b": str(board.number)}
    named = {f"{letter(seat).lower()}n": name for seat, name in enumerate(names(record, _NOT_IN_NAMES))}
    played, unplayed = _moves(record), _moves(replace(record, play=(), tricks=None))
    for more in (played | named, played, unplayed, {}):
        fields = {key: value for key, value in (deal | more).items() if value}
        link = f"{HANDVIEWER}?{urlencode(fields, quote_via=quote)}"
        if longest is None or len(link) <= longest:
            break
    return link


def _moves(record: Record) -> dict[str, str]:
    """The auction comes last, because readers cut the words and braces that end a pasted link."""
    play, note = list(map(suit_first, record.play)), ""
    if Auction(record.board.dealer, record.calls).over or not record.contract or record.declarer is None:
        auction = "".join(map(_call, (PASS,) * 4 if record.passed_out else record.calls))
    else:
        # The viewer takes exactly a level, a strain and a seat here, so a double goes into a note.
        auction = f"-{_call(str(record.contract))}{letter(record.declarer)}"
        note = DOUBLING_NOTES[record.contract.doubled]
    if note and play:
        # With an introduction, the viewer tries the lead before it knows declarer, and then drops the play.
        play[0], note = f"{play[0]}{{{note}}}", ""
    return {"i": note, "p": "".join(play), "c": str(record.tricks) if _claimed(record) else "", "a": auction}
