"""The bridge table for groups who play with their own cards, and keep score here."""

from dataclasses import replace

from bot.games.bridge import afterwards, scorekeeping, sheets
from bot.games.bridge.kind import Rules
from bot.games.bridge.scorekeeping import ScoreScene
from bot.games.bridge.screens import BridgeScreens, board_lines, tally
from bot.screens.dealing import DealtScreens
from bot.screens.game import Aside, Body
from bot.screens.hands import Suits
from bot.screens.pictures.picture import Picture
from bot.screens.screen import lines
from cardcore.bridge.board import in_order
from cardcore.bridge.scorepad import ScorepadView
from cardcore.bridge.sheet import Sheet
from cardcore.cards import Cards


class BridgeDealing(BridgeScreens[ScorepadView], DealtScreens[Rules, Sheet, ScorepadView]):
    def sorted(self, hand: Cards) -> Suits:
        return in_order(hand)

    def next_warning(self, view: ScorepadView) -> str:
        return "This board has no score yet." if view.sheet.scored and view.entry.points is None else ""

    def show(self, scene: ScoreScene) -> Body:
        view, entry = scene.view, scene.view.entry
        about = lines(
            board_lines(scene, entry.vulnerable),
            sheets.result_line(entry, scene.names) or sheets.last_board(scene),
        )
        headline = (
            f"Board {entry.board}" if entry.board == scene.number else f"Deal {scene.number} · Board {entry.board}"
        )
        body = self.dealt_body(scene, about, headline, tally(view.hand))
        sheet = scene.look("Score sheet", "sheet")
        enter = (scene.look("Enter the result", f"result {scene.number}"),) if entry.points is None else ()
        if view.revealed and body.picture:
            picture = Picture((body.picture.panels[0], afterwards.diagram(view.revealed, scene.names)))
            return replace(body, picture=picture, extras=(*enter, *afterwards.buttons(scene)), more=(sheet,))
        # Once a board is scored, Reveal is what comes next.
        return replace(body, extras=enter or body.more, more=(sheet, *body.more) if enter else (sheet,))

    def aside(self, scene: ScoreScene, topic: str) -> Aside:
        match topic.split():
            case ["sheet"]:
                return scorekeeping.desk(scene)
            case ["result", number] if number.isdecimal():
                return scorekeeping.result_form(scene, int(number))
            case ["undo"]:
                return scorekeeping.confirm_undo(scene)
        return super().aside(scene, topic)
