"""Deals drawn evenly from all those that give each seat what is wanted of it.

All four shapes, and the points of one seat, are drawn by exact counting. A try in which another seat's points miss is
thrown away whole. Only whole numbers are used, so a key gives the same deal everywhere.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate, combinations, islice, product
from math import comb, factorial, perm, prod
from typing import NamedTuple, TypeVar

from cardcore.bridge.board import SUITS
from cardcore.cards import ACE_HIGH, Card, Cards
from cardcore.game import Seat
from cardcore.shuffle import below, byte_stream, shuffled

T = TypeVar("T")
Shape = tuple[int, ...]
Honours = tuple[int, ...]
"""Within one suit, each by its points: the ace is 4."""

SHAPES = tuple((*three, 13 - sum(three)) for three in product(range(14), repeat=3) if sum(three) <= 13)
_HONOURS = (4, 3, 2, 1)
_SPOTS = ACE_HIGH[len(_HONOURS) :]
_HOLDINGS = tuple(
    tuple(
        (held, sum(held), comb(len(_SPOTS), length - count))
        for count in range(max(length - len(_SPOTS), 0), min(length, len(_HONOURS)) + 1)
        for held in combinations(_HONOURS, count)
    )
    for length in range(14)
)
"""For each length of a suit: its possible honours, their points, and the ways to fill up with spot cards."""


@cache
def _by_points(lengths: Shape) -> tuple[int, ...]:
    """How many holdings in suits of these lengths have 0, 1, 2... points."""
    if not lengths:
        return (1,)
    counts = [0] * (10 * len(lengths) + 1)
    for _, points, ways in _HOLDINGS[lengths[0]]:
        for more, others in enumerate(_by_points(lengths[1:])):
            counts[points + more] += ways * others
    return tuple(counts)


def _count(lengths: Shape, least: int, most: int) -> int:
    return sum(_by_points(lengths)[max(least, 0) : max(most + 1, 0)])


class Wanted(NamedTuple):
    """One seat's possible shapes, and its least and most points."""

    shapes: tuple[Shape, ...]
    least: int
    most: int

    def hands(self) -> int:
        return sum(_count(shape, self.least, self.most) for shape in self.shapes)

    def possible_points(self) -> list[int]:
        wanted = range(self.least, self.most + 1)
        return [points for points in wanted if any(_by_points(shape)[points] for shape in self.shapes)]


def _packed(shape: Shape) -> int:
    """A byte a suit, so that two shapes add as numbers."""
    return int.from_bytes(shape)


_WHOLE_DECK = _packed((13, 13, 13, 13))


def _pick(ticket: int, weighted: Iterable[tuple[T, int]]) -> T:
    for choice, weight in weighted:
        if ticket < weight:
            return choice
        ticket -= weight
    raise ValueError("The ticket is past the last weight.")


class _Pair:
    """Two seats' weighted shapes, and the weight of each set of lengths that they can hold between them."""

    def __init__(self, first: dict[int, int], second: dict[int, int]) -> None:
        self._first = sorted(first.items(), key=lambda item: -item[1])  # likely shapes first, to end a pick early
        self._second = second
        self.together: dict[int, int] = defaultdict(int)
        for one, weight in first.items():
            for other, times in second.items():
                self.together[one + other] += weight * times
        self.together = {both: weight for both, weight in self.together.items() if max(both.to_bytes(4)) <= 13}

    def split(self, both: int, stream: Iterator[int]) -> tuple[Shape, Shape]:
        ticket = below(self.together[both], stream)
        one = _pick(ticket, ((one, weight * self._second.get(both - one, 0)) for one, weight in self._first))
        return tuple(one.to_bytes(4)), tuple((both - one).to_bytes(4))


class _Try(NamedTuple):
    shapes: tuple[Shape, ...]
    honours: list[list[Honours]]
    """By suit, then by seat in the sampler's order."""


