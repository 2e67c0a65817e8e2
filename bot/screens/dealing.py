"""What tables that only deal have in common. Their players pick each hand out of a real deck."""

from abc import abstractmethod
from typing import TypeVar

from bot.screens.game import GameScreens
from bot.screens.hands import YOUR_HAND, Suits, plain_text, suit_lines, whole_hand
from bot.screens.pictures.picture import Banner, Panel, Row, Section, faces_of
from bot.screens.pictures.words import Label
from bot.screens.scene import Scene
from bot.screens.screen import Button
from bot.tables.types import R, S
from cardcore.cards import Cards
from cardcore.dealt import REVEAL, DealtView

DealtViewT = TypeVar("DealtViewT", bound=DealtView)


class DealtScreens(GameScreens[R, S, DealtViewT]):
    @abstractmethod
    def sorted(self, hand: Cards) -> Suits: ...

    def hand_text(self, view: DealtViewT) -> str:
        return plain_text(self.sorted(view.hand))

    def whereabouts(self, scene: Scene[R, S, DealtViewT]) -> str:
        if scene.seat is None:
            return ""
        partner = "" if scene.partner is None else f", with {scene.names[scene.partner].short}"
        dealer = "You deal" if scene.dealer == scene.seat else f"{scene.names[scene.dealer].short} deals"
        return f"You are **{scene.names[scene.seat].seat}**{partner}. {dealer}."

    def listed_hand(self, view: DealtViewT, to_pick: bool) -> list[str]:
        heading = f"{YOUR_HAND}: pick it from your own deck." if to_pick else f"{YOUR_HAND}:"
        return [heading, *suit_lines(self.sorted(view.hand))] if view.hand and not view.revealed else []

    def to_pick(self, view: DealtViewT, headline: str = "") -> Section:
        """The hand as `listed_hand` has it, a row for each suit with its count."""
        rows = tuple(Row((faces_of(cards),), count=True) for cards in self.sorted(view.hand).values())
        banner = (Banner(Label(headline), Label(f"{len(view.hand)} cards"), large=True),) if headline else ()
        return Section((*banner, Section(rows, title=YOUR_HAND)))

    def revealed(self, scene: Scene[R, S, DealtViewT]) -> list[Panel]:
        return [
            whole_hand(
                Label(f"{name.seat}: ", name), self.sorted(hand), aside=Label("dealer" if seat == scene.dealer else "")
            )
            for seat, (name, hand) in enumerate(zip(scene.names, scene.view.revealed, strict=True))
        ]

    def reveal_button(self, scene: Scene[R, S, DealtViewT]) -> tuple[Button, ...]:
        return () if scene.view.revealed else (scene.move("Reveal", REVEAL),)
