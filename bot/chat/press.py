"""A press, with whatever was picked or typed."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Self

import discord

from bot.chat.context import InteractionContext
from bot.chat.reply import Token
from bot.screens.custom_ids import Address, read_custom_id
from bot.screens.screen import Screen
from bot.tables.commands.base import Submitted
from bot.tables.players import Player, escaped, person
from bot.tables.table import AnyTable
from cardcore.game import Refusal, Seat


def player_for(name: str, account: int, is_bot: bool) -> Player:
    player = person(name, account)
    if is_bot:
        raise Refusal(f"{escaped(player.name)} is a bot, and bots cannot hold cards. Name a person instead.")
    return player


def form_answers(interaction: discord.Interaction) -> dict[str, str]:
    data: dict[str, Any] = dict(interaction.data or {})
    blanks = [row.get("component") or row["components"][0] for row in data.get("components", [])]
    return {blank["custom_id"]: blank.get("value") or " ".join(blank.get("values") or ()) for blank in blanks}


def _members_picked(data: dict[str, Any]) -> tuple[Player, ...]:
    resolved, people = data.get("resolved", {}), []
    for account in data.get("values", ()):
        if user := resolved.get("users", {}).get(account):
            name = (
                resolved.get("members", {}).get(account, {}).get("nick") or user.get("global_name") or user["username"]
            )
            people.append(player_for(name, int(account), user.get("bot", False)))
    return tuple(people)


@dataclass(frozen=True)
class Press:
    context: InteractionContext
    address: Address
    verb: str
    submitted: Submitted

    @classmethod
    def read(cls, context: InteractionContext) -> Self:
        data: dict[str, Any] = dict(context.interaction.data or {})
        button, picked = read_custom_id(data.get("custom_id", "")), tuple(data.get("values", ()))
        submitted = Submitted(button.arg, picked, _members_picked(data), form_answers(context.interaction))
        return cls(context, button.address, button.verb, submitted)

    @property
    def arg(self) -> str:
        return self.submitted.arg

    def seat(self, table: AnyTable) -> Seat:
        return table.seat_of(self.context.account, self.submitted.seat)

    async def rewrite(self, screen: Screen, address: Address | None = None) -> Token:
        """Turn the dialog that was pressed into this one."""
        return await self.context.reply.update(await self.context.page(screen, address))


Handler = Callable[[Press], Awaitable[None]]
"""Answers a button that belongs to no table."""
