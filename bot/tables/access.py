"""Who may give a command. Buttons and the gate use the same checks."""

from enum import Enum, auto

from bot.tables.context import Actor
from bot.tables.table import AnyTable
from cardcore.game import Refusal

ABANDONED_AFTER = 60 * 60


class Who(Enum):
    ANYONE = auto()
    PLAYER = auto()  # holds a seat
    IN_LOBBY = auto()  # a player, or someone whom an open lobby names
    IN_CHARGE = auto()  # a player or a moderator; anyone, at a table that is abandoned or has nobody seated
    BOT = auto()  # a computer player or a timer


def _gathering(table: AnyTable) -> list[int | None]:
    """The accounts that a table belongs to until its first deal."""
    if table.deal or table.lobby is None:
        return []
    return [table.host, *(player.account for player in table.lobby.named)]


def moderates(table: AnyTable, actor: Actor) -> bool:
    return table.channel is not None and actor.moderates == table.channel


def is_in_charge(table: AnyTable, actor: Actor, now: float) -> bool:
    if actor.player.account in (*table.accounts, *(owner.account for owner in table.owners), *_gathering(table)):
        return True
    if moderates(table, actor):
        return True
    seated = [*table.lobby.seated, *table.lobby.waiting] if table.lobby else table.players
    nobody_there = not any(player.account for player in seated)
    return table.holds is not None and (nobody_there or now - table.touched > ABANDONED_AFTER)


def check(who: Who, table: AnyTable, actor: Actor | None, now: float) -> None:
    assert (who is Who.BOT) == (actor is None), "the bot and people give different commands"
    if actor is None:
        return
    account = actor.player.account or 0
    if who is Who.PLAYER:
        table.seat_of(account)
    elif who is Who.IN_LOBBY:
        seated = [player.account for player in table.open_lobby().seated]
        if account not in (*_gathering(table), *table.accounts, *seated):
            raise Refusal("Only the players at this table can do that. Press Join to take a seat.")
    elif who is Who.IN_CHARGE and not is_in_charge(table, actor, now):
        state = "is being played here." if table.deal else "is waiting for players here: press **Join** on it to play."
        raise Refusal(
            f"{table.title} {state} Only its players or a moderator can end it, "
            "until it has been quiet for an hour. Another channel or a thread can have a table of its own."
        )
