"""The bridge table for groups who play with their own cards, and keep score here."""

from collections.abc import Mapping
from dataclasses import replace

from bot.games.bridge import afterwards, scorekeeping, sheets
from bot.games.bridge.kind import BridgeKind, Rules, board_lines, board_of, tally
from bot.games.bridge.scorekeeping import ScoreScene
from bot.screens.dealing import Dealing
from bot.screens.hands import Suits
from bot.screens.pictures.picture import Picture
from bot.screens.screen import Form, Screen, lines
from bot.tables.kind import Asking, Body, Errand, Hand
from cardcore.bridge.board import in_order
from cardcore.bridge.scorepad import Scorepad, ScorepadView
from cardcore.bridge.sheet import Sheet
from cardcore.cards import Cards
from cardcore.dealt import REVEAL
from cardcore.game import Move


class BridgeDealing(BridgeKind[ScorepadView], Dealing[Rules, Sheet, ScorepadView]):
    name = "bridge-deal"

    def start(self, hand: Hand[Rules, Sheet]) -> Scorepad:
        return Scorepad(board_of(hand), hand.rules.scoring, hand.score, hand.number)

    def score(self, hand: Hand[Rules, Sheet], view: ScorepadView) -> Sheet:
        return view.sheet

    def sorted(self, hand: Cards) -> Suits:
        return in_order(hand)

    def next_warning(self, view: ScorepadView) -> str:
        return "This board has no score yet." if view.sheet.scored and view.entry.points is None else ""

    def asking(self, scene: ScoreScene, move: Move) -> Asking | None:
        return super().asking(scene, move) if move == REVEAL else scorekeeping.asking(scene, move)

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

    def aside(self, scene: ScoreScene, topic: str) -> Screen | Form | Errand:
        match topic.split():
            case ["sheet"]:
                return scorekeeping.desk(scene)
            case ["result", number] if number.isdecimal():
                return scorekeeping.result_form(scene, int(number))
            case ["undo"]:
                return scorekeeping.confirm_undo(scene)
        return super().aside(scene, topic)

    def entered(self, scene: ScoreScene, topic: str, typed: Mapping[str, str]) -> Move:
        return scorekeeping.entered(topic, typed)
