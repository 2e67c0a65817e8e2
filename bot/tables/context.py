"""What a command may know beside its table: who gave it, the time, the score book, and new cards."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bot.tables.book import ScoreBook
from bot.tables.deal import AnyDeal
from bot.tables.jobs import Job
from bot.tables.keys import fresh_key
from bot.tables.kind import Dealing
from bot.tables.players import Player
from bot.tables.types import R
from cardcore.cards import Cards


@dataclass(frozen=True)
class Actor:
    player: Player
    moderates: int | None = None
    """The channel that they are acting in, if they may manage it."""


class CardsNotReady(Exception):
    """The gate unlocks, runs the job in a worker, gives its cards to the shuffler, and applies the command again."""

    def __init__(self, key: str, job: Job[Cards]) -> None:
        self.key, self.job = key, job


class Shuffler:
    """Gives one command its keys and cards, the same ones each time that it is applied."""

    def __init__(self) -> None:
        self._keys: list[str] = []
        self._used = 0
        self._prepared: dict[str, Cards] = {}

    def fresh_key(self) -> str:
        if self._used == len(self._keys):
            self._keys.append(fresh_key())
        self._used += 1
        return self._keys[self._used - 1]

    def cards(self, dealing: Dealing[R, Any, Any], rules: R, key: str) -> Cards:
        shuffle: Callable[[], Cards] = partial(dealing.cards, rules, key)
        if not dealing.is_slow(rules):
            return shuffle()
        if key not in self._prepared:
            raise CardsNotReady(key, Job(shuffle))
        return self._prepared[key]

    def retry_with(self, key: str, cards: Cards) -> None:
        self._prepared[key], self._used = cards, 0


@dataclass(frozen=True)
class CommandContext:
    book: ScoreBook
    actor: Actor | None = None
    """None for the bot itself: a computer player or a timer."""
    now: float = 0.0
    shuffler: Shuffler = field(default_factory=Shuffler)
    amended: list[AnyDeal] = field(default_factory=list)
    """Deals other than the one in play that the command changed. They are committed with the table."""
    news: list[str] = field(default_factory=list)
    """What the players of such a deal must be told."""

    @property
    def player(self) -> Player:
        assert self.actor, "this command is for a person to give"
        return self.actor.player

    @property
    def account(self) -> int:
        return self.player.account or 0
