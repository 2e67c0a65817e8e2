"""Private answers to a press: a dialog, a form, or something that has to be worked out first."""

from dataclasses import replace

from bot.chat.pressed import Pressed
from bot.chat.reply import Token
from bot.table import actions
from bot.table.kind import Errand, Study
from bot.table.referee import Sitting
from bot.table.scenes import scene_of
from bot.table.screen import Form, Screen
from bot.table.state import Table
from cardcore.game import Refusal


async def _dialog(table: Table, pressed: Pressed, screen: Screen) -> Token:
    """A dialog that leads to another gives way to it."""
    if pressed.press.address.dialog and (message := pressed.visit.reply.pressed) and not message.lasting:
        return await pressed.rewrite(screen, table.address(dialog=True))
    return await pressed.visit.privately(screen, table.address(dialog=True))


async def answer(table: Table, pressed: Pressed, aside: Screen | Form) -> None:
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
    aside = table.kind.aside(scene_of(table, seat, preferences=preferences), pressed.arg)
    if isinstance(aside, Errand):
        return await _run(table, pressed, aside)
    if isinstance(aside, Study):
        if aside.is_help:
            await club.referee.change(sitting, lambda now: actions.helped(now, seat, table.number))
            club.changed(sitting)
        aside = aside.show(await club.referee.worker.think(aside.work))
    return await answer(table, pressed, aside)
