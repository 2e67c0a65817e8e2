"""Makes the computer player's weights by self-play, going on from those it has. Needs numpy.

Card play: the players vary their cards at random, and the trick points that follow are fitted by least squares to how
each chosen card differed from the usual choice; the weights take a step that way (a natural policy gradient).
Hands: the dealer is made to declare, and the results are fitted by least squares to the dealer's cards.
"""

import math
import random
from dataclasses import replace
from pathlib import Path
from textwrap import wrap

import click

from benchmarks.extras import needing
from cardcore.pinochle.bidding import PASS
from cardcore.pinochle.computer import choose, weights
from cardcore.pinochle.computer.counting import PLACE
from cardcore.pinochle.computer.play import best_card, describe
from cardcore.pinochle.computer.value import MOST_PASSED, Features, prospects, strength, weigh, worth
from cardcore.pinochle.game import Pinochle, points_taken, trumps_allowed
from cardcore.pinochle.meld import count_meld
from cardcore.pinochle.rules import Minimums, Rules
from cardcore.pinochle.scoring import counters
from cardcore.pinochle.variants import Variant
from cardcore.tricks import play

with needing("bench"):
    import numpy as np

WEIGHTS = weights.WEIGHTS
TEMPERATURE = 0.25
WINDFALL = 22
"""Meld gained beyond this is left out: a rare double run makes no ordinary bid safer."""

Rows = list[tuple[Features, float]]


def least_squares(rows: Rows, ridge: float) -> dict[str, float]:
    names = sorted({name for features, _ in rows for name in features})
    x = np.array([[features.get(name, 0) for name in names] for features, _ in rows], dtype=float)
    y = np.array([result for _, result in rows])
    return dict(zip(names, np.linalg.solve(x.T @ x + ridge * np.eye(len(names)), x.T @ y).tolist(), strict=True))


def declared(rules: Rules, chance: random.Random, choosy: float) -> tuple[Pinochle, Pinochle]:
    """A hand as dealt, and at its first lead. Seat 0 declares; with the chance given, it has the best hand."""
    while True:
        deck = rules.variant.deck
        dealt = game = Pinochle.deal(tuple(chance.sample(deck, len(deck))), 0, rules)
        if chance.random() < choosy:
            hands = sorted(
                game.hands,
                key=lambda hand: -max((worth(hand, suit, rules) for suit in trumps_allowed(hand, rules)), default=0),
            )
            dealt = game = replace(game, hands=(hands[0], *chance.sample(hands[1:], len(hands) - 1)))
        while game.to_move and not game.tricks:
            [seat] = game.to_move
            game = game.play(seat, choose(game.view(seat)) if game.bid else PASS)
        if game.tricks:
            return dealt, game


def luck(game: Pinochle, seat: int) -> Features:
    """The lie of all the cards. It explains much of a result, so that less is put down to the card chosen."""
    assert game.tricks
    features: Features = {"luck": len(game.hands[seat])}
    for other, hand in enumerate(game.hands):
        whose = game.rules.side(other) == game.rules.side(seat)
        trumps = [PLACE[card] for card in hand if card.suit is game.tricks.trump]
        aces = sum(not PLACE[card] for card in hand)
        amounts = (len(trumps), len(trumps) ** 2 / (len(hand) + 1), sum(trumps), aces, counters(hand))
        for index, amount in enumerate(amounts):
            name = f"luck {whose} {index}"
            features[name] = features.get(name, 0) + amount
    if game.tricks.current.cards:
        winner, best = game.tricks.winning(game.tricks.current)
        whose = game.rules.side(winner) == game.rules.side(seat)
        features[f"luck winning {whose} {not PLACE[best]} {best.suit is game.tricks.trump}"] = 1
    return features


