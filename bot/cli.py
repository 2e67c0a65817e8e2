"""The `cardnight` command."""

import io
import sys
from pathlib import Path
from typing import Any

import click

from bot import games
from cardcore.game import Refusal

NO_TOKEN = """There is no Discord token yet. To get one:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put it in {file} as token = "...", or set DISCORD_TOKEN.
To try cardnight first, with no Discord account: cardnight demo (in a checkout, scripts/run demo)"""

config_option = click.option("--config", type=click.Path(path_type=Path), help="The settings file.")


class Cardnight(click.Group):
    def invoke(self, context: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")  # a Windows pipe has no suit symbols
        try:
            return super().invoke(context)
        except Refusal as refusal:
            click.echo(refusal, err=True)
            raise SystemExit(1) from None


@click.group(cls=Cardnight)
@config_option
@click.version_option(package_name="cardnight")
@click.pass_context
def main(context: click.Context, config: Path | None) -> None:
    """Card nights on Discord."""
    context.obj = config


@main.command()
@config_option
@click.pass_obj
def run(outer: Path | None, config: Path | None) -> None:
    """Run the bot."""
    from bot.config import config_path, load_settings

    settings = load_settings(config or outer)
    if settings.token is None:
        raise Refusal(NO_TOKEN.format(file=config_path(config or outer)))
    from bot import running

    running.run(settings, settings.token.get_secret_value())


@main.command()
@click.option("--print", "only_print", is_flag=True, help="Stop after the scripted night.")
def demo(only_print: bool) -> None:
    """Try the bot with no Discord account."""
    try:
        from bot.demo import run_demo
    except ModuleNotFoundError as error:
        raise Refusal(
            f'The demo needs the "demo" extra ({error.name} is missing): in a checkout, pip install ".[demo]"'
        ) from None
    run_demo(only_print)


for game in games.modules("terminal"):
    main.add_command(game.terminal)
