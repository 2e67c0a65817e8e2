"""The Gin 128 expert's numbers, fitted together by playing against classic Knees."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Log odds that the opponent holds a card: of the same rank as one he showed, next to it in suit, or two away.
    took: tuple[float, ...] = (0.3, 0.3, 0.15)
    threw: tuple[float, ...] = (-1.2, -1.0, -0.5)
    passed: tuple[float, ...] = (-0.8, -0.7, -0.3)
    fading: float = 0.85  # what is left of a throw or a pass after each of his turns
    purpose: float = 5.0  # a card he took belongs to one of the sets still open to it
    company: float = 0.4  # he keeps the cards that go with his others

    # What lowers the chance of getting a card: that he holds it, that he would keep it, and the turns gone by.
    withheld: float = 0.9
    coveted: float = 0.5
    lateness: float = 0.0

    # A set's worth, by how many of its cards are held, from none to all but one.
    three: tuple[float, ...] = (0.1, 0.03, 0.17)
    four: tuple[float, ...] = (0.02, 0.005, 0.03, 0.17)
    more_outs: float = 1.0  # the power to which the ways of filling one set are raised

    # The cost of a discard that may make him a pair, a three or a four: at first, per turn, and per card he took.
    feeds_pair: tuple[float, ...] = (0.05, 0.0, 0.0)
    feeds_three: tuple[float, ...] = (0.8, 0.0, 0.0)
    feeds_four: tuple[float, ...] = (0.8, 0.0, 0.0)
    caution: float = 0.0  # how that cost grows with the worth of our own hand

    # What the discard must gain to beat a draw: at first, per turn, by the hand's worth, and if it makes no set.
    take: tuple[float, ...] = (0.5, 0.0, 0.0, 0.1)
    take_risk: float = 0.4  # how much the cost of the throw that follows counts


WEIGHTS = Weights()
