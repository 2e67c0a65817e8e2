"""The Pinochle table for groups who play with their own cards."""

from dataclasses import dataclass, replace

from bot.keys import pinochle_cards
from bot.table.dealing import Dealing
from bot.table.hands import Suits
from bot.table.kind import Body, Hand, Scene
from cardcore.cards import Cards, by_suit
from cardcore.dealt import Dealt, DealtView
from cardcore.game import Seat
from cardcore.pinochle.rules import Rules
from cardcore.pinochle.variants import RANKS, Variant


@dataclass(frozen=True)
class Unscored:
    pass


class PinochleDealing(Dealing[Rules, Unscored, DealtView]):
    name = "pinochle-deal"
    game = "pinochle"
    rules_type = Rules
    score_type = Unscored

    def title(self, rules: Rules) -> str:
        return f"{rules.variant.label} Pinochle"

    def seats(self, rules: Rules) -> tuple[str, ...]:
        return tuple(seat.replace("Play", "Seat ") for seat in rules.variant.seats)

    def variants(self, rules: Rules) -> tuple[Rules, ...]:
        return tuple(replace(rules, variant=variant) for variant in Variant)

    def partner(self, rules: Rules, seat: Seat) -> Seat | None:
        return None if rules.variant is Variant.CUTTHROAT else (seat + 2) % 4

    def cards(self, rules: Rules, key: str) -> Cards:
        return pinochle_cards(rules.variant, key)

    def start(self, hand: Hand[Rules, Unscored]) -> Dealt:
        return Dealt(*hand.rules.variant.hands(hand.cards))

    def sorted(self, hand: Cards) -> Suits:
        return by_suit(hand, RANKS)

    def show(self, scene: Scene[Rules, Unscored, DealtView]) -> Body:
        return self.dealt_body(scene)
