"""Hint and Review."""

from functools import partial

from bot.gin import hands
from bot.gin.hands import GinScene
from bot.pictures.picture import Label, Picture, row
from bot.table.ids import UnknownButton
from bot.table.kind import Study
from bot.table.screen import Button, Screen, Tone, lines
from cardcore.game import Refusal
from cardcore.gin import coach
from cardcore.gin.view import card_of


def _hint(scene: GinScene, advice: coach.Advice) -> Screen:
    order = coach.described(scene.view, advice.move)
    text = lines(f"**The expert would {order}.**", advice.why, "-# With a hint, this hand counts as practice.")
    return Screen(text, rows=((scene.move("Do that", advice.move, Tone.MAIN), Button("Close", "dismiss")),))


def _review(scene: GinScene, differences: list[coach.Difference]) -> Screen:
    close = ((Button("Close", "dismiss"),),)
    if not differences:
        return Screen("The expert would have played that hand just as you did.", rows=close)
    text, panels = ["**Where you and the expert differed most**"], []
    for each in differences:
        hand, better = hands.in_order(scene, each.view.hand), card_of(each.advice.move)
        text += [
            f"### Your turn {each.turn}",
            "You held:",
            *hands.in_fours(hand),
            f"You chose to {coach.described(each.view, each.played)}.",
            f"**The expert would {coach.described(each.view, each.advice.move)}.**",
            each.advice.why,
        ]
        panels.append(
            row(
                hand,
                Label(f"Turn {each.turn}: {coach.described(each.view, each.advice.move)}"),
                [better] if better else [],
            )
        )
    return Screen(lines(text), Picture(tuple(panels)), close)


def study(scene: GinScene, topic: str) -> Study:
    view = scene.view
    if topic == "hint" and scene.rules.level:
        if not view.legal:
            raise Refusal("It is not your turn, so I have no hint for you.")
        return Study(partial(coach.hint, view), partial(_hint, scene), is_help=True)
    if topic == "review":
        if view.outcome is None:
            raise Refusal("A hand can be reviewed once it is over, until the next deal.")
        return Study(partial(coach.review, scene.own_turns()), partial(_review, scene))
    raise UnknownButton
