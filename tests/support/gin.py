"""People who play Gin by pressing the button that classic Knees would."""

from bot.demo.messages import buttons
from cardcore.gin.knees.levels import Level, knees
from cardcore.gin.view import DRAW, PASS, TAKE, card_of


def label(card):
    return f"{card.rank.face} {card.suit.word}"


def button_for(view, move, screen):
    if move.startswith("discard"):
        return label(card_of(move))
    if move in (DRAW, PASS, TAKE):
        return {DRAW: "Draw from the deck", PASS: "Pass"}.get(move, f"Take {label(view.discards[-1])}")
    return next(name for name in buttons(screen) if name.startswith(("Knock", "Gin!", "Big gin!")))


async def play_out(night, person, screen, friends={}):  # noqa: B006
    """`screen` gives the message to press on, and `friends` the same for each other person."""
    screens = {person: screen, **friends}
    while (table := await night.state(person)).game.outcome is None:
        view = table.game.view(table.game.turn)
        [mover] = [each for each in screens if each.id == table.players[view.seat].account]
        message = screens[mover]()
        await mover.press(message, button_for(view, knees(view.rules, Level.CLASSIC)(view), message))
    return table