def improve_play(rules: Rules, hands: int, chance: random.Random) -> None:
    current, rows = WEIGHTS[f"{rules.variant} play"], []
    for _ in range(hands):
        game, choices = declared(rules, chance, 1)[1], []
        while game.to_move:
            view = game.view(seat := game.to_move[0])
            card, *others = view.playable
            if others and game.tricks:
                described = describe(view)
                odds = [math.exp(weigh(each, current) / TEMPERATURE) for each in described.values()]
                [card] = chance.choices(list(described), odds)
                unusual = luck(game, seat) | described[card]
                for each, odd in zip(described.values(), odds, strict=True):
                    share = odd / sum(odds)
                    for name, amount in each.items():
                        unusual[name] = unusual.get(name, 0) - amount * share
                choices.append((unusual, rules.side(seat), points_taken(game.tricks, rules)))
            game = game.play(seat, play(card))
        assert game.ended
        assert game.tricks
        taken = list(points_taken(game.tricks, rules))
        taken[rules.side(game.tricks.winners[-1])] += rules.last_trick
        rows += [(unusual, float(taken[side] - before[side])) for unusual, side, before in choices]
    for name, step in least_squares(rows, 40).items():
        if not name.startswith("luck"):
            current[name] = 0.9 * current.get(name, 0) + 0.5 * step


def fit_hands(rules: Rules, hands: int, chance: random.Random) -> None:
    tricks: Rows = []
    gains: Rows = []
    for _ in range(hands):
        dealt, kept = declared(rules, chance, 0.7)
        game = kept
        while game.to_move:
            game = game.play(game.to_move[0], play(best_card(game.view(game.to_move[0]))))
        assert game.ended
        assert game.exchange
        suit, hand, taken = game.exchange.trump, dealt.hands[0], game.ended.taken[0]
        tricks.append((strength(kept.hands[0], suit), taken - counters(game.exchange.buried)))
        gained = sum(game.ended.melds[:: rules.sides])
        if dealt.box:  # Trump was named after seeing the box, but the bid is made before.
            suit = max(trumps_allowed(hand, rules), key=lambda each: worth(hand, each, rules))
        gains.append((prospects(hand, suit), taken + min(WINDFALL, gained - count_meld(hand, suit, rules).total)))
    WEIGHTS[f"{rules.variant} passing {rules.cards_passed}"] = least_squares(gains, 1)
    if rules.cards_passed == Rules.standard(rules.variant).cards_passed:
        WEIGHTS[f"{rules.variant} tricks"] = least_squares(tricks, 1)


def save() -> None:
    lines = [
        '"""Written by benchmarks/pinochle_fit.py."""',
        "",
        "# fmt: off",
        "WEIGHTS: dict[str, dict[str, float]] = {",
    ]
    for key, table in sorted(WEIGHTS.items()):
        pairs = " ".join(f'"{name}": {each:.2f},'.replace(" ", "~") for name, each in sorted(table.items()))
        lines += [f'    "{key}": {{', *(" " * 8 + line.replace("~", " ") for line in wrap(pairs, 112)), "    },"]
    Path(weights.__file__).write_text("\n".join([*lines, "}", ""]))


@click.command(help=__doc__)
@click.option("--variant", type=click.Choice([each.value for each in Variant]), required=True)
@click.option("--rounds", default=4, help="Steps of card play.")
@click.option("--size", default=400, help="Hands in a step.")
@click.option("--hands", default=1000, help="Hands for the value of a hand; 0 leaves it as it is.")
@click.option("--passed", type=click.Choice(["0", str(MOST_PASSED)]), help="Cards passed, if not as is standard.")
@click.option("--seed", default=1)
def main(variant: str, rounds: int, size: int, hands: int, passed: str | None, seed: int) -> None:
    rules, chance = replace(Rules.standard(Variant(variant)), minimums=Minimums.NONE), random.Random(seed)
    if passed:
        rules = replace(rules, cards_passed=int(passed))
    for _ in range(rounds):
        improve_play(rules, size, chance)
    if hands:
        fit_hands(rules, hands, chance)
    save()


if __name__ == "__main__":
    main()
