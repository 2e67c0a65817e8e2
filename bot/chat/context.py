"""The parts of a running bot, and one person's context to it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import discord

from bot.chat.clock import DiscordClock
from bot.chat.delivery import Delivery
from bot.chat.errors import DISCORD_ERRORS, NEEDS_A_NEW_MESSAGE, described, is_transient, report
from bot.chat.fallback import TextFallback
from bot.chat.pacer import Pacer
from bot.chat.rendering import AddressedScreen, RenderedMessage, render
from bot.chat.reply import Reply, Token
from bot.chat.suits import Suits
from bot.screens.custom_ids import Address
from bot.screens.screen import Private, Public, Screen
from bot.service.referee import LoadedTable, Referee
from bot.service.tasks import Tasks
from bot.service.throttle import Throttle
from bot.service.worker import Worker
from bot.storage.database import Database
from bot.storage.people import People
from bot.storage.store import Store
from bot.tables import erasing
from bot.tables.kind import AnyKind
from bot.tables.players import Player, escaped, person
from bot.tables.table import Table
from cardcore.game import Refusal, Unreadable

log = logging.getLogger(__name__)

PATIENCE_AT_CLOSE = 10
TOO_LATE = (10062, 10015, 50027)  # the interaction's token is dead
_MADE_UP_FOR = (*TOO_LATE, *NEEDS_A_NEW_MESSAGE)  # delivery brings the screen by another route


class Services:
    def __init__(self, client: discord.Client, database: Database, kinds: Sequence[AnyKind], pace: float) -> None:
        self.store = Store(database, {kind.name: kind for kind in kinds})
        self.referee = Referee(self.store, on_redeal=self.changed)
        self.analysis_worker = Worker()
        """For errands, which may take so long that no computer player should queue behind them."""
        self.people = People(database)
        self.suits = Suits()
        self.tasks = Tasks()
        self.throttle = Throttle()
        self.fallback = TextFallback()
        self.clock = DiscordClock()
        self.delivery = Delivery(client, self.store, self.people, self.suits, self.fallback, self.clock, self.tasks)
        self._pacer = Pacer(self.referee, self.people, self.delivery, self.tasks, pace, self.changed)

    def changed(self, loaded: LoadedTable) -> None:
        """Follows every commit."""
        self.delivery.refresh(loaded)
        self._pacer.wake(loaded)

    async def readable(self, table_id: str | None) -> LoadedTable | None:
        """The table, if there is one and its record can be read. One that cannot must not stop any other."""
        try:
            return await self.referee.find(table_id) if table_id else None
        except Refusal as refusal:
            log.warning("Table %s: %s", table_id, refusal)
            return None

    async def live_in(self, channel: int) -> LoadedTable | None:
        return await self.readable(await self.store.live_in(channel))

    async def last_in(self, channel: int, game: str) -> LoadedTable | None:
        """The channel's latest table of this game, live or ended."""
        return await self.readable(await self.store.last_in(channel, game))

    async def tables_of(self, account: int) -> list[LoadedTable]:
        return [loaded for found in await self.store.seated_at(account) if (loaded := await self.readable(found))]

    async def resume(self) -> None:
        """Finish what the last run left undone."""
        for table_id in await self.store.behind():
            if loaded := await self.readable(table_id):
                self.changed(loaded)

    async def erased(self, tables: Collection[str], accounts: Collection[int]) -> None:
        for table_id in tables:
            self.referee.drop(table_id)
        for account in accounts:
            self.people.drop(account)
        if tables or accounts:
            await self.store.database.flush()

    async def sweep(self, servers: Collection[int]) -> None:
        """`servers` are all those that the bot is in."""
        await self.erased(*await self.store.database.run(lambda db: erasing.sweep(db, servers, time.time())))

    async def finish(self) -> None:
        await self.tasks.finish(PATIENCE_AT_CLOSE)

    async def close(self) -> None:
        self.referee.worker.close()
        self.analysis_worker.close()
        with suppress(Refusal):
            await self.store.save([])
        await asyncio.to_thread(self.store.database.close)


class ServicesClient(discord.AutoShardedClient):
    services: Services


@dataclass(frozen=True)
class InteractionContext:
    """One command or press."""

    services: Services
    interaction: discord.Interaction
    reply: Reply

    @property
    def account(self) -> int:
        return self.interaction.user.id

    @property
    def player(self) -> Player:
        return person(self.interaction.user.display_name, self.account)

    def moderates(self, guild: int | None) -> bool:
        rights = self.interaction.permissions
        return (
            guild is not None
            and guild == self.interaction.guild_id
            and (rights.manage_messages or rights.manage_channels)
        )

    def throttled(self, before: Table, after: Table) -> Table:
        """Lets a change through, unless it is one deal too many to people who did not ask."""
        if after.number != before.number:
            self.services.throttle.deal(self.account, after.accounts)
        return after

    async def page(self, screen: Screen, address: Address | None = None) -> RenderedMessage:
        """For the caller's eyes, as they like their cards."""
        preferences = (await self.services.people.get(self.account)).preferences
        return await render(
            AddressedScreen.of(Private(self.account, screen), address, preferences), self.services.suits
        )

    async def privately(self, screen: Screen, address: Address | None = None) -> Token:
        return await self.reply.send(await self.page(screen, address))

    async def publicly(self, screen: Screen) -> None:
        await self.reply.send(await render(AddressedScreen.of(Public(screen)), self.services.suits))


def _apology(error: Exception) -> str | None:
    if isinstance(error, Unreadable):
        return escaped(str(error))  # it may quote what was typed
    if isinstance(error, Refusal):
        return str(error)
    if is_transient(error) or (isinstance(error, discord.HTTPException) and error.code in _MADE_UP_FOR):
        log.warning("An answer did not reach Discord (%s).", described(error))
        return None
    return f"Something went wrong on my side, sorry. If it happens again, give the bot's host `{report(error)}`."


@asynccontextmanager
async def answering(interaction: discord.Interaction) -> AsyncIterator[InteractionContext]:
    """Whatever happens inside, the caller gets an answer in time, and errors are shown to them alone."""
    assert isinstance(interaction.client, ServicesClient)
    services = interaction.client.services
    if task := asyncio.current_task():
        services.tasks.watch(task)
    services.throttle.heard_from(interaction.user.id)
    services.clock.set_by(interaction)
    reply = Reply(interaction, services.suits, services.fallback, services.tasks)
    try:
        yield InteractionContext(services, interaction, reply)
    except Exception as error:
        with suppress(*DISCORD_ERRORS):
            await (reply.tell(apology) if (apology := _apology(error)) else reply.acknowledge())
    finally:
        reply.close()
