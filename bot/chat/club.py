"""The parts of a running bot, and one person's visit to it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import discord

from bot.chat.clock import DiscordClock
from bot.chat.delivery import Delivery
from bot.chat.fallback import TextFallback
from bot.chat.letters import Letter, Printed, printed
from bot.chat.pacer import Pacer
from bot.chat.reply import Reply, Token
from bot.chat.suits import Suits
from bot.chat.tasks import Tasks
from bot.chat.throttle import Throttle
from bot.chat.trouble import DISCORD_ERRORS, NEEDS_A_NEW_MESSAGE, described, is_passing, report
from bot.table import erasing
from bot.table.database import Database
from bot.table.ids import Address
from bot.table.kind import AnyKind
from bot.table.people import People
from bot.table.players import Player, escaped, person
from bot.table.referee import Referee, Sitting
from bot.table.screen import Private, Public, Screen
from bot.table.state import Table
from bot.table.store import Store
from bot.table.worker import Worker
from cardcore.game import Refusal, Unreadable

log = logging.getLogger(__name__)

PATIENCE_AT_CLOSE = 10
TOO_LATE = (10062, 10015, 50027)  # the interaction's token is dead
_MADE_UP_FOR = (*TOO_LATE, *NEEDS_A_NEW_MESSAGE)  # delivery brings the screen by another route


class Club:
    def __init__(self, client: discord.Client, database: Database, kinds: Sequence[AnyKind], pace: float) -> None:
        self.store = Store(database, {kind.name: kind for kind in kinds})
        self.referee = Referee(self.store, on_redeal=self.changed)
        self.back_room = Worker()
        """For errands, which may take so long that no computer player should queue behind them."""
        self.people = People(database)
        self.suits = Suits()
        self.tasks = Tasks()
        self.throttle = Throttle()
        self.fallback = TextFallback()
        self.clock = DiscordClock()
        self.delivery = Delivery(client, self.store, self.people, self.suits, self.fallback, self.clock, self.tasks)
        self._pacer = Pacer(self.referee, self.people, self.delivery, self.tasks, pace, self.changed)

    def changed(self, sitting: Sitting) -> None:
        """Follows every commit."""
        self.delivery.refresh(sitting)
        self._pacer.wake(sitting)

    async def readable(self, table_id: str | None) -> Sitting | None:
        """The table, if there is one and its record can be read. One that cannot must not stop any other."""
        try:
            return await self.referee.find(table_id) if table_id else None
        except Refusal as refusal:
            log.warning("Table %s: %s", table_id, refusal)
            return None

    async def live_in(self, channel: int) -> Sitting | None:
        return await self.readable(await self.store.live_in(channel))

    async def last_in(self, channel: int, game: str) -> Sitting | None:
        """The channel's latest table of this game, live or ended."""
        return await self.readable(await self.store.last_in(channel, game))

    async def tables_of(self, account: int) -> list[Sitting]:
        return [sitting for found in await self.store.seated_at(account) if (sitting := await self.readable(found))]

    async def resume(self) -> None:
        """Finish what the last run left undone."""
        for table_id in await self.store.behind():
            if sitting := await self.readable(table_id):
                self.changed(sitting)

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
        self.back_room.close()
        with suppress(Refusal):
            await self.store.save([])
        await asyncio.to_thread(self.store.database.close)


class ClubClient(discord.AutoShardedClient):
    club: Club


@dataclass(frozen=True)
class Visit:
    """One command or press."""

    club: Club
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
            self.club.throttle.deal(self.account, after.accounts)
        return after

    async def page(self, screen: Screen, address: Address | None = None) -> Printed:
        """For the caller's eyes, as they like their cards."""
        preferences = (await self.club.people.get(self.account)).preferences
        return await printed(Letter.of(Private(self.account, screen), address, preferences), self.club.suits)

    async def privately(self, screen: Screen, address: Address | None = None) -> Token:
        return await self.reply.send(await self.page(screen, address))

    async def publicly(self, screen: Screen) -> None:
        await self.reply.send(await printed(Letter.of(Public(screen)), self.club.suits))


def _apology(error: Exception) -> str | None:
    if isinstance(error, Unreadable):
        return escaped(str(error))  # it may quote what was typed
    if isinstance(error, Refusal):
        return str(error)
    if is_passing(error) or (isinstance(error, discord.HTTPException) and error.code in _MADE_UP_FOR):
        log.warning("An answer did not reach Discord (%s).", described(error))
        return None
    return f"Something went wrong on my side, sorry. If it happens again, give the bot's host `{report(error)}`."


@asynccontextmanager
async def visiting(interaction: discord.Interaction) -> AsyncIterator[Visit]:
    """Whatever happens inside, the caller gets an answer in time, and errors are shown to them alone."""
    assert isinstance(interaction.client, ClubClient)
    club = interaction.client.club
    if task := asyncio.current_task():
        club.tasks.watch(task)
    club.throttle.heard_from(interaction.user.id)
    club.clock.set_by(interaction)
    reply = Reply(interaction, club.suits, club.fallback, club.tasks)
    try:
        yield Visit(club, interaction, reply)
    except Exception as error:
        with suppress(*DISCORD_ERRORS):
            await (reply.tell(apology) if (apology := _apology(error)) else reply.acknowledge())
    finally:
        reply.close()
