"""Private answers to a press: a dialog, a form, or something that has to be worked out first."""

from dataclasses import replace

from bot.chat.press import Press
from bot.chat.reply import Token
from bot.screens import dialogs
from bot.screens.custom_ids import Address
from bot.screens.game import Aside, BackgroundReply
from bot.screens.scene import scene_of
from bot.screens.screen import Form, Screen
from bot.service.loaded import LoadedTable
from bot.tables.access import Who
from bot.tables.commands.base import UnknownButton
from bot.tables.commands.playing import NoteHint, SubmitForm
from bot.tables.table import AnyTable
from cardcore.game import Refusal


async def _dialog(table: AnyTable, press: Press, screen: Screen) -> Token:
    """A dialog that leads to another gives way to it."""
    if press.address.dialog and (message := press.context.reply.pressed) and not message.lasting:
        return await press.rewrite(screen, Address.of_dialog(table))
    return await press.context.privately(screen, Address.of_dialog(table))


async def _answer(table: AnyTable, press: Press, aside: Aside) -> None:
    context = press.context
    if isinstance(aside, Form):
        stamp = SubmitForm.stamp(table) if aside.verb == SubmitForm.verb else table.revision
        await context.reply.ask(aside, replace(press.address, revision=stamp))
    elif isinstance(aside, Screen):
        await _dialog(table, press, aside)
    elif not aside.meanwhile:
        await _dialog(table, press, await aside.answer(context.run_job))
    else:
        token = await _dialog(table, press, Screen(aside.meanwhile))
        try:
            screen = await aside.answer(context.run_job)
        except Refusal as refusal:
            screen = Screen(str(refusal))
        await token.edit(await context.page(screen, Address.of_dialog(table)))


async def look(loaded: LoadedTable, press: Press) -> None:
    """A game's own answer to one of its `Scene.look` buttons."""
    context, table = press.context, loaded.table
    seat = press.seat(table)
    scene = scene_of(table, seat, preferences=await context.preferences())
    aside = context.screens_of(table).aside(scene, press.submitted.rest)
    if isinstance(aside, BackgroundReply) and aside.is_hint:
        await context.execute(loaded, NoteHint(seat, table.number))
    await _answer(table, press, aside)


async def ask(loaded: LoadedTable, press: Press) -> None:
    """The questions that any table asks before it acts."""
    context, table = press.context, loaded.table
    what, _, detail = press.arg.partition(" ")
    context.check({"guest": Who.ANYONE, "swap": Who.ANYONE, "end": Who.IN_CHARGE}.get(what, Who.PLAYER), table)
    aside: Aside
    match what:
        case "guest":
            aside = dialogs.guest_form(table, context.account)
        case "swap":
            aside = dialogs.swap(table, context.account, detail)
        case "end":
            aside = dialogs.confirm_end(table)
        case "redeal":
            aside = dialogs.confirm_redeal(table)
        case "next":
            aside = dialogs.confirm_next(table, context.screens_of(table))
        case "new":
            aside = dialogs.confirm_new_game()
        case _:
            raise UnknownButton
    await _answer(table, press, aside)


async def prepared_hands(loaded: LoadedTable, press: Press) -> None:
    table, context = loaded.table, press.context
    hands = dialogs.prepared_hands(table, context.screens_of(table), context.account, press.submitted.seat)
    await _answer(table, press, hands)
