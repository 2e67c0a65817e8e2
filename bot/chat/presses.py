"""Every button, menu and form arrives here, and is routed by its custom id."""

from collections.abc import Awaitable, Callable, Mapping

import discord

from bot.chat import asides
from bot.chat.changes import CHANGES
from bot.chat.context import answering
from bot.chat.opening import show_match, start_over
from bot.chat.pressed import Handler, Pressed
from bot.screens.custom_ids import UnknownButton
from bot.service.referee import LoadedTable
from bot.storage.store import CHANNEL
from bot.tables.kind import FORCED_PLAYS
from bot.tables.table import Status, Table
from cardcore.game import Refusal, Seat

STALE = "The table had already moved on, so that press changed nothing."


class Stale(Refusal):
    pass


async def _redraw(loaded: LoadedTable, pressed: Pressed, remark: str = "") -> None:
    context, message = pressed.context, pressed.context.reply.pressed
    if message and not pressed.press.address.dialog:
        await context.services.delivery.redraw(loaded, context.reply, message, remark and f"-# {remark}")
        if remark and (message.reader is None or loaded.table.status is not Status.LIVE):
            await context.reply.tell(remark)
    elif remark or message is None:
        await context.reply.tell(remark or "Done.")
    else:
        await context.reply.dismiss()


def _turn(loaded: LoadedTable, pressed: Pressed, seat: Seat | None, page: str) -> None:
    if (message := pressed.context.reply.pressed) and message.reader and not pressed.press.address.dialog:
        pressed.context.services.delivery.pressed_place(loaded, message).turn(loaded.table, seat, page)


async def _change(loaded: LoadedTable, pressed: Pressed) -> None:
    press, services = pressed.press, pressed.context.services

    def checked(table: Table) -> Table:
        if table.status is not Status.LIVE or press.is_stale(table.revision):
            raise Stale
        return pressed.context.throttled(table, CHANGES[press.verb](table, pressed))

    try:
        await services.referee.change(loaded, checked)
    except Stale:
        await _redraw(loaded, pressed, STALE)
        return
    services.changed(loaded)
    if press.verb not in ("move", "enter", "take-back"):
        # A shared screen is covered again, and any other leaves its More page.
        _turn(loaded, pressed, None, "")
    await _redraw(loaded, pressed)
    if press.verb == "accept":
        await show_match(pressed.context, loaded, again=False)


async def _my_hand(loaded: LoadedTable, pressed: Pressed) -> None:
    pressed.seat(loaded.table)
    delivery = pressed.context.services.delivery
    await delivery.show(loaded, pressed.context.reply, pressed.account)
    delivery.refresh(loaded)


async def _carry_on(loaded: LoadedTable, pressed: Pressed) -> None:
    if pressed.context.interaction.channel_id != loaded.table.channel:
        raise UnknownButton
    await pressed.context.services.delivery.show(loaded, pressed.context.reply, CHANNEL)
    pressed.context.services.changed(loaded)


async def _page(loaded: LoadedTable, pressed: Pressed) -> None:
    seat = pressed.seat(loaded.table) if pressed.press.arg[:1].isdecimal() else None
    _turn(loaded, pressed, seat, pressed.after_seat)
    await _redraw(loaded, pressed)


async def _prefer(loaded: LoadedTable, pressed: Pressed) -> None:
    services, (name, _, value) = pressed.context.services, pressed.press.arg.partition("=")
    if value not in {FORCED_PLAYS: ("on", "off"), **loaded.table.kind.preferences}.get(name, ()):
        raise UnknownButton
    await services.people.update(pressed.account, {name: value})
    services.changed(loaded)
    await _redraw(loaded, pressed)


LOOKS: Mapping[str, Callable[[LoadedTable, Pressed], Awaitable[None]]] = {
    "hand": _my_hand,
    "table": _carry_on,
    "refresh": _redraw,
    "page": _page,
    "show": _page,
    "prefer": _prefer,
    "look": asides.look,
    "ask": asides.ask,
    "deals": asides.prepared_hands,
}
"""The presses that leave the table as it is."""


async def route(interaction: discord.Interaction, tableless: Mapping[str, Handler]) -> None:
    async with answering(interaction) as context:
        pressed = Pressed.read(context)
        press = pressed.press
        if press.verb in tableless and context.reply.pressed and context.reply.pressed.reader:
            return await tableless[press.verb](pressed)
        if press.verb == "dismiss":
            return await context.reply.dismiss()
        loaded = await context.services.referee.find(press.address.table)
        if press.verb == "replace":
            await start_over(context, loaded, press.arg)
        elif loaded.table.status is not Status.LIVE:
            await _redraw(loaded, pressed, "That table has ended. `/help` shows how to start a new one.")
        elif press.verb in CHANGES:
            await _change(loaded, pressed)
        elif press.verb in LOOKS:
            await LOOKS[press.verb](loaded, pressed)
        else:
            raise UnknownButton
    return None
