"""Writing Portable Bridge Notation 2.1."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce

from cardcore.bridge.auction import Auction
from cardcore.bridge.board import SEATS
from cardcore.bridge.contract import TRICKS
from cardcore.bridge.latin import in_latin_1
from cardcore.bridge.record import Record
from cardcore.bridge.scoring import score_ns
from cardcore.bridge.transcript import opening
from cardcore.bridge.writing import holdings, letter, names, suit_first
from cardcore.cards import DECK
from cardcore.tricks import Tricks

_HEADER = "% PBN 2.1\n%Content-type: text/x-pbn; charset=UTF-8\n"
_EXPORT_HEADER = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=ISO-8859-1\n"


def write_pbn(records: Iterable[Record]) -> str:
    """To be saved as UTF-8. Text does not settle its bytes or line ends, so it does not claim export format."""
    return _HEADER + _games(records)


def export_pbn(records: Iterable[Record]) -> bytes:
    """A file in export format: Latin-1, with CRLF line ends."""
    return (_EXPORT_HEADER + _games(map(_exportable, records))).replace("\n", "\r\n").encode("latin-1")


def _exportable(record: Record) -> Record:
    # Names change before they are cut and escaped: a stand-in can be longer, or a quotation mark.
    record = replace(record, names=tuple(map(in_latin_1, record.names)))
    if not (result := record.result):
        return record
    # A result must fit the play. The standard's mark for an agreed one that does not, ^, stops endplay.
    play = reduce(Tricks.after, record.play, opening(result.contract, result.declarer))
    left = {True: result.tricks, False: TRICKS - result.tricks}
    for done, winner in enumerate(play.winners):
        left[winner % 2 == result.declarer % 2] -= 1
        if min(left.values()) < 0:
            return replace(record, play=record.play[: done * 4])
    return record


def _games(records: Iterable[Record]) -> str:
    return "".join("\n".join(_lines(record)) + "\n\n" for record in records)


def _tag(name: str, value: object) -> str:
    # Simple readers end a value at `"]`, escaped or not, and a leading # would copy the board before.
    text = str(value).replace("\\", "\\\\").replace('"', '\\"').replace('"]', '" ]')
    return f'[{name} "{" " * text.startswith("#")}{text}"]'


def _lines(record: Record) -> Iterator[str]:
    board, players = record.board, names(record)
    hands = (".".join(holdings(board.hands[(board.dealer + step) % 4]).values()) for step in range(4))
    # The standard has "?" for what is unknown, and "" for what does not apply, as to a board that is only dealt.
    unknown = "?" if record.calls or record.contract or record.passed_out else ""
    unplayed = "" if record.passed_out else unknown
    tags = {  # the fifteen that the standard asks for, in its order
        **dict.fromkeys(("Event", "Site", "Date"), unknown),
        "Board": board.number,
        **{SEATS[seat]: players[seat] or unknown for seat in (3, 0, 1, 2)},
        "Dealer": letter(board.dealer),
        "Vulnerable": board.vulnerable,
        "Deal": f"{letter(board.dealer)}:{' '.join(hands)}",
        "Scoring": unknown,
        "Declarer": unplayed if record.declarer is None else letter(record.declarer),
        "Contract": "Pass" if record.passed_out else record.contract or unknown,
        "Result": unplayed if record.tricks is None else record.tricks,
    }
    yield from (_tag(name, value) for name, value in tags.items())
    if record.result:
        yield _tag("Score", f"NS {score_ns(record.result, board.vulnerable)}")
    if record.calls:
        yield _tag("Auction", letter(board.dealer))
        yield from (" ".join(record.calls[at : at + 4]) for at in range(0, len(record.calls), 4))
        if not Auction(board.dealer, record.calls).over:
            yield "*"
    if record.play and record.contract and record.declarer is not None:
        start = opening(record.contract, record.declarer)
        yield _tag("Play", letter(start.turn))
        play = reduce(Tricks.after, record.play, start)
        for trick in (*play.done, play.current):
            # Each player keeps one column, whoever leads.
            if cards := {seat: suit_first(card) for seat, card in play.plays(trick)}:
                yield " ".join(cards.get((start.turn + step) % 4, "-") for step in range(4))
        if len(record.play) < len(DECK):
            yield "*"
