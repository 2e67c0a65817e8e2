"""Handing a seat over, with its cards, and taking it back."""

from dataclasses import replace

from bot.tables.players import Player, computer_player, escaped
from bot.tables.table import SeatHolder, Table
from cardcore.game import Refusal, Seat


def proposed(table: Table, seat: Seat, to: Player | None) -> SeatHolder:
    hand, _ = table.in_play()
    if not table.kind.in_channel or seat not in range(len(table.players)):
        raise Refusal("That seat cannot be handed over.")
    if to is None and (table.kind.computer(hand.rules) is None or table.players[seat].computer):
        raise Refusal("A computer player cannot take that seat. Pick a person.")
    return SeatHolder(seat, to or computer_player(table.players))


def seated(table: Table, new: SeatHolder) -> Table:
    seat, player, old = new.seat, new.player, table.players[new.seat]
    if table.seating:
        raise Refusal("The players are being changed. Press Deal or Cancel on the table first.")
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
        plan=table.plan.afresh(),
        ready=tuple(each for each in table.ready if each != seat),
        request=None,
        undo=None,
    )


def away(table: Table, account: int) -> SeatHolder | None:
    return next((each for each in table.away if each.player.account == account), None)


def come_back(table: Table, account: int) -> Table:
    if (holder := away(table, account)) is None:
        raise Refusal("No seat is being kept for you. A player can hand you one with `/table swap`.")
    return replace(seated(table, holder), notes=table.notes).noting(f"{escaped(holder.player.name)} is back.")
