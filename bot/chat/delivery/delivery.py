"""Running each destination's steps: in the background after every change, or now in answer to a press."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

import discord

from bot.chat.clock import DiscordClock
from bot.chat.delivery.content import Content
from bot.chat.delivery.destination import Destination, Destinations
from bot.chat.delivery.requests import OVER, Requests
from bot.chat.delivery.steps import next_step
from bot.chat.errors import DISCORD_ERRORS, described, is_transient
from bot.chat.fallback import TextFallback
from bot.chat.rendering import AddressedScreen, RenderedMessage, render
from bot.chat.reply import Reply, Token
from bot.chat.suits import Suits
from bot.screens import frames
from bot.screens.custom_ids import Address
from bot.screens.game import AnyScreens
from bot.service.loaded import LoadedTable
from bot.service.service import Service
from bot.service.tasks import report
from bot.tables import play
from bot.tables.messages import CHANNEL, Posted, Reach
from bot.tables.table import AnyTable, Status

log = logging.getLogger(__name__)

RETRY_AFTER = (0.5, 1, 2, 8, 30, 60, 120, 300, 600)
OVERDUE_AFTER = 3


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        service: Service,
        screens: dict[str, AnyScreens],
        suits: Suits,
        fallback: TextFallback,
        clock: DiscordClock,
    ) -> None:
        self._client, self._service, self._suits, self._clock = client, service, suits, clock
        self._new_requests = partial(
            Requests, client, service, suits, fallback, Content(client, service.people, screens)
        )
        self._destinations: WeakKeyDictionary[LoadedTable, Destinations] = WeakKeyDictionary()
        service.gate.subscribe(self._on_change)

    def destinations(self, loaded: LoadedTable) -> Destinations:
        if loaded not in self._destinations:
            self._destinations[loaded] = Destinations()
        return self._destinations[loaded]

    def pressed(self, loaded: LoadedTable, message: Token) -> Destination:
        return self.destinations(loaded).get(message.reader or CHANNEL, ephemeral=not message.lasting)

    def _requests(self, loaded: LoadedTable, destination: Destination) -> Requests:
        return self._new_requests(loaded, self.destinations(loaded), destination)

    # In the background

    def _on_change(self, loaded: LoadedTable, before: AnyTable | None) -> None:
        table = loaded.table
        if table.status is Status.PROPOSED or play.awaits_reply(table):
            return
        if before and not play.nudged(before):
            for account in play.nudged(table):
                self._service.tasks.start(self._nudge(loaded, account))
        self.refresh(loaded)

    def refresh(self, loaded: LoadedTable) -> None:
        """Bring every screen up to date, none waiting for another."""
        destinations = self.destinations(loaded).all(loaded)
        for destination in destinations:
            self._wake(loaded, destination)
        if not destinations:
            self._service.gate.mark_shown(loaded.table)

    async def settled(self, loaded: LoadedTable, patience: float) -> None:
        if tasks := [each.task for each in self.destinations(loaded).all(loaded) if each.task]:
            await asyncio.wait(tasks, timeout=patience)

    def _wake(self, loaded: LoadedTable, destination: Destination) -> None:
        destination.dirty = True
        if destination.retry:
            destination.retry.cancel()
        if destination.task is None:
            destination.task = self._service.tasks.start(self._deliver(loaded, destination))

    async def _deliver(self, loaded: LoadedTable, destination: Destination) -> None:
        """A destination's one task. It ends when the destination is up to date, or when it has tried enough."""
        try:
            pauses = iter(RETRY_AFTER)
            while error := await self._attempt(loaded, destination):
                if not is_transient(error):
                    report(error)
                    return
                log.warning("Table %s: a screen could not be sent (%s).", loaded.table.id, described(error))
                if (pause := next(pauses, None)) is None or self._service.tasks.finishing:
                    return  # the next change, or the next start, tries again
                destination.retry = asyncio.create_task(self._service.tasks.pause(pause))
                await asyncio.wait([destination.retry])
                if destination.retry.cancelled():
                    pauses = iter(RETRY_AFTER)
        finally:
            destination.task = destination.retry = None
            self._after_delivery(loaded, destination)

    async def _attempt(self, loaded: LoadedTable, destination: Destination) -> Exception | None:
        timer = None
        if self._awaits_hand(loaded, destination):  # by the clock, since one try can take half a minute
            timer = asyncio.get_running_loop().call_later(OVERDUE_AFTER, self._set_overdue, loaded, destination, True)
        try:
            async with destination.lock:
                await self._run_steps(loaded, destination)
        except Exception as error:
            return error
        finally:
            if timer:
                timer.cancel()
        return None

    async def _run_steps(self, loaded: LoadedTable, destination: Destination) -> None:
        """The caller holds the destination's lock."""
        requests = self._requests(loaded, destination)
        while step := next_step(destination, requests.posted, loaded.table, self._clock):
            reach, refused_on = requests.posted.reach, destination.refused_on
            await requests.perform(step)
            if destination.is_channel and destination.refused_on != refused_on:
                self._tell_players(loaded)
            elif not destination.is_channel and requests.posted.reach != reach:
                self._tell_channel(loaded)
        destination.dirty = False
        self._set_overdue(loaded, destination, False)

    def _awaits_hand(self, loaded: LoadedTable, destination: Destination) -> bool:
        if destination.ephemeral or destination.is_channel or not destination.is_wanted(loaded.table):
            return False
        posted = loaded.posted.get(destination.account, Posted())
        return posted.deal != loaded.table.deal_tag or posted.reach is Reach.SENDING

    def _after_delivery(self, loaded: LoadedTable, destination: Destination) -> None:
        if self._awaits_hand(loaded, destination):
            self._set_overdue(loaded, destination, True)
        all_shown = not any(each.dirty or each.task for each in self.destinations(loaded).all(loaded))
        if all_shown and not play.may_play_itself(loaded.table):  # or else a restart must take it up again
            self._service.gate.mark_shown(loaded.table)

    def _set_overdue(self, loaded: LoadedTable, destination: Destination, overdue: bool) -> None:
        if destination.overdue != overdue:
            destination.overdue = overdue
            self._tell_channel(loaded)

    def _tell_channel(self, loaded: LoadedTable) -> None:
        """Its screen says how each hand was delivered."""
        if loaded.table.channel:
            self._wake(loaded, self.destinations(loaded).get(CHANNEL))

    def _tell_players(self, loaded: LoadedTable) -> None:
        """Their screens say when the channel's cannot be updated."""
        for destination in self.destinations(loaded).all(loaded):
            if not destination.is_channel:
                self._wake(loaded, destination)

    async def _nudge(self, loaded: LoadedTable, account: int) -> None:
        """Ring a player's phone: with their screen in a new DM or, failing that, with a mention in the channel."""
        table, destinations = loaded.table, self.destinations(loaded)
        destinations.get(account).paging.turn(table, None, "")
        if destinations.reach(loaded).get(account) is Reach.REACHED and await self.send_now(loaded, account):
            return
        if table.channel:
            mention = render(AddressedScreen.of(frames.turn_mention(account), Address.of_dialog(table)), self._suits)
            with suppress(*DISCORD_ERRORS):
                await self._client.get_partial_messageable(table.channel).send(**mention.as_new())

    # Now

    async def send_now(self, loaded: LoadedTable, account: int, again: bool = True) -> Posted | None:
        """One try at a DM. Returns None if it did not arrive. Without `again`, this deal's DM is not replaced."""
        destination = self.destinations(loaded).get(account)
        async with destination.lock:
            await self._service.autoplayer.replied(loaded)
            if again:
                destination.wants_new_message, destination.refused_on = True, None
            with suppress(*DISCORD_ERRORS):
                await self._run_steps(loaded, destination)
                posted = loaded.posted.get(account, Posted())
                return posted if posted.reach is Reach.REACHED else None
        self._wake(loaded, destination)
        return None

    async def redraw(self, loaded: LoadedTable, reply: Reply, pressed: Token, remark: str = "") -> None:
        """Answer a press by bringing its own message up to date."""
        destination = self.pressed(loaded, pressed)
        async with destination.lock:
            await self._service.autoplayer.replied(loaded)
            requests = self._requests(loaded, destination)
            if pressed.lasting and self._is_superseded(loaded.table, destination, requests.posted, pressed.message):
                await reply.update(render(OVER, self._suits))
                if requests.posted.message == pressed.message:
                    await requests.save(replace(requests.posted, message=None))
                return
            await self._answer(requests, remark, reply.update)

    @staticmethod
    def _is_superseded(table: AnyTable, destination: Destination, posted: Posted, message: int) -> bool:
        if not destination.is_wanted(table):
            return False
        if (posted.message or 0) > message:
            return True
        # With no message on record, the first of two taps has retired this one, and a new DM is on its way.
        on_record = posted.message == message or (posted.message is None and bool(posted.deal))
        return not destination.is_channel and posted.deal != table.deal_tag and on_record

    async def show(self, loaded: LoadedTable, reply: Reply, account: int) -> None:
        """Answer with a new message: the channel's screen, or the caller's own."""
        destination = self.destinations(loaded).get(account, ephemeral=account != CHANNEL and not reply.in_dm)
        async with destination.lock:
            await self._service.autoplayer.replied(loaded)
            destination.paging.turn(loaded.table, None, "")
            await self._answer(self._requests(loaded, destination), "", partial(reply.send, lasting=True))
        self.refresh(loaded)

    async def _answer(
        self, requests: Requests, remark: str, write: Callable[[RenderedMessage], Awaitable[Token]]
    ) -> None:
        """Write the screen through an interaction. Its message is the destination's from then on."""
        loaded, destination = requests.loaded, requests.destination
        screen, deal = await requests.screen(remark), loaded.table.deal_tag
        destination.digest = None
        try:
            token = await write(render(screen, self._suits))
        except BaseException:
            self._wake(loaded, destination)
            raise
        destination.token, destination.digest, destination.refused_on = token, screen.digest, None
        before = requests.posted
        if token.lasting and (before.message != token.message or before.reach is Reach.SENDING):
            destination.wants_new_message = False
            replaces = before.replaces if before.message in (None, token.message) else before.message
            await requests.save(Posted(token.interaction.channel_id, token.message, deal, Reach.REACHED, replaces))
            self.refresh(loaded)
        elif token.lasting and destination.is_channel and before.deal != deal:
            self._wake(loaded, destination)  # it may be due to be posted afresh
