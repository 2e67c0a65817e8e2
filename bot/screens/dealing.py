"""What tables that only deal have in common. Their players pick each hand out of a real deck."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TypeVar

from bot.screens.game import Body, GameScreens
from bot.screens.hands import Suits, all_hands, own_hand, plain_text
from bot.screens.pictures.picture import Banner, Label, Panel, Picture, row, suit_rows
from bot.screens.scene import Scene
from bot.screens.screen import lines
from bot.screens.tricks import dealer_line, seat_line
from bot.tables.types import R, S
from cardcore.cards import Cards, faces
from cardcore.dealt import REVEAL, DealtView

DealtViewT = TypeVar("DealtViewT", bound=DealtView)


class DealtScreens(GameScreens[R, S, DealtViewT]):
    @abstractmethod
    def sorted(self, hand: Cards) -> Suits: ...

    def hand_text(self, view: DealtViewT) -> str:
        return plain_text(self.sorted(view.hand))

    def _whereabouts(self, scene: Scene[R, S, DealtViewT]) -> str:
        if scene.seat is None:
            return ""
        return f"{seat_line(scene, scene.partner)} {dealer_line(scene)}"

    def dealt_body(
        self,
        scene: Scene[R, S, DealtViewT],
        about: str = "",
        headline: str = "",
        tally: str = "",
        marked: Cards = (),
        face_up: Mapping[str, Cards] = {},
    ) -> Body:
        """`about` is what the game has to say of the deal, and `tally` of the reader's hand. `face_up` is by name."""
        view = scene.view
        text: list[str] = []
        panels: list[Panel] = []
        if view.revealed:
            text, panels = all_hands(scene.names, [self.sorted(hand) for hand in view.revealed])
        elif scene.seat is not None:
            suits = self.sorted(view.hand)
            text, panels = [*own_hand(suits), tally], list(suit_rows(suits, count=True, marked=marked))
        for name, cards in face_up.items():
            text.append(f"{name}: **{faces(cards)}**")
            panels.append(row(cards, Label(name), small=True))
        whose = (
            Label("")
            if scene.seat is None or view.revealed
            else scene.names[scene.seat].label(after=f" · {len(view.hand)} cards")
        )
        picture = (
            Picture((Banner(Label(headline or f"Deal {scene.number}"), whose, large=True), *panels)) if panels else None
        )
        return Body(
            lines(self.sheets.standing(scene.rules, scene.score, scene.names), self._whereabouts(scene), about, text),
            picture,
            more=() if view.revealed else (scene.move("Reveal", REVEAL),),
        )
