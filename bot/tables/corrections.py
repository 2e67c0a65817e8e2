"""Entering and correcting the score of any deal: the one in play, or an earlier one on any sheet of its scope."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.tables import play, requests, seating
from bot.tables.book import AmendedBook, has_score, in_words, score_after
from bot.tables.context import Actor, CommandContext
from bot.tables.deal import RESTORE, STRIKE, Deal, Entered, Row
from bot.tables.kind import Kind
from bot.tables.players import escaped
from bot.tables.table import Status, Table
from bot.tables.types import R, S
from cardcore.game import Move, Refusal

_HIGHEST_NUMBER = 2**63 - 1
"""The most that the database can be asked for."""


def stamp(kind: Kind[R, S, Any], row: Row[R, Any], score: S, topic: str = "") -> str:
    """Changes when what a form or button is about changes. `score` is the whole sheet's."""
    subject = kind.entering.subject(row.line, score, topic) if kind.entering else row.line
    return hashlib.sha256(repr((subject, row.struck)).encode()).hexdigest()[:6]


def is_in_play(table: Table[R, S], number: int) -> bool:
    return table.status is Status.LIVE and table.deal is not None and table.number == number


def find_deal(table: Table[R, S], number: int, context: CommandContext) -> Deal[R, Any]:
    deal = table.deal if is_in_play(table, number) else None
    if deal is None and abs(number) <= _HIGHEST_NUMBER:
        deal = context.book.deal(table.kind, table.scope, number)
    if deal is None:
        raise Refusal("That deal is not in the score book.")
    return deal


def check_may_correct(table: Table[R, S], rows: Sequence[Row[R, Any]], actor: Actor) -> None:
    played = {
        player.account for row in rows for player in (*row.players, *(each.player for each in row.earlier_players))
    }
    seated = table.accounts if table.status is Status.LIVE and table.deal and table.deal.sheet == rows[0].sheet else ()
    moderates = table.guild is not None and actor.moderates == table.guild
    if actor.player.account not in (*played, *seated) and not moderates:
        raise Refusal("Only the players of that game, or a moderator, can change its score.")


def enter(table: Table[R, S], number: int, move: Move, context: CommandContext) -> Table[R, S]:
    kind, old = table.kind, find_deal(table, number, context)
    in_play, marking = is_in_play(table, number), move in (STRIKE, RESTORE)
    if in_play and kind.real_cards and not marking:  # it may show cards, so it is a move at the table
        return requests.move(table, table.seat_of(context.account), move, context)
    rows = context.book.rows(kind, old.sheet)
    assert context.actor
    check_may_correct(table, rows, context.actor)
    if in_play and not kind.real_cards and table.in_play()[1].outcome is None:
        raise Refusal("That hand is still being played.")
    if not in_play and table.status is Status.LIVE and table.deal and old.cards and old.cards == table.deal.cards:
        raise Refusal("The same cards are in play again, so that deal has to wait until the next one.")
    new = replace(old, entries=(*old.entries, Entered(0, move, context.player, context.now)), struck=move == STRIKE)
    if not marking:
        if kind.entering is None:
            raise Refusal("A hand of this game can be struck out, but not changed.")
        new = replace(new, line=kind.entering.amended(old, move))
    corrected = [new if row.number == number else row for row in rows]
    before, after = (score_after(kind, old.rules, each) for each in (rows, corrected))
    if in_play:
        table = table.with_deal(new).revised()
    else:
        context.amended.append(new)
        table = _rescored(table, corrected)
    earlier = score_after(kind, old.rules, (row for row in rows if row.number < number))
    if news := play.correction_news(kind, escaped(context.player.name), earlier, (old, new), (before, after)):
        context.news.append(news)
        if table.status is Status.LIVE and table.deal:
            table = replace(table, mentioned=tuple({*table.mentioned, context.account})).noting(news)
    if kind.scoring.winners(old.rules, before) and not kind.scoring.winners(old.rules, after):
        table = _reopened(table, corrected, context)
    if table.lobby and table.lobby.offers:  # its buttons name the sheets by their scores
        table = seating.arranged(table, table.lobby, replace(context, book=AmendedBook(context.book, new)))
    return table


def _rescored(table: Table[R, S], rows: list[Row[R, Any]]) -> Table[R, S]:
    """The table, if these are its own sheet's rows, with its score worked out again."""
    if table.deal is None or table.deal.sheet != rows[0].sheet or table.status is not Status.LIVE:
        return table
    before = score_after(table.kind, table.deal.rules, (row for row in rows if row.number < table.number))
    return replace(table, score_before=before, game=play.replayed(table.kind, table.deal, before))


def _reopened(table: Table[R, S], rows: list[Row[R, Any]], context: CommandContext) -> Table[R, S]:
    """A game that turns out not to be over goes on, if its rematch has no score yet."""
    if not may_resume(table, rows) or has_score(table.kind, context.book.rows(table.kind, table.in_play()[0].sheet)):
        return table
    return resumed(table, rows)


def may_resume(table: Table[R, S], rows: list[Row[R, Any]]) -> bool:
    """True if the deal in play could go on that sheet instead: the same people, seats and game, and no winner."""
    last, kind = rows[-1], table.kind
    return (
        table.status is Status.LIVE
        and table.deal is not None
        and table.lobby is None
        and table.deal.sheet != last.sheet
        and table.variant == kind.variants.key(last.rules)
        and [player.identity for player in table.players] == [player.identity for player in last.players]
        and not kind.scoring.winners(last.rules, score_after(kind, last.rules, rows))
    )


def resumed(table: Table[R, S], rows: list[Row[R, Any]]) -> Table[R, S]:
    """Move the deal in play to that sheet. Any other deals stay where they are."""
    table = _rescored(table.with_deal(replace(table.in_play()[0], sheet=rows[0].sheet)), rows)
    return table.revised().noting(f"The earlier game goes on, at {in_words(table.figures)}.")
