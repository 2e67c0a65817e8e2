"""`cardnight gin`."""

import click

from bot.gin import answers
from bot.terminal import Reply, answers_hands
from cardcore.cards import Cards


@click.group("gin")
def terminal() -> None:
    """Check Gin hands."""


@terminal.command()
@click.option(
    "--rules",
    type=click.Choice(["gin128"], case_sensitive=False),
    default="gin128",
    show_default=True,
    expose_value=False,
    help="Gin 128 asks for two sets of 3 and one of 4.",
)
@answers_hands
def check(cards: Cards) -> Reply:
    """Say whether 10 cards are gin, or which discards from 11 win.

    Example: cardnight gin check QC KC AC 2C 3C 4C 4D KD 4S KS KH
    """
    verdict = answers.check(cards)
    return Reply(verdict.text, verdict.json)
