"""Any number of boards can inherit one value of any length, so each value of a file is parsed only once."""

from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from cardcore.game import Unreadable

T = TypeVar("T")


class Memo:
    """Remembers results and refusals. Make one for each file."""

    def __init__(self) -> None:
        self._known: dict[Hashable, tuple[object, object, str | None]] = {}

    def __call__(self, parse: Callable[..., T], value: object, *more: Hashable) -> T:
        # By identity, because comparing two equal texts takes as long as they are. The entry keeps the id in use.
        key = (parse, id(value), *more)
        if key not in self._known:
            try:
                self._known[key] = (value, parse(value, *more), None)
            except Unreadable as refusal:
                self._known[key] = (value, None, str(refusal))
        _, result, why = self._known[key]
        if why is not None:
            raise Unreadable(why)
        return cast(T, result)
