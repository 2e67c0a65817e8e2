"""Slowing someone who hammers commands, or who keeps dealing to people who did not ask."""

import math
import time
from collections import OrderedDict
from collections.abc import Iterable

from cardcore.game import Refusal

COMMANDS = (20, 60)  # so many in so many seconds
UNANSWERED_DEALS = (8, 600)


class _Allowance:
    """When each key was last used, forgetting whatever is older than the window."""

    def __init__(self, most: int, window: float) -> None:
        self._most, self._window = most, window
        self._times: OrderedDict[object, list[float]] = OrderedDict()

    def wait(self, key: object, since: float = -math.inf) -> int:
        """Seconds until the key may be used again, counting only its uses after `since`."""
        now = time.monotonic()
        while self._times and next(iter(self._times.values()))[-1] < now - self._window:
            self._times.popitem(last=False)
        times = [when for when in self._times.get(key, ()) if when > max(since, now - self._window)]
        return math.ceil(times[0] + self._window - now) if len(times) >= self._most else 0

    def use(self, key: object) -> None:
        self._times[key] = [*self._times.pop(key, ()), time.monotonic()][-self._most :]

    def last(self, key: object) -> float:
        return self._times.get(key, [-math.inf])[-1]


class Throttle:
    def __init__(self) -> None:
        self._commands = _Allowance(*COMMANDS)
        self._deals = _Allowance(*UNANSWERED_DEALS)
        self._heard = _Allowance(1, UNANSWERED_DEALS[1])

    def heard_from(self, account: int) -> None:
        self._heard.wait(account)
        self._heard.use(account)

    def command(self, account: int) -> None:
        if seconds := self._commands.wait(account):
            raise Refusal(f"That is a lot of commands at once. Please wait {seconds} seconds; buttons still work.")
        self._commands.use(account)

    def deal(self, dealer: int, accounts: Iterable[int]) -> None:
        """Each deal rings every player's phone. Anyone who presses anything is taken to want more."""
        others = [account for account in accounts if account != dealer]
        waits = {account: self._deals.wait((dealer, account), self._heard.last(account)) for account in others}
        if seconds := max(waits.values(), default=0):
            who = ", ".join(f"<@{account}>" for account, wait in waits.items() if wait)
            raise Refusal(
                f"You have dealt {UNANSWERED_DEALS[0]} times with no answer from {who}. "
                f"Ask them to press any of my buttons, or wait {math.ceil(seconds / 60)} min."
            )
        for account in others:
            self._deals.use((dealer, account))
