"""Things that need a second player's word: some moves, taking one back, and seating someone in another's place."""

from dataclasses import replace

from bot.screens.scenes import scene_of
from bot.tables import actions, swapping
from bot.tables.players import Player, escaped
from bot.tables.table import Request, Table
from cardcore.game import Move, Refusal, Seat


def _others(table: Table, asker: Seat, opponents_only: bool = False) -> tuple[Seat, ...]:
    """People on other accounts: a guest is no second opinion, and a computer player always agrees."""
    partner = table.kind.partner(table.in_play()[0].rules, asker) if opponents_only else None
    own = (None, table.players[asker].account)
    return tuple(seat for seat, player in enumerate(table.players) if player.account not in own and seat != partner)


def _granted(table: Table, request: Request) -> Table:
    if request.swap:
        return swapping.seated(table, request.swap)
    if request.back_to is not None:
        return actions.taken_back(table, request.back_to)
    return actions.played(table, request.seat, request.move)


def _ask(table: Table, request: Request) -> Table:
    granted = _granted(table, request)  # refuses now what could not be done later
    if not request.who:
        return granted.noting(f"{table.names[request.seat]} chose to {request.what}.")
    if table.request and table.request.what == request.what and request.seat in table.request.who:
        return agree(table, request.seat)
    return table.revised(request=request)


def move(table: Table, seat: Seat, move: Move) -> Table:
    after = actions.played(table, seat, move)
    if (asking := table.kind.asking(scene_of(table, None), move)) is None:
        return after
    who = _others(table, seat, asking.opponents_only) if asking.needs_agreement else ()
    return _ask(table, Request(seat, asking.what, who, move))


def take_back(table: Table, seat: Seat, which: str) -> Table:
    if which != actions.last_slip(table, seat):
        raise Refusal("It is too late to take that back: someone has played since, or it showed you cards.")
    return _ask(table, Request(seat, "take back their last move", _others(table, seat, True), back_to=table.undo))


def swap(table: Table, by: Seat, seat: Seat, to: Player | None) -> Table:
    """With nobody named, a computer player takes the seat. That shows no card, so it needs no agreement."""
    change = swapping.proposed(table, seat, to)
    own = table.players[seat].account == table.players[by].account
    what = f"hand {table.names[seat]}'s seat to {escaped(change.player.name)}"
    return _ask(table, Request(by, what, () if own or to is None else _others(table, by), swap=change))


def _pending(table: Table) -> Request:
    if table.request is None:
        raise Refusal("Nothing is waiting for an answer.")
    return table.request


def answering(table: Table, account: int | None) -> Seat | None:
    """The account's seat, if it is one of those asked."""
    return next((seat for seat in _pending(table).who if table.players[seat].account == account), None)


def agree(table: Table, by: Seat) -> Table:
    request, second = _pending(table), answering(table, table.players[by].account)
    if second is None:
        mine = table.players[by].account == table.players[request.seat].account
        raise Refusal("Another player has to agree to that." if mine else "An opponent has to agree to that.")
    note = f"{table.names[request.seat]} asked to {request.what}, and {table.names[second]} agreed."
    return _granted(replace(table, request=None), request).noting(note)


def decline(table: Table, seat: Seat) -> Table:
    request, after = _pending(table), table.revised(request=None)
    if table.players[seat].account == table.players[request.seat].account:
        return after
    return after.noting(f"{table.names[seat]} did not agree to {request.what}.")
