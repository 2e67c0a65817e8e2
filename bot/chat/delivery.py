"""Keeping every screen of a table up to date, whatever Discord does."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from weakref import WeakKeyDictionary

import discord

from bot.chat.clock import DiscordClock
from bot.chat.errors import (
    DISCORD_ERRORS,
    NEEDS_A_NEW_MESSAGE,
    UNKNOWN_CHANNEL,
    described,
    is_refusal,
    is_transient,
    missing_permissions,
    not_in_server,
    report,
)
from bot.chat.fallback import Route, TextFallback
from bot.chat.places import Place, Places
from bot.chat.rendering import AddressedScreen, RenderedMessage, render
from bot.chat.reply import Reply, Token
from bot.chat.suits import Suits
from bot.screens import frames
from bot.screens.screen import Public, Screen
from bot.service.referee import LoadedTable
from bot.service.tasks import Tasks
from bot.storage.database import StoreError
from bot.storage.people import People
from bot.storage.store import CHANNEL, Posted, Reach, Store
from bot.tables import actions
from bot.tables.table import Table

log = logging.getLogger(__name__)

RETRY_AFTER = (0.5, 1, 2, 8, 30, 60, 120, 300, 600)
OVERDUE_AFTER = 3
REPOST_AFTER = 45 * 60  # Discord limits edits to a message that is over an hour old, and a hand takes a while
OVER = AddressedScreen.of(Public(Screen("-# This is over. The newest message from me shows the table as it is now.")))


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        people: People,
        suits: Suits,
        fallback: TextFallback,
        clock: DiscordClock,
        tasks: Tasks,
    ) -> None:
        self._fallback, self._clock = fallback, clock
        self._client, self._store, self._people, self._suits, self._tasks = client, store, people, suits, tasks
        self._places: WeakKeyDictionary[LoadedTable, Places] = WeakKeyDictionary()

    def places(self, loaded: LoadedTable) -> Places:
        return self._places.setdefault(loaded, Places())

    def pressed_place(self, loaded: LoadedTable, pressed: Token) -> Place:
        return self.places(loaded).get(pressed.reader or CHANNEL, not pressed.lasting)

    async def _letter(self, loaded: LoadedTable, place: Place, remark: str = "") -> AddressedScreen:
        if place.account == CHANNEL:
            table = loaded.table
            advice = not_in_server(self._client, table.guild) or frames.OPEN_DMS
            screen = frames.public(table, self.places(loaded).reach(loaded), advice)
            return AddressedScreen.of(screen, table.address(dialog=False))
        preferences = (await self._people.get(place.account)).preferences
        table = loaded.table
        reader = place.reader(table, preferences, remark or self._channel_trouble(loaded))
        return AddressedScreen.of(frames.private(table, reader), table.address(dialog=False), preferences)

    def _channel_trouble(self, loaded: LoadedTable) -> str:
        table = loaded.table
        if not table.channel or self.places(loaded).get(CHANNEL).refused_on != table.number:
            return ""
        channel = self._client.get_channel(table.channel)
        missing = not_in_server(self._client, table.guild)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            missing = missing_permissions(channel.permissions_for(channel.guild.me), channel)
        return f"-# {missing or 'I can no longer post in the channel.'} You can play on from here."

    async def _record(self, loaded: LoadedTable, place: Place, posted: Posted) -> None:
        if loaded.posted.get(place.account) != posted:
            loaded.posted[place.account] = posted
            with suppress(StoreError):  # the message is out; at worst a restart sends it again
                await self._store.save_place(loaded.table.id, place.account, posted)

    async def _adopt(self, loaded: LoadedTable, place: Place, token: Token, letter: AddressedScreen, deal: str) -> None:
        place.token, place.refused_on = token, None
        place.shows(letter)
        posted = loaded.posted.get(place.account, Posted())
        if token.lasting and posted.message != token.message:
            channel = token.interaction.channel_id
            await self._record(loaded, place, Posted(channel, token.message, deal, Reach.REACHED, posted.message))

    def _is_due_for_a_new_message(self, table: Table, place: Place, posted: Posted) -> bool:
        """A DM is at each deal, so that phones ring. The channel's message is at a new deal once it is old."""
        if posted.deal == place.deal(table):
            return False
        if place.account != CHANNEL or posted.message is None:
            return True
        # Format 1 noted no deal for the channel, so a deal that is under way may look new.
        return not table.moment[1] and self._clock.age(posted.message) > REPOST_AFTER

    async def redraw(self, loaded: LoadedTable, reply: Reply, pressed: Token, remark: str = "") -> None:
        """Answer a press by bringing its own message up to date."""
        place = self.pressed_place(loaded, pressed)
        async with place.lock:
            letter, deal = await self._letter(loaded, place, remark), place.deal(loaded.table)
            posted = loaded.posted.get(place.account, Posted())
            current = (posted.message if pressed.lasting else place.token and place.token.message) == pressed.message
            # With no message on record, the first of two taps has retired this one, and a new DM is on its way.
            earlier_deal = place.account != CHANNEL and (
                posted.deal != deal and (current or (posted.deal and posted.message is None))
            )
            outdated = (posted.message or 0) > pressed.message or earlier_deal
            if pressed.lasting and outdated and place.is_wanted(loaded.table):
                await reply.update(await render(OVER, self._suits))
                if current:
                    await self._record(loaded, place, replace(posted, message=None))
                return
            page = await render(letter, self._suits)
            place.shows(None)
            await self._adopt(loaded, place, await reply.update(page), letter, deal)

    async def show(self, loaded: LoadedTable, reply: Reply, account: int) -> None:
        """Answer with a new message: the channel's screen, or the caller's own."""
        place = self.places(loaded).get(account, fleeting=account != CHANNEL and not reply.in_dm)
        async with place.lock:
            place.turn(loaded.table, None, "")
            letter, deal = await self._letter(loaded, place), place.deal(loaded.table)
            token = await reply.send(await render(letter, self._suits), lasting=True)
            await self._adopt(loaded, place, token, letter, deal)

    async def post(self, loaded: LoadedTable, account: int, again: bool = True) -> Posted | None:
        """One try, now, at a new ordinary message. None if it did not arrive."""
        place = self.places(loaded).get(account)
        async with place.lock:
            with suppress(*DISCORD_ERRORS):
                await (self._send if again else self._update)(loaded, place)
                posted = loaded.posted[account]
                return posted if posted.reach is Reach.REACHED else None
        return None

    async def nudge(self, loaded: LoadedTable, account: int) -> None:
        """Ring a player's phone: with their screen in a new DM or, failing that, with a mention in the channel."""
        table, place = loaded.table, self.places(loaded).get(account)
        place.nudged = table.moment
        place.turn(table, None, "")
        if self.places(loaded).reach(loaded).get(account) is Reach.REACHED and await self.post(loaded, account):
            self.refresh(loaded)
        elif table.channel:
            call = Screen(f"<@{account}>, it is your turn.", rows=((frames.MY_HAND,),), pings=(account,), plain=True)
            page = await render(AddressedScreen.of(Public(call), table.address(dialog=True)), self._suits)
            with suppress(*DISCORD_ERRORS):
                await self._client.get_partial_messageable(table.channel).send(**page.as_new())

    def refresh(self, loaded: LoadedTable) -> None:
        """Bring every screen up to date in the background, none waiting for another."""
        self._tasks.start(self.catch_up(loaded))

    async def catch_up(self, loaded: LoadedTable) -> None:
        table = loaded.table
        done = await asyncio.gather(*(self._keep_trying(loaded, place) for place in self.places(loaded).all(loaded)))
        if all(done) and not actions.may_play_itself(table):  # or else a restart must take it up again
            self._store.mark_shown(table)

    async def _arrives(self, loaded: LoadedTable, place: Place) -> bool:
        table, pauses = loaded.table, iter(RETRY_AFTER)
        while True:
            try:
                async with place.lock:
                    await self._update(loaded, place)
                return True
            except Exception as error:
                if not is_transient(error):
                    report(error)
                    return False
                log.warning("Table %s: a screen could not be sent (%s).", table.id, described(error))
            pause = next(pauses, None)
            # A newer change has its own tries, and so has the next start.
            if pause is None or not await self._tasks.pause(pause) or loaded.table is not table:
                return False

    def _overdue(self, loaded: LoadedTable, place: Place) -> None:
        if not place.failed:
            place.failed = True
            self._tasks.start(self._tell_channel(loaded))

    async def _keep_trying(self, loaded: LoadedTable, place: Place) -> bool:
        places, table, timer = self.places(loaded), loaded.table, None
        reach, refused_on = places.reach(loaded), place.refused_on
        if not place.fleeting and reach.get(place.account) is Reach.SENDING:
            # By the clock, because discord.py can spend half a minute on one try.
            timer = asyncio.get_running_loop().call_later(OVERDUE_AFTER, self._overdue, loaded, place)
        done = await self._arrives(loaded, place)
        if timer:
            timer.cancel()
        if done or loaded.table is table:
            place.failed = not done
        if place.account == CHANNEL and place.refused_on != refused_on:
            self.refresh(loaded)
        elif place.account != CHANNEL and places.reach(loaded) != reach:
            return await self._tell_channel(loaded) and done
        return done

    async def _tell_channel(self, loaded: LoadedTable) -> bool:
        return not loaded.table.channel or await self._keep_trying(loaded, self.places(loaded).get(CHANNEL))

    async def _update(self, loaded: LoadedTable, place: Place) -> None:
        if place.fleeting:
            if place.token:
                await self._edit(loaded, place)
            return
        posted, wanted = loaded.posted.get(place.account, Posted()), place.is_wanted(loaded.table)
        if wanted and self._is_due_for_a_new_message(loaded.table, place, posted):
            with suppress(*DISCORD_ERRORS):  # the last chance for the message before last; the new hand matters more
                await self._retire(loaded, place)
            await self._send(loaded, place)
        elif posted.message:
            await self._edit(loaded, place)
            await self._note_shown(loaded, place)
        elif (
            wanted
            and place.refused_on != loaded.table.number
            and (place.account == CHANNEL or posted.reach not in (Reach.CLOSED, Reach.FETCHES))
        ):
            await self._send(loaded, place)
        await self._retire(loaded, place)

    async def _note_shown(self, loaded: LoadedTable, place: Place) -> None:
        posted = loaded.posted[place.account]
        if place.account == CHANNEL:
            await self._record(loaded, place, replace(posted, deal=place.deal(loaded.table)))
        elif posted.reach is Reach.SENDING:
            await self._record(loaded, place, replace(posted, reach=Reach.REACHED))

    def _message(self, channel: int | None, message: int | None) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel or 0).get_partial_message(message or 0)

    async def _edit(self, loaded: LoadedTable, place: Place) -> None:
        letter = await self._letter(loaded, place)
        token = place.token if place.token and place.token.alive else None
        barred = place.fleeting or place.refused_on == loaded.table.number
        if letter.digest == place.digest or (barred and not token):
            return
        page = await render(letter, self._suits)
        place.shows(None)
        try:
            if token:
                await token.edit(page)
            else:
                posted = loaded.posted[place.account]
                letter.check_for(place.account)
                message = self._message(posted.channel, posted.message)
                await self._fallback.write(
                    Route.EDIT, posted.channel, page, lambda page: message.edit(**page.as_edit())
                )
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            if token:
                place.token = None
                await self._edit(loaded, place)
            elif posted.reach is Reach.SENDING and not is_refusal(error):
                log.warning("Discord would not turn a notice into a hand, so the hand is sent apart (%s).", error)
                await self._send(loaded, place, with_notice=False)
            elif error.code in NEEDS_A_NEW_MESSAGE:
                if place.is_wanted(loaded.table):
                    await self._send(loaded, place)
            elif is_refusal(error):
                place.refused_on = loaded.table.number
            else:
                raise
        else:
            place.shows(letter)

    async def _channel_for(self, loaded: LoadedTable, place: Place, afresh: bool = False) -> int | None:
        if place.account == CHANNEL:
            return loaded.table.channel
        person = await self._people.get(place.account)
        if person.preferences.get("dms") == "off":
            return None
        if person.dm_channel and not afresh:
            return person.dm_channel
        channel = await self._client.create_dm(discord.Object(place.account))
        with suppress(StoreError):
            await self._people.update(place.account, {}, channel.id)
        return channel.id

    async def _send(self, loaded: LoadedTable, place: Place, afresh: bool = False, with_notice: bool = True) -> None:
        """A DM is sent as a plain notice, for the lock screen, and then edited into the hand."""
        with_notice = with_notice and place.account != CHANNEL
        posted, channel, message = loaded.posted.get(place.account, Posted()), None, None
        deal, missed = place.deal(loaded.table), Reach.CLOSED
        try:
            if channel := await self._channel_for(loaded, place, afresh):
                letter = await self._letter(loaded, place)
                table, target = loaded.table, self._client.get_partial_messageable(channel)
                if with_notice:
                    notice = frames.notice(table, place.account, nudge=place.nudged == table.moment)
                    letter = AddressedScreen.of(notice, table.address(dialog=False))
                letter.check_for(place.account)
                deal, nonce = place.deal(table), place.nonce(table, posted)

                async def send(page: RenderedMessage) -> discord.Message:
                    return await target.send(**page.as_new(), nonce=nonce)

                message, page = await self._fallback.write(Route.SEND, channel, await render(letter, self._suits), send)
            else:
                missed = Reach.FETCHES
        except discord.HTTPException as error:
            if error.code == UNKNOWN_CHANNEL and place.account != CHANNEL and not afresh:
                return await self._send(loaded, place, afresh=True, with_notice=with_notice)
            if is_transient(error):
                raise
            if is_refusal(error):
                log.info("Table %s: Discord refused a message (%s).", loaded.table.id, error)
            else:  # nothing that the player's privacy settings would mend
                missed = Reach.FAILED
                report(error)
        if message is None:
            place.refused_on = loaded.table.number
            if posted.message and place.account == CHANNEL:  # the old one may still take edits
                return await self._record(loaded, place, replace(posted, deal=deal))
            if posted.message and posted.deal == deal:
                return await self._record(loaded, place, replace(posted, reach=missed))
        place.token = None
        reach = missed if message is None else Reach.SENDING if with_notice else Reach.REACHED
        sent = Posted(
            channel or posted.channel, message.id if message else None, deal, reach, posted.message or posted.replaces
        )
        await self._record(loaded, place, sent)
        if message:
            place.refused_on = None
            # The nonce may have found an earlier try, which shows an earlier state.
            place.shows(letter if not with_notice and page.matches(message) else None)
            if place.digest is None:
                await self._edit(loaded, place)
                await self._note_shown(loaded, place)
        return None

    async def _retire(self, loaded: LoadedTable, place: Place) -> None:
        posted = loaded.posted.get(place.account, Posted())
        if posted.replaces:
            try:
                await self._message(posted.channel, posted.replaces).edit(**(await render(OVER, self._suits)).as_edit())
            except discord.HTTPException as error:
                if is_transient(error):
                    raise
            await self._record(loaded, place, replace(posted, replaces=None))
