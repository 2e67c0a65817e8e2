"""The self-test's results. They hold no name, id, link or token, so that they can be pasted anywhere."""

import platform
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from importlib.metadata import version

import discord


class Outcome(StrEnum):
    OK = "ok"
    FAILED = "FAIL"
    SKIPPED = "skip"


@dataclass(frozen=True)
class Result:
    step: str
    outcome: Outcome
    detail: str = ""
    seconds: float | None = None
    """None for a question, whose time is the owner's."""

    def __str__(self) -> str:
        took = "" if self.seconds is None else f"{self.seconds * 1000:.0f} ms"
        return f"{self.outcome:4} " + ", ".join(filter(None, (self.step, self.detail, took)))


class WrongResult(Exception):
    """Discord accepted a request and did something else. The message goes into the report."""


def error_code(error: Exception) -> str:
    """Never Discord's or aiohttp's own message, which may quote an address with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status} code {error.code}"
    return str(error) if isinstance(error, WrongResult) else type(error).__name__


def report_text(results: Sequence[Result]) -> str:
    counts = Counter(result.outcome for result in results)
    summary = f"{counts[Outcome.OK]} passed, {counts[Outcome.FAILED]} failed, {counts[Outcome.SKIPPED]} skipped"
    versions = (
        f"cardnight {version('cardnight')}, discord.py {discord.__version__}, "
        f"Python {platform.python_version()}, {platform.system()}"
    )
    return "\n".join([f"**Self-test: {summary}**", "```", versions, *map(str, results), "```"])
