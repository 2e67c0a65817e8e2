"""`/settings` and `/forget-me`."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import discord
from discord import app_commands

from bot.chat.context import Services, answering
from bot.chat.pressed import Handler, Pressed
from bot.screens.custom_ids import UnknownButton
from bot.screens.screen import Button, Screen, Tone, lines, question
from bot.tables import erasing
from bot.tables.table import Status

HELP = "`/settings` turns my DMs off or changes how cards look. `/forget-me` erases what I know about you."
PATIENCE = 5

_SETTINGS = {
    "dms": {"on": "Send me DMs", "off": "No DMs"},
    "cards": {"two-colour": "Red and black", "four-colour": "Four colours", "text": "Text only"},
}


def _settings(preferences: Mapping[str, str]) -> Screen:
    chosen = {name: preferences.get(name, next(iter(values))) for name, values in _SETTINGS.items()}
    rows = tuple(
        tuple(
            Button(
                f"✓ {label}" if value == chosen[name] else label,
                "setting",
                f"{name}={value}",
                Tone.MAIN if value == chosen[name] else Tone.PLAIN,
            )
            for value, label in values.items()
        )
        for name, values in _SETTINGS.items()
    )
    dms = (
        "I send your cards by DM."
        if chosen["dms"] == "on"
        else "I send you no DMs. Press **My hand** on the table instead."
    )
    return Screen(lines("**Your settings**", dms, f"Cards: {_SETTINGS['cards'][chosen['cards']].lower()}."), rows=rows)


@app_commands.command(description="Turn my DMs off or on, and choose how cards look")
async def settings(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        await context.privately(_settings((await context.services.people.get(context.account)).preferences))


async def _set(pressed: Pressed) -> None:
    services, (name, _, value) = pressed.context.services, pressed.press.arg.partition("=")
    if value not in _SETTINGS.get(name, ()):
        raise UnknownButton
    await services.people.update(pressed.account, {name: value})
    await pressed.rewrite(_settings((await services.people.get(pressed.account)).preferences))
    for loaded in await services.tables_of(pressed.account):
        services.delivery.refresh(loaded)


@app_commands.command(name="forget-me", description="Erase everything that I know about you")
async def forget_me(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        text = (
            "Erase your name, guests, settings, matches and record, in every server? This cannot be undone. "
            "You leave any table that you are at; the other players keep their scores."
        )
        await context.privately(question(text, Button("Yes, erase my data", "forget", tone=Tone.STOP)))


async def _leave(services: Services, table_id: str, account: int) -> bool:
    """Take the account out of one table. False if nothing of the table is worth keeping, or can be."""
    if (loaded := await services.readable(table_id)) is None:
        return False
    was_live = loaded.table.status is Status.LIVE
    await services.referee.change(loaded, lambda table: erasing.without(table, account))
    if was_live:
        with suppress(TimeoutError):
            await asyncio.wait_for(services.delivery.catch_up(loaded), PATIENCE)
    else:
        services.store.mark_shown(loaded.table)
    loaded.posted.pop(account, None)
    return loaded.table.kind.in_channel or bool(loaded.table.accounts)


async def _forget(pressed: Pressed) -> None:
    services, account = pressed.context.services, pressed.account
    database = services.store.database
    tables = await database.run(lambda db: erasing.tables_naming(db, account))
    whole = [table_id for table_id in tables if not await _leave(services, table_id, account)]
    await database.run(lambda db: erasing.erase_person(db, account, whole))
    await services.erased(whole, [account])
    await pressed.rewrite(Screen("Done: I have erased your data. Messages that I already sent are still on Discord."))


PRESSES: Mapping[str, Handler] = {"setting": _set, "forget": _forget}
