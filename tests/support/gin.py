"""A person who plays Gin by pressing the button that classic Knees would."""

from cardcore.cards import Card
from cardcore.gin.knees.classic import classic
from cardcore.gin.view import DRAW, TAKE


def label(card):
    return f"{card.rank.face} {card.suit.word}"


def button_for(view, move):
    if move in (DRAW, TAKE):
        return "Draw from the deck" if move == DRAW else f"Take {label(view.discards[-1])}"
    return label(Card(move.split()[1]))


async def play_out(night, person, screen):
    """`screen` gives the message to press on."""
    while (table := await night.state(person)).game.outcome is None:
        view = table.game.view(table.seat_of(person.id))
        await person.press(screen(), button_for(view, classic(view)))
    return table
