"""`cardnight agram`."""

import click

from bot.agram import answers
from bot.terminal import Reply, answers_hands
from cardcore.agram.question import Rule
from cardcore.cards import Cards


@click.group("agram")
def terminal() -> None:
    """Answer the AGRAM contest question."""


@terminal.command()
@click.option(
    "--rule",
    type=click.Choice(Rule, case_sensitive=False),
    default="intermediate",
    show_default=True,
    help="If the dealer cannot follow suit: intermediate plays the first of his lowest cards, junior answers NONE, "
    "senior breaks ties by clubs, diamonds, hearts, spades.",
)
@answers_hands
def ask(record: Cards, rule: Rule) -> Reply:
    """Say which card the dealer plays. Give the card led, then his hand.

    Example: cardnight agram ask 5D,2D,6H,9D,TD,6H
    """
    answer = answers.ask(record, rule)
    fields = {"lead": record[0], "hand": record[1:], "card": answer.card, "why": answer.why}
    return Reply(answers.answer_line(record, rule), fields)
