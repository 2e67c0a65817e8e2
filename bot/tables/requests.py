"""Things that need a second player's word: some moves, taking one back, and seating someone in another's place."""

from dataclasses import replace

from bot.tables import play, swapping
from bot.tables.context import CommandContext
from bot.tables.table import Request, Table
from bot.tables.types import R, S
from cardcore.game import Move, Refusal, Seat


def others(table: Table[R, S], asker: Seat, opponents_only: bool = False) -> tuple[Seat, ...]:
    """People on other accounts: a guest is no second opinion, and a computer player always agrees."""
    partner = table.kind.variants.partner(table.rules_in_play, asker) if opponents_only else None
    own = (None, table.players[asker].account)
    return tuple(seat for seat, player in enumerate(table.players) if player.account not in own and seat != partner)


def _granted(table: Table[R, S], request: Request, context: CommandContext) -> Table[R, S]:
    if request.swap:
        return swapping.seated(table, request.swap, context)
    if request.back_to is not None:
        return play.taken_back(table, request.back_to)
    return play.played(table, request.seat, request.move)


def ask(table: Table[R, S], request: Request, context: CommandContext) -> Table[R, S]:
    granted = _granted(table, request, context)  # refuses now what could not be done later
    if not request.who:
        return granted.noting(f"{table.names[request.seat]} chose to {request.what}.")
    if table.request and table.request.asks_the_same_as(request) and request.seat in table.request.who:
        return agree(table, request.seat, context)
    return table if table.request == request else table.revised(request=request)


def move(table: Table[R, S], seat: Seat, move: Move, context: CommandContext) -> Table[R, S]:
    """Make the move, or ask for agreement if the game wants that."""
    after, (hand, game) = play.played(table, seat, move), table.in_play()
    asking = table.kind.asking and table.kind.asking(hand.rules, game.view(None), table.names, move)
    if asking is None:
        return after
    who = others(table, seat, asking.opponents_only) if asking.needs_agreement else ()
    return ask(table, Request(seat, asking.what, who, move), context)


def pending(table: Table[R, S]) -> Request:
    if table.request is None:
        raise Refusal("Nothing is waiting for an answer.")
    return table.request


def answering(table: Table[R, S], account: int | None) -> Seat | None:
    """The account's seat, if it is one of those asked."""
    return next((seat for seat in pending(table).who if table.players[seat].account == account), None)


def agree(table: Table[R, S], by: Seat, context: CommandContext) -> Table[R, S]:
    request, second = pending(table), answering(table, table.players[by].account)
    if second is None:
        mine = table.players[by].account == table.players[request.seat].account
        raise Refusal("Another player has to agree to that." if mine else "An opponent has to agree to that.")
    note = f"{table.names[request.seat]} asked to {request.what}, and {table.names[second]} agreed."
    return _granted(replace(table, request=None), request, context).noting(note)
