"""How often the Pinochle computer player beats the plain player, in duplicate games by the standard rules.

The deals of a game are played once with the computer on each side, so the number of games is rounded up to suit.
"""

import json
import random
import statistics
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

import click

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.margin import margin_of
from cardcore.pinochle.computer import choose
from cardcore.pinochle.game import Pinochle
from cardcore.pinochle.plain import ALLOWANCE, plain
from cardcore.pinochle.rules import Rules, Side
from cardcore.pinochle.scoring import Result, Standing
from cardcore.pinochle.variants import Variant

MOST_HANDS = 60
"""A game that nobody has won by then counts as lost by the computer."""


@dataclass
class Match:
    rules: Rules
    allowance: int
    seconds: list[float] = field(default_factory=list)
    bids_made: list[bool] = field(default_factory=list)
    capped: int = 0

    def wins(self, side: Side, seed: str) -> bool:
        rules, chance, sheet, deck = (
            self.rules,
            random.Random(seed),
            Standing.opening(self.rules),
            self.rules.variant.deck,
        )
        first = chance.randrange(rules.seats)
        for number in range(1, MOST_HANDS + 1):
            dealt = tuple(chance.sample(deck, len(deck)))
            game = self._played(Pinochle.deal(dealt, (first + number) % rules.seats, rules, sheet, number), side)
            assert game.outcome
            if (chosen := game.bidding.highest) and rules.side(chosen.seat) == side:
                self.bids_made.append(game.outcome.result is Result.MADE)
            sheet = sheet.after(game.outcome, rules)
            if (winner := sheet.winner) is not None:
                return winner == side
        self.capped += 1
        return False

    def _played(self, game: Pinochle, side: Side) -> Pinochle:
        while game.to_move:
            view = game.view(seat := game.to_move[0])
            if self.rules.side(seat) == side:
                start = time.process_time()
                move = choose(view)
                self.seconds.append(time.process_time() - start)
            else:
                move = plain(view, self.allowance)
            game = game.play(seat, move)
        return game


def measure(variant: Variant, size: int, seed: int, allowance: int) -> dict[str, object]:
    match = Match(Rules.standard(variant), allowance)
    sides = range(match.rules.sides)
    shares = [
        statistics.fmean(match.wins(side, f"{seed} {deals}") for side in sides)
        for deals in range(-(-size // len(sides)))
    ]
    won = statistics.fmean(shares)
    # Games with the same deals are not independent, so each set of them is one sample.
    error = margin_of(shares)
    return {
        "variant": variant.value,
        "games": len(shares) * len(sides),
        "seed": seed,
        "allowance": allowance,
        "won": round(won, 3),
        "won_95": [round(max(0, won - error), 3), round(min(1, won + error), 3)],
        "capped": match.capped,
        "bids_chosen": len(match.bids_made),
        "bids_made": round(statistics.fmean(match.bids_made), 3) if match.bids_made else None,
        "cpu_mean_ms": round(1000 * statistics.fmean(match.seconds), 2),
        "cpu_p99_ms": round(1000 * sorted(match.seconds)[len(match.seconds) * 99 // 100], 2),
    }


@click.command(help=__doc__)
@click.option("--variant", type=click.Choice([each.value for each in Variant]), default=Variant.DOUBLE_DECK.value)
@click.option("--size", default=200, type=click.IntRange(1), show_default=True, help="Games.")
@click.option("--seed", default=1, show_default=True)
@click.option("--allowance", type=int, help="What the plain player bids above its meld, if not its best.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def main(variant: str, size: int, seed: int, allowance: int | None, as_json: bool) -> None:
    figures = measure(Variant(variant), size, seed, ALLOWANCE[Variant(variant)] if allowance is None else allowance)
    click.echo(json.dumps(figures) if as_json else "\n".join(f"{name:14} {value}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
