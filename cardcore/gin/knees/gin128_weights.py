"""The Gin 128 expert's numbers, fitted together by playing against classic Knees."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Log odds that the opponent holds a card: of the same rank as one he showed, next to it in suit, or two away.
    took: tuple[float, ...] = (-0.196, -0.399, -0.153)
    threw: tuple[float, ...] = (-2.04, -1.15, -0.277)
    passed: tuple[float, ...] = (-1.61, -1.19, -0.143)
    fading: float = 0.938  # what is left of a throw or a pass after each of his turns
    purpose: float = 1.21  # a card he took belongs to one of the sets still open to it
    company: float = -0.402  # how a card's odds go with the sets that it could make for him

    # What lowers the chance of getting a card: that he holds it, that he would keep it, and the turns gone by.
    withheld: float = 0.776
    coveted: float = 1.45
    lateness: float = -0.0201

    # A set's worth, by how many of its cards are held, from none to all but one.
    three: tuple[float, ...] = (0.00471, 0.00547, 0.187)
    four: tuple[float, ...] = (0.0033, 0.00314, 0.0128, 0.102)
    more_outs: float = 1.19  # the power to which the ways of filling one set are raised
    made: float = 0.269  # for each card already in a set

    # The cost of a discard that may make him a pair, a three or a four: at first, per turn, and per card he took.
    feeds_pair: tuple[float, ...] = (0.117, 0.0219, 0.0307)
    feeds_three: tuple[float, ...] = (1.05, 0.145, -0.645)
    feeds_four: tuple[float, ...] = (2.64, 0.203, 0.491)
    overlap: tuple[float, ...] = (1.98, 0.263)  # his ways of using a card in a three, or a four, overlap
    shelter: float = 0.271  # a plan that uses a risky card saves throwing it later

    # What the discard must gain to beat a draw: at first, per turn, by worth, by cards made, and if it makes no set.
    take: tuple[float, ...] = (0.217, -0.0296, -0.167, -0.0628, 0.312)
    take_risk: float = 0.639  # how much the cost of the throw that follows counts


WEIGHTS = Weights()
