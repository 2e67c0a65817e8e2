"""The Agram table."""

from bot.games.agram.score import Score
from bot.games.agram.sheets import AgramSheets
from bot.screens.game import Body, GameScreens
from bot.screens.hands import Suits, own_hand
from bot.screens.pictures.picture import Banner, Label, Picture
from bot.screens.scene import Scene
from bot.screens.screen import Button, Screen, lines
from bot.screens.tricks import baize, dealer_line, hand_panels, play_buttons, trick_lines, turn_line, who
from bot.tables.commands.base import UnknownButton
from cardcore.agram.game import RANKS, AgramView, Rules
from cardcore.cards import by_suit

PlayScene = Scene[Rules, Score, AgramView]

RULES = "rules"


def _opening(scene: PlayScene) -> list[str]:
    """Anyone can call the next deal before this player has seen how the last one ended."""
    winner = scene.score.winner
    last = "" if winner is None else f"{who(scene, winner)} won the last hand. "
    return [last + dealer_line(scene), "Follow suit if you can. Aces high, no trumps."]


def _story(scene: PlayScene) -> list[str]:
    view, tricks = scene.view, scene.view.tricks
    if view.outcome:
        winner = who(scene, view.outcome.winner)
        return [*trick_lines(scene, tricks), f"**{winner} took the final trick and won the hand!**"]
    number, last = len(tricks.done) + 1, view.rules.each
    return [
        *([] if tricks.done else _opening(scene)),
        "**This is the final trick: whoever takes it wins the hand.**"
        if number == last
        else f"Trick {number} of {last}. **Only trick {last} counts:** take it to win the hand.",
        *trick_lines(scene, tricks),
    ]


def _prompt(scene: PlayScene) -> str:
    tricks = scene.view.tricks
    return "" if scene.view.outcome else turn_line(scene, tricks.turn, "play" if tricks.led else "lead")


def _banner(scene: PlayScene) -> Banner:
    view, last = scene.view, scene.view.rules.each
    if view.outcome:
        return Banner(Label(f"Deal {scene.number}"), scene.names[view.outcome.winner].label(after=" won the hand"))
    return Banner(Label(f"Trick {len(view.tricks.done) + 1} of {last}"), Label(f"Only trick {last} counts"))


def _picture(scene: PlayScene, suits: Suits) -> Picture:
    view = scene.view
    table = (baize(scene, view.tricks),) if view.tricks.started or not suits else ()
    return Picture((_banner(scene), *table, *hand_panels(suits, view.playable)))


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
        view = scene.view
        suits = {suit: cards for suit, cards in by_suit(view.hand, RANKS).items() if cards}
        text = lines(
            self.sheets.standing(scene.rules, scene.score, scene.names),
            _story(scene),
            own_hand(suits) if suits else None,
        )
        buttons = play_buttons(scene, suits, view.playable)
        return Body(
            text,
            _picture(scene, suits),
            buttons,
            more=(scene.on_sheet("Score sheet"), scene.look("How to play", RULES)),
            prompt=_prompt(scene),
        )

    def aside(self, scene: PlayScene, topic: str) -> Screen:
        if topic != RULES:
            raise UnknownButton
        return Screen(_how_to_play(scene.rules), rows=((Button("Close", "dismiss"),),))
