"""Which sheet a group plays on when it sits down, and in which seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic

from bot.tables.book import Sheet, has_score, in_words, score_after
from bot.tables.context import CommandContext
from bot.tables.deal import Row
from bot.tables.partners import as_chosen
from bot.tables.players import Player, person_key
from bot.tables.table import Lobby, SheetOffer, Table
from bot.tables.types import R, S

MOST_PARKED = 2
"""How many earlier sheets a lobby offers. `/history` has the rest."""


@dataclass(frozen=True)
class Choice(Generic[R]):
    offer: SheetOffer
    seats: tuple[Player, ...]
    sheet: Sheet[R] | None = None
    """A parked sheet to go back to."""
    after: Row[R, Any] | None = None
    """For a new game, the group's last row."""


def same_seats(one: Sequence[Player | None], other: Sequence[Player | None]) -> bool:
    return [player and person_key(player) for player in one] == [player and person_key(player) for player in other]


def seated_as(earlier: Sequence[Player], players: Sequence[Player]) -> tuple[Player, ...] | None:
    """The players in those seats, if they are the same people. Anyone may replace someone whose data was erased."""
    left, seats = list(players), list[Player | None]()
    for old in earlier:
        seats.append(next((player for player in left if person_key(player) == person_key(old)), None))
        if (found := seats[-1]) is not None:
            left.remove(found)
        elif not old.gone:
            return None
    if len(earlier) != len(players) or not any(player and player.account for player in seats):
        return None
    return tuple(player or left.pop(0) for player in seats)


def _staying_put(earlier: Sequence[Player], players: Sequence[Player]) -> tuple[Player, ...]:
    """Those who were at the table keep their seats, and newcomers take the rest."""
    here = {person_key(player): player for player in players if player.account}
    seats = [here.get(person_key(old)) for old in earlier]
    newcomers = iter(player for player in players if player not in seats)
    return tuple(player or next(newcomers) for player in seats)


def _keeps_sides(table: Table[R, S], seats: Sequence[Player]) -> bool:
    """True if someone stays, and nobody who stays changes sides."""
    was = {person_key(player): seat for seat, player in enumerate(table.players) if player.account}
    moves = [(was[person_key(player)], seat) for seat, player in enumerate(seats) if person_key(player) in was]
    partner = table.kind.variants.partner
    return bool(moves) and all(new in (old, partner(table.rules, old)) for old, new in moves)


def _history(
    table: Table[R, S], lobby: Lobby[R], context: CommandContext
) -> list[tuple[Sheet[R], Row[R, Any], tuple[Player, ...]]]:
    """The sheets on which this very group has played, the latest first, with its last row and seats on each."""
    found, accounts = [], {player.account for player in lobby.seated if player.account}
    for sheet in context.book.sheets_with(table.kind, table.scope, accounts):
        rows = [(row, seats) for row in reversed(sheet.rows) if (seats := seated_as(row.players, lobby.seated))]
        rows.sort(key=lambda each: not as_chosen(table, lobby, each[1]))
        if rows:
            found.append((sheet, *rows[0]))
    # A row that only records where a group sat has no time of its own.
    return sorted(found, key=lambda each: -(each[1].dealt_at or max(row.dealt_at for row in each[0].rows)))


def has_played_together(table: Table[R, S], lobby: Lobby[R], context: CommandContext) -> bool:
    return bool(_history(table, lobby, context))


def choices(table: Table[R, S], lobby: Lobby[R], context: CommandContext) -> list[Choice[R]]:
    """For a full lobby. The first is the likely one."""
    kind, players, variant = table.kind, lobby.seated, table.kind.variants.key(lobby.rules)
    history = _history(table, lobby, context)
    own = [each for each in history if kind.variants.key(each[0].last.rules) == variant]
    as_seated = [each for each in own if as_chosen(table, lobby, each[2])]
    usual_seats = next((each[2] for each in (*own, *history) if as_chosen(table, lobby, each[2])), players)
    new_game = Choice(SheetOffer(), usual_seats, after=as_seated[0][0].last if as_seated else None)

    carry_on: list[Choice[R]] = []
    if table.deal and table.variant == variant and not table.winners:
        figures = in_words(table.figures) if has_score(kind, context.book.rows(kind, table.deal.sheet)) else ""
        seats = _staying_put(table.players, players)
        seats = seats if as_chosen(table, lobby, seats) else players
        seats = next((each[2] for each in as_seated if each[0].id == table.deal.sheet), seats)
        carry_on.append(Choice(SheetOffer(table.deal.sheet, figures, current=True), seats))

    parked: list[Choice[R]] = []
    for sheet, _, seats in own:
        score = score_after(kind, sheet.last.rules, sheet.rows)
        if not (table.deal and sheet.id == table.deal.sheet) and not kind.scoring.winners(sheet.last.rules, score):
            figures = in_words(kind.scoring.figures(sheet.last.rules, score)) if has_score(kind, sheet.rows) else ""
            parked.append(Choice(SheetOffer(sheet.id, figures), seats, sheet))

    # The sheet that this group last played on, unless it has no score and the table's has one.
    theirs = [each for each in (*carry_on, *parked) if as_seated and each.offer.sheet == as_seated[0][0].id]
    carried = [each for each in carry_on if _keeps_sides(table, each.seats) or not each.offer.figures]
    scored = [each for each in (*theirs, *carried) if each.offer.figures]
    likely = (scored or theirs or carried or [new_game])[0]
    others = [each for each in (*carry_on, *parked) if each.offer.figures and each is not likely]
    offered = [likely, *others[: MOST_PARKED + 1]]
    # Beside a sheet with no score, New game would be the same thing under another name.
    return [*offered, new_game] if likely.offer.figures else offered
