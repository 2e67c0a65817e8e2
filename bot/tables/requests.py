"""Things that need a second player's word: some moves, taking one back, and seating someone in another's place."""

from dataclasses import replace

from bot.tables import play, swapping
from bot.tables.context import CommandContext
from bot.tables.players import Player, escaped
from bot.tables.table import Request, Table
from bot.tables.types import R, S
from cardcore.game import Move, Refusal, Seat


def others(
    table: Table[R, S], asker: Seat, opponents_only: bool = False, with_absent: bool = False
) -> tuple[Seat, ...]:
    """The seats of people on other accounts: a guest is no second opinion, and a computer player always agrees."""
    partner = table.kind.variants.partner(table.rules_in_play, asker) if opponents_only else None
    people = [swapping.keeper(table, seat) if with_absent else player for seat, player in enumerate(table.players)]
    own = (None, table.players[asker].account)
    return tuple(seat for seat, player in enumerate(people) if player and player.account not in own and seat != partner)


def _granted(table: Table[R, S], request: Request, context: CommandContext) -> Table[R, S]:
    if request.swap:
        return swapping.seated(table, request.swap, context)
    if request.back_to is not None:
        return play.taken_back(table, request.back_to)
    return play.played(table, request.seat, request.move, context.now)


def _waiting(table: Table[R, S], request: Request) -> Refusal:
    return Refusal(f"{table.names[request.seat]} has asked to {request.what}. Answer that first, or withdraw it.")


def ask(table: Table[R, S], request: Request, context: CommandContext) -> Table[R, S]:
    """One request waits at a time, so that Agree never comes to mean something else."""
    granted, waiting = _granted(table, request, context), table.request  # refuses now what could not be done later
    if not request.who:
        if waiting and request.back_to is not None:
            raise _waiting(table, waiting)
        return (
            granted
            if granted.notes != table.notes
            else granted.remarking(f"{table.names[request.seat]} chose to {request.what}.")
        )
    if waiting is None:
        return table.revised(request=request, remark="")
    if not waiting.asks_the_same_as(request):
        raise _waiting(table, waiting)
    return table if answering(table, context.account) is None else agree(table, context)


def move(table: Table[R, S], seat: Seat, move: Move, context: CommandContext) -> Table[R, S]:
    """Make the move, or ask for agreement if the game wants that."""
    table.check_seats_settled()
    if table.request and not table.kind.real_cards:  # play waits; a score can be entered meanwhile
        raise _waiting(table, table.request)
    after, (deal, game) = play.played(table, seat, move, context.now), table.in_play()
    asking = table.kind.asking and table.kind.asking(deal.rules, game.view(None), table.names, move)
    if asking is None:
        return after
    who = others(table, seat, asking.opponents_only) if asking.needs_agreement else ()
    return ask(table, Request(seat, asking.what, who, move), context)


def pending(table: Table[R, S]) -> Request:
    if table.request is None:
        raise Refusal("Nothing is waiting for an answer.")
    return table.request


def asked(table: Table[R, S]) -> list[Player]:
    """The people who may agree."""
    return [player for seat in pending(table).who if (player := swapping.keeper(table, seat))]


def answering(table: Table[R, S], account: int) -> Player | None:
    """The account's player, if it is one of those asked."""
    return next((player for player in asked(table) if player.account == account), None)


def agree(table: Table[R, S], context: CommandContext) -> Table[R, S]:
    request, second = pending(table), answering(table, context.account)
    if second is None:
        mine = table.players[table.seat_of(context.account)].account == table.players[request.seat].account
        raise Refusal("Another player has to agree to that." if mine else "An opponent has to agree to that.")
    agreed = f"{table.names[request.seat]} asked to {request.what}, and {escaped(second.name)} agreed."
    return _granted(replace(table, request=None), request, context).remarking(agreed)
