"""A press, with whatever was picked or typed."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

import discord

from bot.chat.context import InteractionContext
from bot.chat.reply import Token
from bot.screens.custom_ids import Address, Press, read_custom_id
from bot.screens.screen import Screen
from bot.tables.table import Table
from cardcore.game import Seat


def form_answers(interaction: discord.Interaction) -> dict[str, str]:
    data: dict[str, Any] = dict(interaction.data or {})
    blanks = [row.get("component") or row["components"][0] for row in data.get("components", [])]
    return {blank["custom_id"]: blank.get("value") or " ".join(blank.get("values") or ()) for blank in blanks}


@dataclass(frozen=True)
class Pressed:
    context: InteractionContext
    press: Press
    picked: tuple[str, ...]
    typed: Mapping[str, str]

    @classmethod
    def read(cls, context: InteractionContext) -> Self:
        data: dict[str, Any] = dict(context.interaction.data or {})
        typed = form_answers(context.interaction)
        return cls(context, read_custom_id(data.get("custom_id", "")), tuple(data.get("values", ())), typed)

    @property
    def account(self) -> int:
        return self.context.account

    @property
    def after_seat(self) -> str:
        """What follows the seat, in a button that names one."""
        return self.press.arg.partition(":")[2]

    def seat(self, table: Table) -> Seat:
        return table.seat_of(self.account, self.press.arg.partition(":")[0])

    async def rewrite(self, screen: Screen, address: Address | None = None) -> Token:
        """Turn the dialog that was pressed into this one."""
        return await self.context.reply.update(await self.context.page(screen, address))


Handler = Callable[[Pressed], Awaitable[None]]
"""Answers a button that belongs to no table."""
