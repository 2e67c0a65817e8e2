"""What the channel's table offers to someone who has no seat, and says of those who want one."""

from bot.screens.screen import Button
from bot.tables.table import AnyTable


def buttons(table: AnyTable) -> tuple[Button, ...]:
    return ()


def waiting_line(table: AnyTable) -> str:
    return ""
