"""Commands that change who holds a seat in mid-game."""

from dataclasses import dataclass, replace
from typing import Self

from bot.tables import requests, swapping
from bot.tables.access import Who
from bot.tables.commands.base import Command, Pressable, Submitted, UnknownButton
from bot.tables.context import CommandContext
from bot.tables.players import FORMER_PLAYER, Player, computer_player, escaped
from bot.tables.table import Request, SeatHolder, Status, Table
from bot.tables.types import R, S
from cardcore.game import Refusal, Seat


@dataclass(frozen=True)
class HandOver(Pressable):
    verb, who = "swap", Who.PLAYER
    seat: Seat
    to: Player | None
    """None for a computer player. That shows no card, so it needs no agreement."""

    @classmethod
    def read(cls, submitted: Submitted) -> Self:
        if submitted.seat is None or not (submitted.people or submitted.rest == "computer"):
            raise UnknownButton
        return cls(submitted.seat, submitted.people[0] if submitted.people else None)

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        by, (hand, _) = table.seat_of(context.account), table.in_play()
        if table.fixed_seats or self.seat >= len(table.players):
            raise Refusal("That seat cannot be handed over.")
        if self.to is None and (table.kind.computer(hand.rules) is None or table.players[self.seat].computer):
            raise Refusal("A computer player cannot take that seat. Pick a person.")
        new = SeatHolder(self.seat, self.to or computer_player(table.players))
        own = table.players[self.seat].account == context.account
        who = () if own or self.to is None else requests.others(table, by)
        what = f"hand {table.names[self.seat]}'s seat to {escaped(new.player.name)}"
        return requests.ask(table, Request(by, what, who, swap=new), context)


class TakeSeatBack(Pressable):
    verb, who = "reseat", Who.ANYONE

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        if (holder := swapping.away(table, context.account)) is None:
            raise Refusal("No seat is being kept for you. A player can hand you one with `/table swap`.")
        return swapping.seated(table, holder, context).noting(f"{escaped(holder.player.name)} is back.")


class Forget(Command):
    """Take every trace of the actor and their guests out of a table. Scores go by seat, so they stay whole."""

    who, statuses = Who.ANYONE, tuple(Status)

    def apply(self, table: Table[R, S], context: CommandContext) -> Table[R, S]:
        account, lobby = context.account, table.lobby

        def scrubbed(players: tuple[Player, ...]) -> tuple[Player, ...]:
            return tuple(FORMER_PLAYER if player.account == account else player for player in players)

        if lobby:
            seats = tuple(None if player and player.account == account else player for player in lobby.seats)
            lobby = replace(
                lobby, seats=seats, waiting=tuple(each for each in lobby.waiting if each.account != account)
            )
        return table.revised(
            status=Status.ENDED if table.fixed_seats else table.status,
            host=0 if table.host == account else table.host,
            ended_by=None if table.ended_by == account else table.ended_by,
            players=scrubbed(table.players),
            groups=tuple(replace(group, players=scrubbed(group.players)) for group in table.groups),
            lobby=None if table.fixed_seats else lobby,
            away=tuple(each for each in table.away if each.player.account != account),
            seen=tuple(each for each in table.seen if each[0] != account),
            request=None,
            notes=(),
        )


PRESSABLE = (HandOver, TakeSeatBack)