class Sampler:
    def __init__(self, wanted: Sequence[Wanted]) -> None:
        """Each seat must have some hand that suits it."""

        def chance_of_points(seat: Seat) -> Fraction:
            return Fraction(wanted[seat].hands(), wanted[seat]._replace(least=0, most=40).hands())

        self._seats = sorted(range(4), key=chance_of_points)
        self._exact, *self._others = (wanted[seat] for seat in self._seats)
        # A suit's other cards go to three seats in (13 - a)! / (b! c! d!) ways, which is a factor for each seat.
        first = {
            _packed(shape): hands * prod(factorial(13 - length) for length in shape)
            for shape in self._exact.shapes
            if (hands := _count(shape, self._exact.least, self._exact.most))
        }
        second, third, fourth = (
            {_packed(shape): factorial(13) // prod(map(factorial, shape)) for shape in other.shapes}
            for other in self._others
        )
        self._near, self._far = _Pair(first, second), _Pair(third, fourth)
        self._halves = sorted(both for both in self._near.together if _WHOLE_DECK - both in self._far.together)
        self._running = list(
            accumulate(self._near.together[both] * self._far.together[_WHOLE_DECK - both] for both in self._halves)
        )

    @property
    def candidates(self) -> int:
        """How many deals a try is drawn from. The wanted deals are all among them."""
        return self._running[-1] // factorial(13) ** 3 if self._running else 0

    def tries(self, key: str) -> Iterator[_Try | None]:
        """Without end; None for each one that missed."""
        stream = byte_stream(f"limits {key}")
        while True:
            both = self._halves[bisect_right(self._running, below(self._running[-1], stream))]
            shapes = (*self._near.split(both, stream), *self._far.split(_WHOLE_DECK - both, stream))
            yield self._place_honours(shapes, stream)

    def _exact_honours(self, shape: Shape, stream: Iterator[int]) -> Iterator[Honours]:
        _, least, most = self._exact
        ticket = below(_count(shape, least, most), stream)
        for suit, length in enumerate(shape):
            rest = shape[suit + 1 :]
            for held, points, ways in _HOLDINGS[length]:
                weight = ways * _count(rest, least - points, most - points)
                if ticket < weight:
                    ticket, least, most = ticket // ways, least - points, most - points
                    yield held
                    break
                ticket -= weight

    def _place_honours(self, shapes: tuple[Shape, ...], stream: Iterator[int]) -> _Try | None:
        honours, points = [], [0, 0, 0]
        for suit, held in enumerate(self._exact_honours(shapes[0], stream)):
            places = [0] * shapes[1][suit] + [1] * shapes[2][suit] + [2] * shapes[3][suit]
            ticket = below(perm(len(places), len(_HONOURS) - len(held)), stream)
            theirs: list[Honours] = [(), (), ()]
            for honour in _HONOURS:
                if honour not in held:
                    ticket, place = divmod(ticket, len(places))
                    other = places.pop(place)
                    theirs[other] += (honour,)
                    points[other] += honour
            honours.append([held, *theirs])
        fits = all(other.least <= has <= other.most for other, has in zip(self._others, points, strict=True))
        return _Try(shapes, honours) if fits else None

    def deal(self, key: str) -> Cards:
        """North's thirteen cards, then East's, South's and West's. Some try must be known to succeed."""
        shapes, honours = next(filter(None, self.tries(key)))
        hands: list[list[Card]] = [[], [], [], []]
        for index, suit in enumerate(SUITS):
            spots = iter(shuffled([Card(rank + suit) for rank in _SPOTS], f"{suit.word} {key}"))
            for seat, shape, held in zip(self._seats, shapes, honours[index], strict=True):
                hands[seat] += [Card(ACE_HIGH[4 - honour] + suit) for honour in held]
                hands[seat] += islice(spots, shape[index] - len(held))
        return tuple(card for hand in hands for card in hand)
