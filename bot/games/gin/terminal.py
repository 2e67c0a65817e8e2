"""`cardnight gin`."""

import click

from bot.games.gin import answers
from bot.games.gin.score import TITLES
from bot.tables.keys import keys
from bot.terminal.shared import Deal, Printout, answers_hands, hand_line, json_option, print_deals, seed_option
from cardcore.cards import DECK, Cards, Rank, by_suit, faces
from cardcore.gin.gin128 import Gin128
from cardcore.gin.order import Order, arranged
from cardcore.gin.standard import GinRummy
from cardcore.gin.view import Rules
from cardcore.shuffle import shuffled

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
def check(cards: Cards, rules: str) -> Printout:
    """Say whether 10 cards are gin, or what to discard from 11. Standard rules add melds and deadwood.

    Example: cardnight gin check QC KC AC 2C 3C 4C 4D KD 4S KS KH
    """
    verdict = answers.check(cards, Rules(rules))
    return Printout(verdict.text, verdict.json)


@terminal.command()
@rules_option
@seed_option
@json_option
def deal(rules: str, seed: str | None, as_json: bool) -> None:
    """Show the cards that a key deals, and their fingerprint.

    Example: cardnight gin deal --rules standard --seed friday
    """
    [key] = keys(1, seed)
    dealt = shuffled(DECK, key)
    game = GinRummy.deal(dealt, dealer=0) if rules == Rules.STANDARD else Gin128.deal(dealt, dealer=0)
    dealer, non_dealer = (arranged(hand, Order.SUIT) for hand in game.hands)
    upcard = next(iter(game.discards), None)
    made = Deal(
        number=1,
        key=key,
        dealt=dealt,
        hands={"Dealer": dealer, "Non-dealer": non_dealer},
        heading=f"Deal 1: {TITLES[Rules(rules)]}",
        facts={"rules": rules, "upcard": upcard, "stock": game.stock},
        notes=[*([f"Upcard: {upcard.face}"] if upcard else []), f"Stock, top first: {faces(game.stock)}"],
    )
    print_deals([made], lambda hand: hand_line(by_suit(hand, tuple(Rank))), as_json)
