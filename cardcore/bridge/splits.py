"""The ways to split some piles of cards among four seats: counted exactly, and drawn by weight."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from math import factorial, prod
from operator import le

from cardcore.shuffle import below

Share = tuple[int, ...]
"""How many cards a seat takes from each pile."""


def arrangements(share: Share) -> int:
    return factorial(sum(share)) // prod(map(factorial, share))


class _Pair:
    """Two seats' weighted shares, and the weight of each share that they can take between them.

    A share is packed a byte a pile, so that two add as numbers.
    """

    def __init__(self, piles: Share, first: dict[Share, int], second: dict[Share, int]) -> None:
        self._piles = len(piles)
        # Likely shares come first, so that a draw ends early.
        self._first = [(int.from_bytes(share), first[share]) for share in sorted(first, key=lambda one: -first[one])]
        self._second = {int.from_bytes(share): weight for share, weight in second.items()}
        sums: dict[int, int] = defaultdict(int)
        for one, weight in self._first:
            for other, times in self._second.items():
                sums[one + other] += weight * times
        self.together = {both: weight for both, weight in sums.items() if all(map(le, self._share(both), piles))}

    def _share(self, packed: int) -> Share:
        return tuple(packed.to_bytes(self._piles))

    def draw(self, both: int, stream: Iterator[int]) -> tuple[Share, Share]:
        ticket = below(self.together[both], stream)
        for one, weight in self._first:
            if times := self._second.get(both - one):
                ticket -= weight * times
                if ticket < 0:
                    break
        return self._share(one), self._share(both - one)


class Splits:
    """A split uses up every pile, and its weight is the product of its four shares' weights."""

    def __init__(self, piles: Share, *weights: dict[Share, int]) -> None:
        self._whole = int.from_bytes(piles)
        self._near, self._far = _Pair(piles, *weights[:2]), _Pair(piles, *weights[2:])
        near, far = self._near.together, self._far.together
        self._halves = sorted(both for both in near if self._whole - both in far)
        self._running = list(accumulate(near[both] * far[self._whole - both] for both in self._halves))
        self.total = self._running[-1] if self._running else 0

    def draw(self, stream: Iterator[int]) -> tuple[Share, ...]:
        both = self._halves[bisect_right(self._running, below(self.total, stream))]
        return *self._near.draw(both, stream), *self._far.draw(self._whole - both, stream)
