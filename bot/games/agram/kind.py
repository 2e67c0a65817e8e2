"""What a table needs to know of Agram."""

from functools import partial
from typing import Any

from bot.games.agram.score import AgramScoring, Score
from bot.tables.deal import Deal
from bot.tables.kind import Computer, Dealing, Kind, Variants
from cardcore.agram.computer import choose, lowest
from cardcore.agram.game import PACK, SIZES, Agram, AgramView, Rules
from cardcore.cards import Cards
from cardcore.game import Seat
from cardcore.shuffle import shuffled
from cardcore.tricks import or_the_rest


class _Variants(Variants[Rules]):
    def key(self, rules: Rules) -> str:
        return f"{'sink-sink' if rules.sink_sink else 'agram'}-{rules.seats}"

    def title(self, rules: Rules) -> str:
        return f"{'Sink-Sink' if rules.sink_sink else 'Agram'} for {rules.seats}"

    def seats(self, rules: Rules) -> tuple[str, ...]:
        return rules.seat_names

    def alternatives(self, rules: Rules) -> tuple[Rules, ...]:
        # The lobby suggests the first that fits, which should differ only in size.
        return tuple(Rules(size, short) for short in (rules.sink_sink, not rules.sink_sink) for size in SIZES)


class _Dealing(Dealing[Rules, Score, AgramView]):
    def cards(self, rules: Rules, key: str) -> Cards:
        return shuffled(PACK, key)

    def dealer(self, score: Score, seats: int, last: Seat | None) -> Seat:
        return super().dealer(score, seats, last) if score.winner is None else score.winner

    def start(self, deal: Deal[Rules, Any], score: Score) -> Agram:
        return Agram.deal(deal.cards, deal.dealer, deal.rules)

    def shows_key(self, view: AgramView) -> bool:
        return view.outcome is not None


PLAYING = Kind(
    "agram-play",
    "agram",
    Rules,
    _Variants(),
    _Dealing(),
    AgramScoring(),
    computer=lambda rules: Computer(quick=lowest, strong=partial(or_the_rest, choose)),
    cards_shown=lambda view: (),
    paced=True,
)
