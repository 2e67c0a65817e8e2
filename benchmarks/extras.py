"""For benchmarks that need a library which the bot does not."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.hosting.extras import adding


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise SystemExit(f"This needs the {extra} extra ({error.name} is missing). Run: {adding(extra)}") from None
