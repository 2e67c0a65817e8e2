"""Each person's record, worked out from a sheet."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from bot.tables.book import score_after
from bot.tables.deal import Row, SeatHolder
from bot.tables.kind import Facts, Kind
from bot.tables.types import R, S


def facts_by_account(kind: Kind[R, S, Any], rows: Sequence[Row[R, Any]]) -> dict[int, list[Facts]]:
    """A hand counts for whoever played it to its end. A game counts for all who played in it, by their last seat."""
    scoring, found, seats = kind.scoring, defaultdict[int, list[Facts]](list), dict[int, int]()
    for row in rows:
        if row.struck or not scoring.is_scored(row.line):
            continue
        finishers = [SeatHolder(seat, player) for seat, player in enumerate(row.players)]
        for holder in (*row.earlier_players, *finishers):
            if (account := holder.player.account) and not holder.player.guest:
                seats[account] = holder.seat
                if holder in finishers and (facts := scoring.facts(row, holder.seat)):
                    found[account].append(facts)
    if seats:
        score = score_after(kind, rows[0].rules, rows)
        if (winners := scoring.winners(rows[-1].rules, score)) and scoring.game_counts(score):
            for account, seat in seats.items():
                last = found[account].pop() if found[account] else {}
                found[account].append({**last, "won_game": seat in winners})
    return found
