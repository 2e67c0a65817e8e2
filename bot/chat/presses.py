"""Every button, menu and form arrives here, and is routed by its custom id."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

import discord

from bot.chat import asides
from bot.chat.club import visiting
from bot.chat.opening import check_may_end, player_for, start_over
from bot.chat.pressed import Handler, Pressed
from bot.table import actions, dialogs, requests, seating, swapping
from bot.table.ids import UnknownButton
from bot.table.kind import FORCED_PLAYS
from bot.table.players import Player
from bot.table.referee import Sitting
from bot.table.scenes import scene_of
from bot.table.state import Status, Table
from cardcore.game import Refusal, Seat

STALE = "The table had already moved on, so that press changed nothing."
_CONFIRMATIONS = {"redeal": dialogs.confirm_redeal, "next": dialogs.confirm_next, "new": dialogs.confirm_new_game}


class Stale(Refusal):
    pass


def _sit(table: Table, pressed: Pressed) -> Table:
    match " ".join(pressed.picked).split():
        case ["sit", seat] if seat.isdecimal():
            return seating.sit(table, pressed.visit.player, int(seat))
        case ["free", seat] if seat.isdecimal():
            return seating.free_seat(table, pressed.account, int(seat))
    raise UnknownButton


def _people_picked(table: Table, pressed: Pressed) -> list[Player]:
    resolved: Any = dict(pressed.visit.interaction.data or {}).get("resolved", {})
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
    if not seat.isdecimal() or not (people or pressed.arg == "computer"):
        raise UnknownButton
    return requests.swap(table, by, int(seat), people[0] if people else None)


def _enter(table: Table, pressed: Pressed) -> Table:
    seat = pressed.seat(table)
    return requests.move(table, seat, table.kind.entered(scene_of(table, seat), pressed.arg, pressed.typed))


def _change_players(table: Table, pressed: Pressed) -> Table:
    pressed.seat(table)
    return seating.change_players(table)


def _end(table: Table, pressed: Pressed) -> Table:
    check_may_end(pressed.visit, table)
    return actions.end(table, pressed.visit.player)


CHANGES: dict[str, Callable[[Table, Pressed], Table]] = {
    "move": lambda table, pressed: requests.move(table, pressed.seat(table), pressed.arg),
    "agree": lambda table, pressed: requests.agree(table, pressed.seat(table)),
    "decline": lambda table, pressed: requests.decline(table, pressed.seat(table)),
    "ready": lambda table, pressed: actions.ready(table, pressed.seat(table), pressed.arg),
    "next": lambda table, pressed: actions.next_deal(table, pressed.seat(table)),
    "redeal": lambda table, pressed: actions.redeal(table, pressed.seat(table)),
    "new": lambda table, pressed: actions.new_game(table, pressed.seat(table)),
    "enter": _enter,
    "back": lambda table, pressed: requests.take_back(table, pressed.seat(table), pressed.arg),
    "swap": _swap,
    "return": lambda table, pressed: swapping.come_back(table, pressed.account),
    "change": _change_players,
    "end": _end,
    "join": lambda table, pressed: seating.join(table, pressed.visit.player),
    "accept": lambda table, pressed: seating.accept(table, pressed.visit.player),
    "refuse": lambda table, pressed: seating.refuse(table, pressed.visit.player),
    "leave": lambda table, pressed: seating.leave(table, pressed.account),
    "guest": lambda table, pressed: seating.add_guest(table, pressed.visit.player, pressed.typed.get("name", "")),
    "sit": _sit,
    "pick": lambda table, pressed: seating.pick(table, pressed.account, _people_picked(table, pressed)),
    "computers": lambda table, pressed: seating.add_computers(table, pressed.account),
    "variant": lambda table, pressed: seating.choose_variant(table, pressed.account, "".join(pressed.picked)),
    "deal": lambda table, pressed: seating.confirm(table, pressed.account, pressed.press.arg != "park"),
    "cancel": lambda table, pressed: seating.cancel(table, pressed.account),
}


async def _redraw(sitting: Sitting, pressed: Pressed, remark: str = "") -> None:
    visit, message = pressed.visit, pressed.visit.reply.pressed
    if message and not pressed.press.address.dialog:
        await visit.club.delivery.redraw(sitting, visit.reply, message, remark and f"-# {remark}")
        if remark and (message.reader is None or sitting.table.status is not Status.LIVE):
            await visit.reply.tell(remark)
    elif remark or message is None:
        await visit.reply.tell(remark or "Done.")
    else:
        await visit.reply.dismiss()


def _turn(sitting: Sitting, pressed: Pressed, seat: Seat | None, page: str) -> None:
    if (message := pressed.visit.reply.pressed) and message.reader and not pressed.press.address.dialog:
        pressed.visit.club.delivery.pressed_place(sitting, message).turn(sitting.table, seat, page)


async def _change(sitting: Sitting, pressed: Pressed) -> None:
    press, club = pressed.press, pressed.visit.club

    def checked(table: Table) -> Table:
        if table.status is not Status.LIVE or press.is_stale(table.revision):
            raise Stale
        return pressed.visit.dealing(table, CHANGES[press.verb](table, pressed))

    try:
        await club.referee.change(sitting, checked)
    except Stale:
        return await _redraw(sitting, pressed, STALE)
    club.changed(sitting)
    if press.verb not in ("move", "enter", "back"):
        # A shared screen is covered again, and any other leaves its More page.
        _turn(sitting, pressed, None, "")
    return await _redraw(sitting, pressed)


async def _look(sitting: Sitting, pressed: Pressed) -> None:
    visit, table, club = pressed.visit, sitting.table, pressed.visit.club
    match pressed.press.verb, pressed.press.arg:
        case "hand", _:
            pressed.seat(table)
            await club.delivery.show(sitting, visit.reply, visit.account)
            club.delivery.refresh(sitting)
        case "refresh", _:
            await _redraw(sitting, pressed)
        case (("page" | "show"), arg):
            _turn(sitting, pressed, pressed.seat(table) if arg[:1].isdecimal() else None, pressed.arg)
            await _redraw(sitting, pressed)
        case "prefer", arg:
            name, _, value = arg.partition("=")
            if value not in {FORCED_PLAYS: ("on", "off"), **table.kind.preferences}.get(name, ()):
                raise UnknownButton
            await club.people.update(visit.account, {name: value})
            club.changed(sitting)
            await _redraw(sitting, pressed)
        case "look", _:
            await asides.look(sitting, pressed)
        case "deals", arg:
            await asides.answer(
                table, pressed, await asyncio.to_thread(dialogs.prepared_hands, table, visit.account, arg)
            )
        case "ask", "guest":
            await asides.answer(table, pressed, dialogs.guest_form(table, visit.account))
        case "ask", what if what in _CONFIRMATIONS:
            table.seat_of(visit.account)
            await asides.answer(table, pressed, _CONFIRMATIONS[what](table))
        case "ask", what if what.startswith("swap"):
            await asides.answer(table, pressed, dialogs.swap(table, visit.account, what.partition(" ")[2]))
        case "ask", "end":
            check_may_end(visit, table)
            await asides.answer(table, pressed, dialogs.confirm_end(table))
        case _:
            raise UnknownButton


async def route(interaction: discord.Interaction, tableless: Mapping[str, Handler]) -> None:
    async with visiting(interaction) as visit:
        pressed = Pressed.read(visit)
        press = pressed.press
        if press.verb in tableless and visit.reply.pressed and visit.reply.pressed.reader:
            return await tableless[press.verb](pressed)
        if press.verb == "dismiss":
            return await visit.reply.dismiss()
        sitting = await visit.club.referee.find(press.address.table)
        if press.verb == "replace":
            await start_over(visit, sitting, press.arg)
        elif sitting.table.status is not Status.LIVE:
            await _redraw(sitting, pressed, "That table has ended. `/help` shows how to start a new one.")
        elif press.verb in CHANGES:
            await _change(sitting, pressed)
        else:
            await _look(sitting, pressed)
    return None
