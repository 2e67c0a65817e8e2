"""Handing a seat over, with its cards, and taking it back."""

from bot.tables.context import CommandContext
from bot.tables.players import escaped
from bot.tables.table import SeatHolder, Table
from bot.tables.types import R, S
from cardcore.game import Refusal


def seated(table: Table[R, S], new: SeatHolder, context: CommandContext) -> Table[R, S]:
    seat, player, old = new.seat, new.player, table.players[new.seat]
    table.check_seats_settled()
    sharing = new in table.away and (player.guest or player.account in table.accounts)  # one of two on an account
    if player.account in table.accounts and not sharing:
        raise Refusal(f"{escaped(player.name)} already has a seat at this table.")
    if not sharing and any(account == player.account and other != seat for account, other in table.seen):
        raise Refusal(f"{escaped(player.name)} has seen another hand of this deal, and must wait for the next.")
    away = [each for each in table.away if each.player.identity not in (player.identity, old.identity)]
    return table.revised(
        players=tuple(player if place == seat else each for place, each in enumerate(table.players)),
        away=(*away, SeatHolder(seat, old)) if old.account else tuple(away),
        seen=(*table.seen, (old.account, seat)) if old.account else table.seen,
        plan=table.plan.afresh(context.shuffler.fresh_key),
        ready=tuple(each for each in table.ready if each != seat),
        request=None,
        undo=None,
    )


def away(table: Table[R, S], account: int) -> SeatHolder | None:
    return next((each for each in table.away if each.player.account == account), None)
