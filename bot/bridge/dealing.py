"""The bridge table for groups who play with their own cards."""

from dataclasses import dataclass, replace

from bot.table.dealing import Dealing
from bot.table.hands import Suits
from bot.table.kind import Body, Hand, Scene
from cardcore.bridge.board import SEATS, SUITS, dealer_of, points, shape, vulnerability
from cardcore.cards import ACE_HIGH, Cards, by_suit
from cardcore.dealt import Dealt, DealtView, split
from cardcore.game import Seat


@dataclass(frozen=True)
class Rules:
    first_board: int | None = None


@dataclass(frozen=True)
class Evening:
    board: int = 1


class BridgeDealing(Dealing[Rules, Evening, DealtView]):
    name = "bridge-deal"
    game = "bridge"
    rules_type = Rules
    score_type = Evening

    def title(self, rules: Rules) -> str:
        return "Bridge"

    def seats(self, rules: Rules) -> tuple[str, ...]:
        return SEATS

    def partner(self, rules: Rules, seat: Seat) -> Seat:
        return (seat + 2) % 4

    def dealer(self, rules: Rules, score: Evening, last: Seat | None) -> Seat:
        return dealer_of(score.board)

    def opening_score(self, rules: Rules, remembered: Evening | None) -> Evening:
        score = super().opening_score(rules, remembered)
        return replace(score, board=rules.first_board or score.board)

    def next_score(self, rules: Rules, score: Evening) -> Evening:
        return replace(score, board=score.board + 1)

    def start(self, hand: Hand[Rules, Evening]) -> Dealt:
        return Dealt(*split(hand.cards, len(SEATS), 13))

    def sorted(self, hand: Cards) -> Suits:
        return by_suit(hand, ACE_HIGH, SUITS)

    def show(self, scene: Scene[Rules, Evening, DealtView]) -> Body:
        board, hand = scene.score.board, scene.view.hand
        about = f"**Board {board}** · {vulnerability(board).label} vulnerable"
        held = points(hand)
        tally = f"{held} point{'' if held == 1 else 's'} · shape {'-'.join(map(str, shape(hand)))}"
        headline = f"Board {board}" if board == scene.number else f"Deal {scene.number} · Board {board}"
        return self.dealt_body(scene, about, headline, tally)
