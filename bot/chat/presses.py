"""Every button, menu and form arrives here, and is routed by its custom id."""

from collections.abc import Awaitable, Callable, Mapping

import discord

from bot.chat import asides
from bot.chat.changes import CHANGES
from bot.chat.club import visiting
from bot.chat.opening import show_match, start_over
from bot.chat.pressed import Handler, Pressed
from bot.table.ids import UnknownButton
from bot.table.kind import FORCED_PLAYS
from bot.table.referee import Sitting
from bot.table.state import Status, Table
from bot.table.store import CHANNEL
from cardcore.game import Refusal, Seat

STALE = "The table had already moved on, so that press changed nothing."


class Stale(Refusal):
    pass


async def _redraw(sitting: Sitting, pressed: Pressed, remark: str = "") -> None:
    visit, message = pressed.visit, pressed.visit.reply.pressed
    if message and not pressed.press.address.dialog:
        await visit.club.delivery.redraw(sitting, visit.reply, message, remark and f"-# {remark}")
        if remark and (message.reader is None or sitting.table.status is not Status.LIVE):
            await visit.reply.tell(remark)
    elif remark or message is None:
        await visit.reply.tell(remark or "Done.")
    else:
        await visit.reply.dismiss()


def _turn(sitting: Sitting, pressed: Pressed, seat: Seat | None, page: str) -> None:
    if (message := pressed.visit.reply.pressed) and message.reader and not pressed.press.address.dialog:
        pressed.visit.club.delivery.pressed_place(sitting, message).turn(sitting.table, seat, page)


async def _change(sitting: Sitting, pressed: Pressed) -> None:
    press, club = pressed.press, pressed.visit.club

    def checked(table: Table) -> Table:
        if table.status is not Status.LIVE or press.is_stale(table.revision):
            raise Stale
        return pressed.visit.throttled(table, CHANGES[press.verb](table, pressed))

    try:
        await club.referee.change(sitting, checked)
    except Stale:
        await _redraw(sitting, pressed, STALE)
        return
    club.changed(sitting)
    if press.verb not in ("move", "enter", "take-back"):
        # A shared screen is covered again, and any other leaves its More page.
        _turn(sitting, pressed, None, "")
    await _redraw(sitting, pressed)
    if press.verb == "accept":
        await show_match(pressed.visit, sitting, again=False)


async def _my_hand(sitting: Sitting, pressed: Pressed) -> None:
    pressed.seat(sitting.table)
    delivery = pressed.visit.club.delivery
    await delivery.show(sitting, pressed.visit.reply, pressed.account)
    delivery.refresh(sitting)


async def _carry_on(sitting: Sitting, pressed: Pressed) -> None:
    if pressed.visit.interaction.channel_id != sitting.table.channel:
        raise UnknownButton
    await pressed.visit.club.delivery.show(sitting, pressed.visit.reply, CHANNEL)
    pressed.visit.club.changed(sitting)


async def _page(sitting: Sitting, pressed: Pressed) -> None:
    seat = pressed.seat(sitting.table) if pressed.press.arg[:1].isdecimal() else None
    _turn(sitting, pressed, seat, pressed.after_seat)
    await _redraw(sitting, pressed)


async def _prefer(sitting: Sitting, pressed: Pressed) -> None:
    club, (name, _, value) = pressed.visit.club, pressed.press.arg.partition("=")
    if value not in {FORCED_PLAYS: ("on", "off"), **sitting.table.kind.preferences}.get(name, ()):
        raise UnknownButton
    await club.people.update(pressed.account, {name: value})
    club.changed(sitting)
    await _redraw(sitting, pressed)


LOOKS: Mapping[str, Callable[[Sitting, Pressed], Awaitable[None]]] = {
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
    async with visiting(interaction) as visit:
        pressed = Pressed.read(visit)
        press = pressed.press
        if press.verb in tableless and visit.reply.pressed and visit.reply.pressed.reader:
            return await tableless[press.verb](pressed)
        if press.verb == "dismiss":
            return await visit.reply.dismiss()
        sitting = await visit.club.referee.find(press.address.table)
        if press.verb == "replace":
            await start_over(visit, sitting, press.arg)
        elif sitting.table.status is not Status.LIVE:
            await _redraw(sitting, pressed, "That table has ended. `/help` shows how to start a new one.")
        elif press.verb in CHANGES:
            await _change(sitting, pressed)
        elif press.verb in LOOKS:
            await LOOKS[press.verb](sitting, pressed)
        else:
            raise UnknownButton
    return None
