"""The Discord client."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import tasks

from bot import games
from bot.chat import commands, personal, presses, stats
from bot.chat.club import Club, ClubClient, visiting
from bot.chat.http import limit_request_time, request_hooks
from bot.chat.selftest import command as selftest
from bot.chat.trouble import DISCORD_ERRORS, report
from bot.config import Settings
from bot.table.database import Database
from bot.table.kind import AnyKind
from bot.table.screen import lines
from cardcore.game import Refusal

log = logging.getLogger(__name__)

GAMES = games.modules("commands")
KINDS: tuple[AnyKind, ...] = tuple(kind for game in GAMES for kind in game.KINDS)
PRESSES = {verb: handler for module in (personal, *GAMES) for verb, handler in getattr(module, "PRESSES", {}).items()}


@app_commands.command(name="help", description="What cardnight can do")
async def help_command(interaction: discord.Interaction) -> None:
    async with visiting(interaction) as visit:
        await visit.reply.tell(
            lines(
                "One of you types a command. After that it is all buttons.",
                commands.HELP,
                [game.HELP for game in GAMES],
                stats.HELP,
                personal.HELP,
            )
        )


class Commands(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for game in GAMES:
            self.add_command(game.commands)
        self.add_command(commands.table)
        self.add_command(help_command)
        self.add_command(stats.stats)
        self.add_command(personal.settings)
        self.add_command(personal.forget_me)
        self.add_command(selftest.selftest)

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        assert isinstance(self.client, ClubClient)
        try:
            self.client.club.throttle.command(interaction.user.id)
        except Refusal:
            async with visiting(interaction):
                raise
            return False
        return True

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        """Only what fails before a command starts: each command answers its own errors."""
        if isinstance(error, app_commands.TransformerError):
            text = "I can only seat members of this server, in one of its channels."
        else:
            text = f"That command is out of date. Restart Discord and try again (reference `{report(error)}`)."
        with suppress(*DISCORD_ERRORS):
            await interaction.response.send_message(text, ephemeral=True)


class Cardnight(ClubClient):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, voice_states=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=request_hooks(),
        )
        limit_request_time()
        self.settings = settings
        self.tree = Commands(self)

    async def open_club(self) -> None:
        if not hasattr(self, "club"):
            self.club = Club(self, await asyncio.to_thread(Database, self.settings.database), KINDS, self.settings.pace)

    async def setup_hook(self) -> None:
        await self.open_club()
        try:
            await self.tree.sync()
        except DISCORD_ERRORS as error:
            log.warning("The slash commands could not be synced, so Discord keeps the ones it has (%s).", error)
        await self.club.suits.upload(self)
        self.club.tasks.start(self.club.resume())

    async def on_ready(self) -> None:
        if not self._sweep_daily.is_running():
            self._sweep_daily.start()

    @tasks.loop(hours=24)
    async def _sweep_daily(self) -> None:
        await self._sweep()

    async def _sweep(self) -> None:
        if self.is_ready():  # before that, the list of servers is not whole
            with suppress(Refusal):
                await self.club.sweep({guild.id for guild in self.guilds})

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._sweep()

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._sweep()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        is_press = interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if is_press and not await selftest.handle_press(interaction):
            await presses.route(interaction, PRESSES)

    async def close(self) -> None:
        """Finish what is in flight while Discord can still be reached."""
        self._sweep_daily.cancel()
        if hasattr(self, "club"):
            await self.club.finish()
        await super().close()
        if hasattr(self, "club"):
            await self.club.close()
