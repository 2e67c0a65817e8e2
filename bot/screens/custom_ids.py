"""Custom ids: `cn:TABLE:REVISION:WHERE:VERB:ARG`. Buttons on old messages carry them for ever.

WHERE is `s` on a table's screen and `d` in a dialog. `bot.chat.presses` routes the verbs. An ARG that speaks for a seat
is `SEAT:REST`, as in `cn:Zk3v9QaB:x1T0pLm2:s:move:2:play TH`.
"""

import secrets
from dataclasses import dataclass

from cardcore.game import Refusal

NEVER_STALE = frozenset(
    {"hand", "table", "refresh", "page", "show", "look", "prefer", "dismiss", "ask", "ready", "deals"}
    | {"join", "leave", "guest", "sit", "pick", "variant", "end", "replace", "change", "computers"}
    | {"take-back", "swap", "reseat", "accept", "refuse"}
)
"""Verbs that only look, that several people use at once, or that mean the same whatever has happened since."""


def random_id() -> str:
    """For tables and revisions. Being random, a revision is not used twice even after a backup is restored."""
    return secrets.token_urlsafe(6)


@dataclass(frozen=True)
class Address:
    """Where a message's buttons lead. A dialog is a private aside; any other message is a table's live screen."""

    table: str = ""
    revision: str = ""
    dialog: bool = True

    def custom_id(self, verb: str, arg: str) -> str:
        revision = "" if verb in NEVER_STALE else self.revision
        return f"cn:{self.table}:{revision}:{'d' if self.dialog else 's'}:{verb}:{arg}"


@dataclass(frozen=True)
class Press:
    address: Address
    verb: str
    arg: str

    def is_stale(self, revision: str) -> bool:
        return self.verb not in NEVER_STALE and self.address.revision != revision


class UnknownButton(Refusal):
    def __init__(self) -> None:
        super().__init__("I don't know that button. Use `/table hand` to get a fresh screen.")


def read_custom_id(custom_id: str) -> Press:
    match custom_id.split(":", 5):
        case ["cn", table, revision, "d" | "s" as where, verb, arg] if custom_id.isascii():
            return Press(Address(table, revision, where == "d"), verb, arg)
    raise UnknownButton
