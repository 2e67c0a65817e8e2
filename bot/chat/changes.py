"""The presses that change a table, by verb. Each gives the next table, or refuses."""

from collections.abc import Callable
from typing import Any

from bot.chat.opening import check_may_end, player_for
from bot.chat.pressed import Pressed
from bot.screens.custom_ids import UnknownButton
from bot.screens.scenes import scene_of
from bot.tables import actions, requests, seating, swapping
from bot.tables.players import Player
from bot.tables.table import Table
from cardcore.game import Refusal


def _sit(table: Table, pressed: Pressed) -> Table:
    match " ".join(pressed.picked).split():
        case ["sit", seat] if seat.isdecimal():
            return seating.sit(table, pressed.context.player, int(seat))
        case ["free", seat] if seat.isdecimal():
            return seating.free_seat(table, pressed.account, int(seat))
    raise UnknownButton


def _people_picked(table: Table, pressed: Pressed) -> list[Player]:
    resolved: Any = dict(pressed.context.interaction.data or {}).get("resolved", {})
    waiting = {str(player.account): player for player in (table.seating.waiting if table.seating else ())}

    def player(account: str) -> Player:
        if user := resolved.get("users", {}).get(account):
            nick = resolved.get("members", {}).get(account, {}).get("nick")
            return player_for(nick or user.get("global_name") or user["username"], int(account), user.get("bot", False))
        if account not in waiting:
            raise Refusal("That list is out of date. Please pick again.")
        return waiting[account]

    return [player(account) for account in pressed.picked]


def _swap(table: Table, pressed: Pressed) -> Table:
    by, people = table.seat_of(pressed.account), _people_picked(table, pressed)
    seat = pressed.press.arg.partition(":")[0]
    if not seat.isdecimal() or not (people or pressed.after_seat == "computer"):
        raise UnknownButton
    return requests.swap(table, by, int(seat), people[0] if people else None)


def _enter(table: Table, pressed: Pressed) -> Table:
    seat = pressed.seat(table)
    return requests.move(table, seat, table.kind.entered(scene_of(table, seat), pressed.after_seat, pressed.typed))


def _change_players(table: Table, pressed: Pressed) -> Table:
    pressed.seat(table)
    return seating.change_players(table)


def _end(table: Table, pressed: Pressed) -> Table:
    check_may_end(pressed.context, table)
    return actions.end(table, pressed.context.player)


CHANGES: dict[str, Callable[[Table, Pressed], Table]] = {
    "move": lambda table, pressed: requests.move(table, pressed.seat(table), pressed.after_seat),
    "agree": lambda table, pressed: requests.agree(table, pressed.seat(table)),
    "decline": lambda table, pressed: requests.decline(table, pressed.seat(table)),
    "ready": lambda table, pressed: actions.ready(table, pressed.seat(table), pressed.after_seat),
    "next": lambda table, pressed: actions.next_deal(table, pressed.seat(table)),
    "redeal": lambda table, pressed: actions.redeal(table, pressed.seat(table)),
    "new": lambda table, pressed: actions.new_game(table, pressed.seat(table)),
    "enter": _enter,
    "take-back": lambda table, pressed: requests.take_back(table, pressed.seat(table), pressed.after_seat),
    "swap": _swap,
    "reseat": lambda table, pressed: swapping.come_back(table, pressed.account),
    "change": _change_players,
    "end": _end,
    "join": lambda table, pressed: seating.join(table, pressed.context.player),
    "accept": lambda table, pressed: seating.accept(table, pressed.context.player),
    "refuse": lambda table, pressed: seating.refuse(table, pressed.context.player),
    "leave": lambda table, pressed: seating.leave(table, pressed.account),
    "guest": lambda table, pressed: seating.add_guest(table, pressed.context.player, pressed.typed.get("name", "")),
    "sit": _sit,
    "pick": lambda table, pressed: seating.pick(table, pressed.account, _people_picked(table, pressed)),
    "computers": lambda table, pressed: seating.add_computers(table, pressed.account),
    "variant": lambda table, pressed: seating.choose_variant(table, pressed.account, "".join(pressed.picked)),
    "deal": lambda table, pressed: seating.confirm(table, pressed.account, pressed.press.arg != "new-score"),
    "cancel": lambda table, pressed: seating.cancel(table, pressed.account),
}
