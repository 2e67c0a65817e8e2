"""The `/selftest` command, and the presses on its questions."""

import logging
from contextlib import suppress

import discord
from discord import app_commands

from bot.chat.context import answering
from bot.chat.errors import DISCORD_ERRORS
from bot.chat.selftest import features, pictures
from bot.chat.selftest.report import report_text
from bot.chat.selftest.run import VERB, Run, acknowledge
from bot.screens.custom_ids import read_custom_id
from bot.screens.screen import Screen
from bot.tables.commands.base import UnknownButton
from cardcore.game import Refusal

log = logging.getLogger(__name__)

# The two steps in DMs come last, so that the owner leaves the channel only once.
_STEPS = (
    pictures.private,
    pictures.public,
    pictures.quick_edits,
    features.download,
    features.form,
    features.emojis,
    features.bbo_link,
    features.voice,
    features.ring,
    pictures.direct,
)
_runs: dict[str, Run] = {}


def _owners(application: discord.AppInfo) -> set[int]:
    if application.team is None:
        return {application.owner.id}
    return {member.id for member in application.team.members if member.role is not discord.TeamMemberRole.read_only}


async def _send_report(run: Run) -> None:
    text = report_text(run.results)
    log.info("%s", text)
    page, replaced = run.page(Screen(text)), False
    with suppress(*DISCORD_ERRORS):
        await run.command.edit_original_response(**page.as_edit())
        replaced = True
    if not replaced or run.latest.channel_id != run.command.channel_id:
        await run.latest.followup.send(**page.as_new(), ephemeral=True)


@app_commands.command(description="For the bot's owner: check in a minute that everything works on Discord")
async def selftest(interaction: discord.Interaction) -> None:
    async with answering(interaction) as context:
        application = interaction.client.application
        if application is None or context.account not in _owners(application):
            raise Refusal("Only the bot's owner can run the self-test: that is whoever made it in Discord's portal.")
        context.reply.close()  # the run answers for itself
        run = Run(interaction, context.services.suits, context.service.tasks)
        _runs[run.id] = run
        try:
            await pictures.first_answer(run)
            for step in _STEPS:
                await step(run)
                await run.next_step()
        finally:
            del _runs[run.id]
            await run.attempt("clean up", run.clean_up())
            await _send_report(run)


async def handle_press(interaction: discord.Interaction) -> bool:
    """False if the press is not on one of the self-test's messages."""
    try:
        press = read_custom_id(str(dict(interaction.data or {}).get("custom_id")))
    except UnknownButton:
        return False
    if press.verb != VERB:
        return False
    run = _runs.get(press.address.table.partition(".")[0])
    if run and run.command.user.id == interaction.user.id:
        if not run.deliver(interaction, press.address):
            await acknowledge(interaction)
        return True
    async with answering(interaction) as context:
        await context.reply.tell(
            "That question is for the bot's owner." if run else "That self-test is over. `/selftest` starts another."
        )
    return True
