"""The Agram table."""

from dataclasses import replace

from bot.games.agram.score import Score
from bot.games.agram.sheets import HANDS_WON, AgramSheets, in_order
from bot.screens import playing
from bot.screens.game import Body, GameScreens
from bot.screens.hands import hand_section
from bot.screens.pictures.grids import Scoreboard
from bot.screens.pictures.picture import Banner, Picture
from bot.screens.pictures.words import Label
from bot.screens.playing import did
from bot.screens.scene import Scene
from bot.screens.scores import scoreboard
from bot.screens.screen import CLOSE, Screen, lines
from bot.tables.commands.base import UnknownButton
from cardcore.agram.game import AgramView, Outcome, Rules

PlayScene = Scene[Rules, Score, AgramView]

RULES = "rules"


def _score(scene: PlayScene) -> Scoreboard:
    return scoreboard("", scene.names, {HANDS_WON: scene.figures}, scene.seat)


def _opening(scene: PlayScene) -> tuple[str, ...]:
    """Anyone can call the next deal before this player has seen how the last one ended."""
    last = "" if scene.score.winner is None else did(scene, scene.score.winner, "won the last hand.")
    return "Follow suit if you can. Aces high, no trumps.", last


def _in_play(scene: PlayScene) -> Body:
    view, tricks, last = scene.view, scene.view.tricks, scene.view.rules.each
    number, suits = len(tricks.done) + 1, in_order(view.hand)
    stake = "This one wins the hand" if number == last else f"Only trick {last} counts"
    table = _score(scene), Banner(Label(f"Trick {number} of {last}"), Label(stake)), playing.baize(scene, tricks)
    return Body(
        playing.last_play(scene, tricks) or playing.dealer_line(scene),
        Picture((*table, *([] if scene.seat is None else [hand_section(suits, 1, view.playable)]))),
        playing.play_buttons(scene, suits, view.playable, view.sure_winners),
        playing.last_trick_button(scene, tricks),
        prompt=playing.turn_line(scene, tricks.turn, "play" if tricks.led else "lead"),
        notes=() if tricks.done else _opening(scene),
    )


def _over(scene: PlayScene, outcome: Outcome) -> Body:
    deciding = Banner(Label("The final trick")), playing.baize(scene, scene.view.tricks)
    return Body(
        lines(playing.the_rest(scene), did(scene, outcome.winner, "won the hand!**", "**")),
        Picture((_score(scene), *deciding)),
        extras=(scene.look_back(),),
    )


def _how_to_play(rules: Rules) -> str:
    return lines(
        f"**Take the final trick, and you win the hand.** The first {rules.each - 1} count for nothing.",
        f"- Everyone gets {rules.each} cards. Aces are high, then 10 down to 3. There is no ace of spades.",
        "- Follow suit if you can. If you cannot, play any card.",
        "- The highest card of the suit led takes the trick, and leads to the next. There are no trumps.",
        "- The winner deals the next hand, and the player to the dealer's left leads.",
        "Tip: try to take the last trick but one. The others may then be unable to follow your last card.",
    )


class AgramScreens(GameScreens[Rules, Score, AgramView]):
    sheets = AgramSheets()

    def show(self, scene: PlayScene) -> Body:
        body = _over(scene, scene.view.outcome) if scene.view.outcome else _in_play(scene)
        return replace(body, more=(scene.look("How to play", RULES),))

    def aside(self, scene: PlayScene, topic: str) -> Screen:
        if topic == playing.LAST_TRICK:
            return playing.last_trick(scene, scene.view.tricks)
        if topic != RULES:
            raise UnknownButton
        return Screen(_how_to_play(scene.rules), rows=((CLOSE,),))
