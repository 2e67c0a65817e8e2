"""The bridge table for groups who play with their own cards, and keep score here."""

from dataclasses import replace

from bot.games.bridge import afterwards, results
from bot.games.bridge.score import Rules
from bot.games.bridge.screens import BridgeScreens, board_lines, tally
from bot.screens.dealing import DealtScreens
from bot.screens.game import Body
from bot.screens.hands import Suits
from bot.screens.pictures.picture import Picture
from bot.screens.scene import Scene
from bot.screens.screen import lines
from cardcore.bridge.board import in_order
from cardcore.bridge.scorepad import ScorepadView
from cardcore.bridge.sheet import Standing
from cardcore.cards import Cards


class BridgeDealing(BridgeScreens[ScorepadView], DealtScreens[Rules, Standing, ScorepadView]):
    def sorted(self, hand: Cards) -> Suits:
        return in_order(hand)

    def show(self, scene: Scene[Rules, Standing, ScorepadView]) -> Body:
        view, entry = scene.view, scene.view.entry
        about = lines(
            board_lines(scene),
            results.result_line(scene.score, scene.rules.scoring, scene.names)
            or results.last_board(scene.score, scene.names),
        )
        headline = (
            f"Board {entry.board}" if entry.board == scene.number else f"Deal {scene.number} · Board {entry.board}"
        )
        body = self.dealt_body(scene, about, headline, tally(view.hand))
        sheet = scene.on_sheet("Score sheet")
        enter = () if entry.scored else (scene.on_sheet("Enter the result", "result", scene.number),)
        if view.revealed and body.picture:
            picture = Picture((body.picture.panels[0], afterwards.diagram(view.revealed, scene.names)))
            return replace(
                body, picture=picture, extras=(*enter, *afterwards.buttons(scene.sheet, scene.number)), more=(sheet,)
            )
        # Once a board is scored, Reveal is what comes next.
        return replace(body, extras=enter or body.more, more=(sheet, *body.more) if enter else (sheet,))
