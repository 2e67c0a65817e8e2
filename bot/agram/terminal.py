"""`cardnight agram`."""

import json

import click

from bot.agram import answers
from bot.handfiles import hand_line, json_option, seed_option
from bot.keys import keys
from bot.terminal import Reply, answers_hands
from cardcore.agram.game import FEWEST, MOST, PACK, RANKS, Agram, Rules
from cardcore.agram.question import Rule
from cardcore.cards import Cards, by_suit
from cardcore.shuffle import fingerprint, shuffled


@click.group("agram")
def terminal() -> None:
    """Answer the AGRAM contest question, and check Agram deals."""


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


@terminal.command()
@click.option("--players", type=click.IntRange(FEWEST, MOST), default=Rules().seats, show_default=True)
@click.option("--sink-sink", is_flag=True, help="Five cards each, not six.")
@seed_option
@json_option
def deal(players: int, sink_sink: bool, seed: str | None, as_json: bool) -> None:
    """Show the hands that a key deals, and their fingerprint.

    Example: cardnight agram deal --players 3 --seed friday
    """
    [key] = keys(1, seed)
    dealt, rules = shuffled(PACK, key), Rules(players, sink_sink)
    hands, stamp = dict(zip(rules.seat_names, Agram.deal(dealt, 0, rules).hands, strict=True)), fingerprint(key, dealt)
    if as_json:
        click.echo(json.dumps({"hands": hands, "key": key, "fingerprint": stamp}))
        return
    shown = [f"{seat}  {hand_line(by_suit(hand, RANKS))}" for seat, hand in hands.items()]
    click.echo("\n".join([*shown, f"Fingerprint {stamp}", f"Key {key}"]))
