"""The deals that a table has coming."""

from dataclasses import dataclass, replace
from typing import Self

from bot.keys import classic_seed, fresh_key, keys
from cardcore.shuffle import key_from_seed

MOST_DEALS = 50


@dataclass(frozen=True)
class Plan:
    coming: tuple[str, ...] = ()
    """Keys of the deals prepared and not yet dealt. After them, each deal gets a fresh key."""
    seeded: bool = False
    classic: bool = False
    runs_on: bool = False
    """A classic seed with no number of deals: every deal leads to the next."""
    brought: bool = False
    """The keys spell out deals that someone brought. They cannot be made afresh, so nobody may look ahead."""

    @classmethod
    def prepare(cls, deals: int | None, seed: str | None, classic: bool = False) -> Self:
        seeded = seed is not None
        return cls(keys(deals or 1, seed, classic), seeded, classic, runs_on=classic and seeded and deals is None)

    def draw(self) -> tuple[str, Self]:
        """The next deal's key, and what remains."""
        if not self.coming:
            return fresh_key(self.classic), self
        key, rest = self.coming[0], self.coming[1:]
        if self.runs_on:
            rest = keys(2, str(classic_seed(key)), classic=True)[1:]
        return key, replace(self, coming=rest, seeded=self.seeded and bool(rest), brought=self.brought and bool(rest))

    def afresh(self) -> Self:
        """As many deals, all new: someone may have downloaded hands that are now another player's."""
        if self.brought:
            return self
        count = 0 if self.runs_on else len(self.coming)
        return type(self)(keys(count + 1, None, self.classic), classic=self.classic)

    @property
    def starts_classic(self) -> bool:
        """A classic key typed as the seed calls up the classic dealer as the option does."""
        return classic_seed(self.draw()[0]) is not None

    @property
    def prepared(self) -> tuple[str, ...]:
        return () if self.runs_on or self.brought else self.coming

    def follows_from(self, key: str) -> bool:
        """Would this key give away a deal that is still to come?"""
        return bool(self.coming) and (classic_seed(key) is not None or self.coming[0] == key_from_seed(key, 1))
