"""`cardnight gin`."""

import json

import click

from bot.gin import answers
from bot.keys import keys
from bot.terminal import Reply, answers_hands
from cardcore.cards import DECK, Cards, faces
from cardcore.gin.gin128 import Gin128
from cardcore.gin.order import Order, arranged
from cardcore.gin.standard import GinRummy
from cardcore.gin.view import Rules
from cardcore.shuffle import fingerprint, shuffled

rules_option = click.option(
    "--rules",
    type=click.Choice([rules.value for rules in Rules], case_sensitive=False),
    default=Rules.GIN128.value,
    show_default=True,
    help="Gin 128 asks for two sets of 3 and one of 4; standard is Gin Rummy, with knocking.",
)


@click.group("gin")
def terminal() -> None:
    """Check Gin hands and deals."""


@terminal.command()
@rules_option
@answers_hands
def check(cards: Cards, rules: str) -> Reply:
    """Say whether 10 cards are gin, or what to discard from 11. Standard rules add melds and deadwood.

    Example: cardnight gin check QC KC AC 2C 3C 4C 4D KD 4S KS KH
    """
    verdict = answers.check(cards, Rules(rules))
    return Reply(verdict.text, verdict.json)


@terminal.command()
@rules_option
@click.option("--seed", help="A finished hand's key, or any word or number. Without it, the deal is fresh.")
@click.option("--json", "as_json", is_flag=True, help="Write one JSON object.")
def deal(rules: str, seed: str | None, as_json: bool) -> None:
    """Show the cards that a key deals, and their fingerprint.

    Example: cardnight gin deal --rules standard --seed friday
    """
    [key] = keys(1, seed)
    dealt = shuffled(DECK, key)
    game = GinRummy.deal(dealt, dealer=0) if rules == Rules.STANDARD else Gin128.deal(dealt, dealer=0)
    dealer, non_dealer = (arranged(hand, Order.SUIT) for hand in game.hands)
    stamp = fingerprint(key, dealt)
    if as_json:
        hands = {"dealer": dealer, "non_dealer": non_dealer}
        piles = {"upcard": next(iter(game.discards), None), "stock": game.stock}
        click.echo(json.dumps({"rules": rules, "key": key, "fingerprint": stamp, "hands": hands, **piles}))
        return
    lines = {
        "Fingerprint": stamp,
        "Key": key,
        "Dealer": faces(dealer),
        "Non-dealer": faces(non_dealer),
        "Upcard": faces(game.discards),
        "Stock, top first": faces(game.stock),
    }
    click.echo("\n".join(f"{name}: {text}" for name, text in lines.items() if text))
