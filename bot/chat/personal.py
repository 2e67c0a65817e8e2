"""`/settings` and `/forget-me`."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import discord
from discord import app_commands

from bot.chat.club import Club, visiting
from bot.chat.pressed import Handler, Pressed
from bot.table import erasing
from bot.table.ids import UnknownButton
from bot.table.screen import Button, Screen, Tone, lines, question
from bot.table.state import Status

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
    async with visiting(interaction) as visit:
        await visit.privately(_settings((await visit.club.people.get(visit.account)).preferences))


async def _set(pressed: Pressed) -> None:
    club, (name, _, value) = pressed.visit.club, pressed.press.arg.partition("=")
    if value not in _SETTINGS.get(name, ()):
        raise UnknownButton
    await club.people.update(pressed.account, {name: value})
    await pressed.rewrite(_settings((await club.people.get(pressed.account)).preferences))
    for sitting in await club.tables_of(pressed.account):
        club.delivery.refresh(sitting)


@app_commands.command(name="forget-me", description="Erase everything that I know about you")
async def forget_me(interaction: discord.Interaction) -> None:
    async with visiting(interaction) as visit:
        text = (
            "Erase your name, guests, settings, matches and record, in every server? This cannot be undone. "
            "You leave any table that you are at; the other players keep their scores."
        )
        await visit.privately(question(text, Button("Yes, erase my data", "forget", tone=Tone.STOP)))


async def _leave(club: Club, table_id: str, account: int) -> bool:
    """Take the account out of one table. False if nothing of the table is worth keeping, or can be."""
    if (sitting := await club.readable(table_id)) is None:
        return False
    was_live = sitting.table.status is Status.LIVE
    await club.referee.change(sitting, lambda table: erasing.without(table, account))
    if was_live:
        with suppress(TimeoutError):
            await asyncio.wait_for(club.delivery.catch_up(sitting), PATIENCE)
    else:
        club.store.mark_shown(sitting.table)
    sitting.posted.pop(account, None)
    return sitting.table.kind.in_channel or bool(sitting.table.accounts)


async def _forget(pressed: Pressed) -> None:
    club, account = pressed.visit.club, pressed.account
    database = club.store.database
    tables = await database.run(lambda db: erasing.tables_naming(db, account))
    whole = [table_id for table_id in tables if not await _leave(club, table_id, account)]
    await database.run(lambda db: erasing.erase_person(db, account, whole))
    await club.erased(whole, [account])
    await pressed.rewrite(Screen("Done: I have erased your data. Messages that I already sent are still on Discord."))


PRESSES: Mapping[str, Handler] = {"setting": _set, "forget": _forget}
