"""`/settings` and `/forget-me`."""

from collections.abc import Mapping

import discord
from discord import app_commands

from bot.chat.context import answering
from bot.chat.press import Handler, Press
from bot.screens.card_style import PREFERENCE, STYLES, CardStyle
from bot.screens.screen import Button, Screen, Tone, lines, question
from bot.tables.commands.base import UnknownButton

HELP = """`/settings` turns my DMs off, or changes how cards look.
`/forget-me` erases what I know about you."""
PATIENCE = 5

_SETTINGS = {
    "dms": {"on": "Send me DMs", "off": "No DMs"},
    "colours": {"two": "Red and black", "four": "Four colours"},
    "pictures": {"on": "Pictures", "off": "Text only"},
}


def _chosen(preferences: Mapping[str, str]) -> dict[str, str]:
    style = CardStyle.of(preferences)
    return {
        "dms": preferences.get("dms", "on"),
        "colours": "four" if style.four_colour else "two",
        "pictures": "off" if style.text_only else "on",
    }


def _settings(preferences: Mapping[str, str]) -> Screen:
    chosen = _chosen(preferences)
    rows = tuple(
        tuple(
            Button(f"✓ {label}" if value == chosen[name] else label, "setting", f"{name}={value}")
            for value, label in values.items()
        )
        for name, values in _SETTINGS.items()
    )
    dms = (
        "I send your cards by DM."
        if chosen["dms"] == "on"
        else "I send you no DMs. Press **My hand** on the table instead."
    )
    cards = ", ".join(_SETTINGS[name][chosen[name]].lower() for name in ("colours", "pictures"))
    return Screen(lines("**Your settings**", dms, f"Cards: {cards}."), rows=rows)


def _changed(preferences: Mapping[str, str], name: str, value: str) -> Mapping[str, str]:
    """The preferences to store."""
    if name == PREFERENCE and value in STYLES:  # an older button, which sets colours and pictures together
        return {name: value}
    if value not in _SETTINGS.get(name, ()):
        raise UnknownButton
    if name == "dms":
        return {name: value}
    chosen = {**_chosen(preferences), name: value}
    return {PREFERENCE: CardStyle(chosen["colours"] == "four", chosen["pictures"] == "off").stored}


@app_commands.command(description="Turn my DMs off or on, and choose how cards look")
async def settings(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        await context.privately(_settings(await context.preferences()))


async def _set(press: Press) -> None:
    context, (name, _, value) = press.context, press.arg.partition("=")
    await context.service.set_preferences(context.account, _changed(await context.preferences(), name, value))
    await press.rewrite(_settings(await context.preferences()))


@app_commands.command(name="forget-me", description="Erase everything that I know about you")
async def forget_me(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        text = (
            "Erase your name, guests, settings, matches and record, in every server? This cannot be undone. "
            "You leave any table that you are at; the other players keep their scores."
        )
        await context.privately(question(text, Button("Yes, erase my data", "forget", tone=Tone.STOP)))


async def _forget(press: Press) -> None:
    context = press.context
    for loaded in await context.service.eraser.forget(context.actor):
        await context.delivery.settled(loaded, PATIENCE)  # their DMs lose their buttons first
        loaded.posted.pop(context.account, None)
    await press.rewrite(Screen("Done: I have erased your data. Messages that I already sent are still on Discord."))


PRESSES: Mapping[str, Handler] = {"setting": _set, "forget": _forget}
