"""The Gin 128 expert's numbers, fitted together by playing against classic Knees."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Log odds that the opponent holds a card: of the same rank as one he showed, next to it in suit, or two away.
    took: tuple[float, ...] = (0.21, -0.32, 0.195)
    threw: tuple[float, ...] = (-1.95, -0.861, -0.274)
    passed: tuple[float, ...] = (-1.38, -1.31, -0.323)
    fading: float = 0.944  # what is left of a throw or a pass after each of his turns
    purpose: float = 0.965  # a card he took belongs to one of the sets still open to it
    company: float = -0.276  # how a card's odds go with the sets that it could make for him

    # What lowers the chance of getting a card: that he holds it, that he would keep it, and the turns gone by.
    withheld: float = 0.777
    coveted: float = 1.53
    lateness: float = -0.0208

    # A set's worth, by how many of its cards are held, from none to all but one.
    three: tuple[float, ...] = (0.00433, 0.00533, 0.197)
    four: tuple[float, ...] = (0.00339, 0.00255, 0.0127, 0.0907)
    more_outs: float = 1.18  # the power to which the ways of filling one set are raised
    made: float = 0.225  # for each card already in a set

    # The cost of a discard that may make him a pair, a three or a four: at first, per turn, and per card he took.
    feeds_pair: tuple[float, ...] = (0.0751, 0.0166, 0.0485)
    feeds_three: tuple[float, ...] = (1.2, 0.148, -0.607)
    feeds_four: tuple[float, ...] = (2.44, 0.147, 0.447)
    overlap: tuple[float, ...] = (
        1.44,
        0.514,
    )  # his ways of using one card in a three, or in a four, do not simply add up
    shelter: float = 0.214  # a plan that uses a risky card saves throwing it later

    # What the discard must gain to beat a draw: at first, per turn, by worth, by cards made, and if it makes no set.
    take: tuple[float, ...] = (0.206, -0.032, -0.188, -0.0632, 0.241)
    take_risk: float = 0.634  # how much the cost of the throw that follows counts


WEIGHTS = Weights()
