"""A match of Gin, against Knees or a friend."""

import secrets
from collections.abc import Mapping, Sequence

from bot.games.gin import coaching, hands, screens
from bot.games.gin.score import TITLES, Result, Score, Setup, facts, record
from bot.screens.screen import Screen
from bot.tables.kind import Body, Computer, Facts, Hand, Kind, Scene, Study
from bot.tables.players import Name
from cardcore.game import Seat
from cardcore.gin.gin128 import Gin128
from cardcore.gin.knees.levels import Level, knees
from cardcore.gin.standard import GinRummy
from cardcore.gin.turns import Gin
from cardcore.gin.view import GinView, Rules, Shown


class GinMatch(Kind[Setup, Score, GinView]):
    name = "gin-play"
    game = "gin"
    rules_type = Setup
    score_type = Score
    in_channel = False
    end_label = "Stop"
    preferences = hands.PREFERENCES

    def title(self, rules: Setup) -> str:
        return "Oklahoma Gin" if rules.oklahoma else TITLES[rules.rules]

    def seats(self, rules: Setup) -> tuple[str, ...]:
        return "Player", "Opponent"

    def dealer(self, rules: Setup, score: Score, last: Seat | None) -> Seat:
        return secrets.randbelow(2) if last is None else 1 - last

    def start(self, hand: Hand[Setup, Score]) -> Gin:
        setup = hand.rules
        if setup.rules is Rules.GIN128:
            return Gin128.deal(hand.cards, hand.dealer, setup.shown)
        return GinRummy.deal(hand.cards, hand.dealer, setup.shown, setup.oklahoma, hand.score.tally.points)

    def score(self, hand: Hand[Setup, Score], view: GinView) -> Score:
        if view.outcome is None:
            return hand.score
        practice = bool(hand.helped) or hand.rules.shown is Shown.FACE_UP
        result = Result(hand.number, view.outcome.winner, view.outcome.points, practice)
        return Score(hand.score.tally.after(view.outcome), result, None, hand.score.practice or practice)

    def next_score(self, rules: Setup, score: Score) -> Score:
        return Score(score.tally, None, score.this_hand, score.practice) if score.tally.winner is None else Score()

    def next_label(self, rules: Setup, score: Score) -> str:
        if rules.rules is Rules.GIN128:
            return "Play again"
        return "Next deal" if score.tally.winner is None else "Rematch"

    def standing(self, rules: Setup, score: Score, names: Sequence[Name]) -> str:
        return screens.standing(rules, score, names)

    def shows_key(self, view: GinView) -> bool:
        return view.outcome is not None

    def cards_shown(self, view: GinView) -> object:
        """The stock, and whatever the other player did in reply."""
        return view.stock, sum(turn.seat != view.seat for turn in view.history)

    def facts(self, rules: Setup, score: Score) -> Mapping[int, Sequence[Facts]]:
        result = score.this_hand
        return {result.number: [facts(rules, score, result, seat) for seat in range(2)]} if result else {}

    def stats_line(self, results: Sequence[Facts]) -> str:
        return record(results)

    def computer(self, rules: Setup) -> Computer[GinView] | None:
        return Computer(knees(rules.rules, rules.level), slow=rules.level is Level.EXPERT) if rules.level else None

    def show(self, scene: Scene[Setup, Score, GinView]) -> Body:
        return screens.body(scene)

    def aside(self, scene: Scene[Setup, Score, GinView], topic: str) -> Screen | Study:
        return coaching.aside(scene, topic)
