"""Private answers to a press: a dialog, a form, or something that has to be worked out first."""

import asyncio
from dataclasses import replace

from bot.chat.opening import check_may_end
from bot.chat.pressed import Pressed
from bot.chat.reply import Token
from bot.table import actions, dialogs
from bot.table.ids import UnknownButton
from bot.table.kind import Errand, Study
from bot.table.referee import Sitting
from bot.table.scenes import scene_of
from bot.table.screen import Form, Screen
from bot.table.state import Table
from cardcore.game import Refusal

_CONFIRMATIONS = {"redeal": dialogs.confirm_redeal, "next": dialogs.confirm_next, "new": dialogs.confirm_new_game}


async def _dialog(table: Table, pressed: Pressed, screen: Screen) -> Token:
    """A dialog that leads to another gives way to it."""
    if pressed.press.address.dialog and (message := pressed.visit.reply.pressed) and not message.lasting:
        return await pressed.rewrite(screen, table.address(dialog=True))
    return await pressed.visit.privately(screen, table.address(dialog=True))


async def _answer(table: Table, pressed: Pressed, aside: Screen | Form) -> None:
    if isinstance(aside, Form):
        await pressed.visit.reply.ask(aside, replace(pressed.press.address, revision=table.revision))
    else:
        await _dialog(table, pressed, aside)


async def _run(table: Table, pressed: Pressed, errand: Errand) -> None:
    token = await _dialog(table, pressed, Screen(errand.meanwhile))
    try:
        screen = await errand.answer(pressed.visit.club.back_room)
    except Refusal as refusal:
        screen = Screen(str(refusal))
    await token.edit(await pressed.visit.page(screen, table.address(dialog=True)))


async def look(sitting: Sitting, pressed: Pressed) -> None:
    """A game's own answer to one of its `Scene.look` buttons."""
    table, club = sitting.table, pressed.visit.club
    seat, preferences = pressed.seat(table), (await club.people.get(pressed.account)).preferences
    aside = table.kind.aside(scene_of(table, seat, preferences=preferences), pressed.after_seat)
    if isinstance(aside, Errand):
        return await _run(table, pressed, aside)
    if isinstance(aside, Study):
        if aside.is_help:
            await club.referee.change(sitting, lambda now: actions.helped(now, seat, table.number))
            club.changed(sitting)
        aside = aside.show(await club.referee.worker.think(aside.work))
    return await _answer(table, pressed, aside)


async def ask(sitting: Sitting, pressed: Pressed) -> None:
    """The questions that any table asks before it acts."""
    table = sitting.table
    match pressed.press.arg.partition(" "):
        case "guest", _, _:
            await _answer(table, pressed, dialogs.guest_form(table, pressed.account))
        case "swap", _, seat:
            await _answer(table, pressed, dialogs.swap(table, pressed.account, seat))
        case "end", _, _:
            check_may_end(pressed.visit, table)
            await _answer(table, pressed, dialogs.confirm_end(table))
        case what, _, _ if what in _CONFIRMATIONS:
            table.seat_of(pressed.account)
            await _answer(table, pressed, _CONFIRMATIONS[what](table))
        case _:
            raise UnknownButton


async def prepared_hands(sitting: Sitting, pressed: Pressed) -> None:
    table = sitting.table
    hands = await asyncio.to_thread(dialogs.prepared_hands, table, pressed.account, pressed.press.arg)
    await _answer(table, pressed, hands)
