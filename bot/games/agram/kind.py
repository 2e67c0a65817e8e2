"""What a table needs to know of Agram."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.games.agram.score import Score, facts
from bot.tables.hand import Hand
from bot.tables.kind import Computer, Dealing, Facts, Kind, Scoring, Variants
from cardcore.agram.computer import choose, lowest
from cardcore.agram.game import PACK, SIZES, Agram, AgramView, Rules
from cardcore.cards import Cards
from cardcore.game import Seat
from cardcore.shuffle import shuffled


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

    def start(self, hand: Hand[Rules, Score]) -> Agram:
        return Agram.deal(hand.cards, hand.dealer, hand.rules)

    def shows_key(self, view: AgramView) -> bool:
        return view.outcome is not None


class _Scoring(Scoring[Rules, Score, AgramView]):
    def score(self, hand: Hand[Rules, Score], view: AgramView) -> Score:
        return hand.score.after(hand.number, view.outcome.winner, hand.rules.seats) if view.outcome else hand.score

    def has_score(self, score: Score) -> bool:
        return bool(score.won)

    def next_score(self, rules: Rules, score: Score) -> Score:
        return replace(score, number=None)

    def facts(self, rules: Rules, score: Score) -> Mapping[int, Sequence[Facts]]:
        return facts(score)


PLAYING = Kind(
    "agram-play",
    "agram",
    Rules,
    Score,
    _Variants(),
    _Dealing(),
    _Scoring(),
    computer=lambda rules: Computer(quick=lowest, strong=choose),
    cards_shown=lambda view: (),
    paced=True,
)
