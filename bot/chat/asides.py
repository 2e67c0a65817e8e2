"""Private answers to a press: a dialog, a form, or something that has to be worked out first."""

import asyncio
from dataclasses import replace

from bot.chat.opening import check_may_end
from bot.chat.pressed import Pressed
from bot.chat.reply import Token
from bot.screens import dialogs
from bot.screens.custom_ids import UnknownButton
from bot.screens.scenes import scene_of
from bot.screens.screen import Form, Screen
from bot.service.referee import LoadedTable
from bot.tables import actions
from bot.tables.kind import Errand, Study
from bot.tables.table import Table
from cardcore.game import Refusal

_CONFIRMATIONS = {"redeal": dialogs.confirm_redeal, "next": dialogs.confirm_next, "new": dialogs.confirm_new_game}


async def _dialog(table: Table, pressed: Pressed, screen: Screen) -> Token:
    """A dialog that leads to another gives way to it."""
    if pressed.press.address.dialog and (message := pressed.context.reply.pressed) and not message.lasting:
        return await pressed.rewrite(screen, table.address(dialog=True))
    return await pressed.context.privately(screen, table.address(dialog=True))


async def _answer(table: Table, pressed: Pressed, aside: Screen | Form) -> None:
    if isinstance(aside, Form):
        await pressed.context.reply.ask(aside, replace(pressed.press.address, revision=table.revision))
    else:
        await _dialog(table, pressed, aside)


async def _run(table: Table, pressed: Pressed, errand: Errand) -> None:
    token = await _dialog(table, pressed, Screen(errand.meanwhile))
    try:
        screen = await errand.answer(pressed.context.services.analysis_worker)
    except Refusal as refusal:
        screen = Screen(str(refusal))
    await token.edit(await pressed.context.page(screen, table.address(dialog=True)))


async def look(loaded: LoadedTable, pressed: Pressed) -> None:
    """A game's own answer to one of its `Scene.look` buttons."""
    table, services = loaded.table, pressed.context.services
    seat, preferences = pressed.seat(table), (await services.people.get(pressed.account)).preferences
    aside = table.kind.aside(scene_of(table, seat, preferences=preferences), pressed.after_seat)
    if isinstance(aside, Errand):
        return await _run(table, pressed, aside)
    if isinstance(aside, Study):
        if aside.is_help:
            await services.referee.change(loaded, lambda now: actions.helped(now, seat, table.number))
            services.changed(loaded)
        aside = aside.show(await services.referee.worker.think(aside.work))
    return await _answer(table, pressed, aside)


async def ask(loaded: LoadedTable, pressed: Pressed) -> None:
    """The questions that any table asks before it acts."""
    table = loaded.table
    match pressed.press.arg.partition(" "):
        case "guest", _, _:
            await _answer(table, pressed, dialogs.guest_form(table, pressed.account))
        case "swap", _, seat:
            await _answer(table, pressed, dialogs.swap(table, pressed.account, seat))
        case "end", _, _:
            check_may_end(pressed.context, table)
            await _answer(table, pressed, dialogs.confirm_end(table))
        case what, _, _ if what in _CONFIRMATIONS:
            table.seat_of(pressed.account)
            await _answer(table, pressed, _CONFIRMATIONS[what](table))
        case _:
            raise UnknownButton


async def prepared_hands(loaded: LoadedTable, pressed: Pressed) -> None:
    table = loaded.table
    hands = await asyncio.to_thread(dialogs.prepared_hands, table, pressed.account, pressed.press.arg)
    await _answer(table, pressed, hands)
