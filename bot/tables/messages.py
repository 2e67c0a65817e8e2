"""What is remembered of the messages that show a table."""

from dataclasses import dataclass
from enum import StrEnum

CHANNEL = 0
"""Stands for the channel where messages go by account."""


class Reach(StrEnum):
    SENDING = "sending"
    REACHED = "reached"
    CLOSED = "closed"  # Discord refused: not tried again before the next deal
    FETCHES = "fetches"  # they asked for no DMs, or have pressed My hand instead
    FAILED = "failed"  # Discord was out of order: tried again at the next change


@dataclass(frozen=True)
class Posted:
    """The lasting message that shows a table to the channel or to one account."""

    channel: int | None = None
    message: int | None = None
    deal: str = ""
    """The `Table.deal_tag` that it shows."""
    reach: Reach = Reach.SENDING
    """With a message, SENDING means that it is still only a notice."""
    replaces: int | None = None
    """An earlier message, still to be marked as over."""
