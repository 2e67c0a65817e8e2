"""Writing Portable Bridge Notation 2.1."""

from collections.abc import Iterable, Iterator
from functools import reduce

from cardcore.bridge.auction import Auction
from cardcore.bridge.board import SEATS
from cardcore.bridge.record import Record
from cardcore.bridge.scoring import score_ns
from cardcore.bridge.transcript import opening
from cardcore.bridge.writing import holdings, letter, names, suit_first
from cardcore.cards import DECK
from cardcore.tricks import Tricks

_HEADER = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"


def write_pbn(records: Iterable[Record]) -> str:
    """To be saved as UTF-8."""
    return _HEADER + "".join("\n".join(_lines(record)) + "\n\n" for record in records)


def _tag(name: str, value: object) -> str:
    # Simple readers end a value at `"]`, escaped or not, and a leading # would copy the board before.
    text = str(value).replace("\\", "\\\\").replace('"', '\\"').replace('"]', '" ]')
    return f'[{name} "{" " * text.startswith("#")}{text}"]'


def _lines(record: Record) -> Iterator[str]:
    board, players = record.board, names(record)
    hands = (".".join(holdings(board.hands[(board.dealer + step) % 4]).values()) for step in range(4))
    tags = {  # the fifteen that the standard asks for, in its order
        **dict.fromkeys(("Event", "Site", "Date"), ""),
        "Board": board.number,
        **{SEATS[seat]: players[seat] for seat in (3, 0, 1, 2)},
        "Dealer": letter(board.dealer),
        "Vulnerable": board.vulnerable,
        "Deal": f"{letter(board.dealer)}:{' '.join(hands)}",
        "Scoring": "",
        "Declarer": "" if record.declarer is None else letter(record.declarer),
        "Contract": "Pass" if record.passed_out else record.contract or "",
        "Result": "" if record.tricks is None else record.tricks,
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
