"""Custom ids: `cn:TABLE:REVISION:WHERE:VERB:ARG`. Buttons on old messages carry them for ever.

WHERE is `s` on a table's screen and `d` in a dialog. REVISION is empty unless the verb's command needs it. TABLE is a
sheet for the verbs of the score book. An ARG that speaks for a seat is `SEAT:REST`, as in
`cn:Zk3v9QaB:x1T0pLm2:s:move:2:play TH`.
"""

from dataclasses import dataclass
from typing import Self

from bot.tables.commands import BY_VERB
from bot.tables.commands.base import UnknownButton
from bot.tables.table import AnyTable

NEED_REVISION = frozenset(verb for verb, command in BY_VERB.items() if command.needs_revision)


@dataclass(frozen=True)
class Address:
    """Where a message's buttons lead. A dialog is a private aside; any other message is a table's live screen."""

    table: str = ""
    revision: str = ""
    dialog: bool = True

    @classmethod
    def of_screen(cls, table: AnyTable) -> Self:
        return cls(table.id, table.revision, dialog=False)

    @classmethod
    def of_dialog(cls, table: AnyTable) -> Self:
        return cls(table.id, table.revision, dialog=True)

    def custom_id(self, verb: str, arg: str, table: str | None = None) -> str:
        """With `table`, for a button that leads to another table or to a sheet."""
        revision = self.revision if verb in NEED_REVISION else ""
        return f"cn:{table or self.table}:{revision}:{'d' if self.dialog else 's'}:{verb}:{arg}"


@dataclass(frozen=True)
class CustomId:
    address: Address
    verb: str
    arg: str


def read_custom_id(custom_id: str) -> CustomId:
    match custom_id.split(":", 5):
        case ["cn", table, revision, "d" | "s" as where, verb, arg] if custom_id.isascii():
            return CustomId(Address(table, revision, where == "d"), verb, arg)
    raise UnknownButton
