"""A match of Gin against Knees."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from bot.gin.screens import ORDER, body
from bot.table.kind import Body, Computer, Hand, Kind, Scene
from bot.table.players import Name
from cardcore.game import Seat
from cardcore.gin.gin128 import Gin128
from cardcore.gin.knees.classic import classic
from cardcore.gin.order import Order
from cardcore.gin.view import GinView, Shown


@dataclass(frozen=True)
class Rules:
    shown: Shown = Shown.ANY_GIN


@dataclass(frozen=True)
class Tally:
    won: tuple[int, int] = (0, 0)
    ties: int = 0


class GinMatch(Kind[Rules, Tally, GinView]):
    name = game = "gin"
    rules_type = Rules
    score_type = Tally
    in_channel = False
    end_label = "Stop"
    preferences = {ORDER: tuple(Order)}  # noqa: RUF012

    def title(self, rules: Rules) -> str:
        return "Gin 128"

    def seats(self, rules: Rules) -> tuple[str, ...]:
        return "Player", "Opponent"

    def dealer(self, rules: Rules, score: Tally, last: Seat | None) -> Seat:
        return secrets.randbelow(2) if last is None else 1 - last

    def start(self, hand: Hand[Rules, Tally]) -> Gin128:
        return Gin128.deal(hand.cards, hand.dealer, hand.rules.shown)

    def score(self, hand: Hand[Rules, Tally], view: GinView) -> Tally:
        if view.outcome is None:
            return hand.score
        winner, (first, second) = view.outcome.winner, hand.score.won
        return Tally((first + (winner == 0), second + (winner == 1)), hand.score.ties + (winner is None))

    def standing(self, rules: Rules, score: Tally, names: Sequence[Name]) -> str:
        ties = f" · tied {score.ties}" if score.ties else ""
        return f"Hands won: {names[0]} **{score.won[0]}** · {names[1]} **{score.won[1]}**{ties}"

    def next_label(self, rules: Rules, score: Tally) -> str:
        return "Play again"

    def computer(self, rules: Rules) -> Computer[GinView]:
        return Computer(classic)

    def show(self, scene: Scene[Rules, Tally, GinView]) -> Body:
        return body(scene, self.standing(scene.rules, scene.score, scene.names))
