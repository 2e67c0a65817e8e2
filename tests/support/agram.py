"""Agram hands written out."""

from cardcore.agram.game import PACK, Agram, Rules
from cardcore.cards import cards, without


def dealt(*hands, dealer):
    held = cards(" ".join(hands))
    return Agram.deal(held + without(PACK, held), dealer, Rules(len(hands), len(cards(hands[0])) == 5))


def after(game, played):
    for card in played.split():
        game = game.play(game.to_move[0], f"play {card}")
    return game
