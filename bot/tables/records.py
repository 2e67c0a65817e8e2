"""Each person's record, worked out from a sheet."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from bot.tables.book import score_after
from bot.tables.deal import Row
from bot.tables.kind import Facts, Kind
from bot.tables.players import Player
from bot.tables.types import R, S


def _own_account(player: Player) -> int | None:
    return None if player.guest else player.account


def facts_by_account(kind: Kind[R, S, Any], rows: Sequence[Row[R, Any]]) -> dict[int, list[Facts]]:
    """A hand counts for whoever played it to its end. A game counts for all who played in it, by their last seat."""
    scoring, found, seats = kind.scoring, defaultdict[int, list[Facts]](list), dict[int, int]()
    for row in rows:
        if row.struck or not scoring.is_scored(row.line):
            continue
        for holder in row.earlier_players:
            if account := _own_account(holder.player):
                seats[account] = holder.seat
        for seat, player in enumerate(row.players):
            if account := _own_account(player):
                seats[account] = seat
                if facts := scoring.facts(row, seat):
                    found[account].append(facts)
    if seats:
        score = score_after(kind, rows[0].rules, rows)
        if (winners := scoring.winners(rows[-1].rules, score)) and scoring.game_counts(score):
            for account, seat in seats.items():
                last = found[account].pop() if found[account] else {}
                found[account].append({**last, "won_game": seat in winners})
    return found
