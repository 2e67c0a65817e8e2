"""The double-dummy solver, for a worker process only: endplay is large, not thread-safe, and exits on some errors."""

import os
from dataclasses import dataclass
from functools import cache

from cardcore.bridge.board import SUITS, Board, Vulnerable
from cardcore.bridge.contract import BOOK, Contract, Result, Strain
from cardcore.cards import ACE_HIGH, by_suit

MEGABYTES = 100
_STRAINS = (Strain.SPADES, Strain.HEARTS, Strain.DIAMONDS, Strain.CLUBS, Strain.NOTRUMP)  # in endplay's order


@dataclass(frozen=True)
class Analysis:
    tricks: tuple[dict[Strain, int], ...]
    """`tricks[seat][strain]`: what that declarer takes with best play on both sides."""
    par: int
    """North-South's score."""
    par_results: tuple[Result, ...]
    """The ways to reach par; none if the board should be passed out."""


@cache
def _set_up() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # endplay loads numpy, which would start a thread a core
    from endplay import _dds

    _dds._dll.SetResources(MEGABYTES, 1)  # one thread; endplay has no wrapper for this call


def solve(board: Board) -> Analysis:
    _set_up()
    from endplay.dds import calc_dd_table, par
    from endplay.types import Deal, Denom, Player, Vul

    hands = (by_suit(hand, ACE_HIGH, SUITS).values() for hand in board.hands)
    deal = " ".join(".".join("".join(card.rank for card in suit) for suit in hand) for hand in hands)
    table = calc_dd_table(Deal(f"N:{deal}"))
    tricks = tuple({strain: table[Denom(_STRAINS.index(strain)), player] for strain in Strain} for player in Player)
    vulnerable = {Vulnerable.NONE: Vul.none, Vulnerable.NS: Vul.ns, Vulnerable.EW: Vul.ew, Vulnerable.ALL: Vul.both}
    best = par(table, vulnerable[board.vulnerable], Player(board.dealer))
    results = tuple(
        Result(
            Contract(each.level, _STRAINS[each.denom], doubled=int(each.result < 0)),
            int(each.declarer),
            BOOK + each.level + each.result,
        )
        for each in (best if best.score else ())
    )
    return Analysis(tricks, best.score, results)
