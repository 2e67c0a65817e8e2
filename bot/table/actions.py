"""What can happen at a table once people sit at it. Each function gives the next table, or refuses."""

from dataclasses import replace
from typing import Any

from bot.table.kind import AnyKind, Hand
from bot.table.players import Player, escaped
from bot.table.state import Request, Status, Table
from cardcore.game import Game, Move, Refusal, Seat


def replayed(kind: AnyKind, hand: Hand[Any, Any]) -> Game[Any]:
    game = kind.start(hand)
    for seat, move in hand.moves:
        game = game.play(seat, move)
    return game


def deal(table: Table, dealer: Seat) -> Table:
    key, plan = table.plan.draw()
    cards = table.kind.cards(table.rules, key)
    hand = Hand(table.number + 1, dealer, key, cards, table.rules, table.score, table.plan.seeded)
    game = table.kind.start(hand)
    return table.revised(plan=plan, number=hand.number, hand=hand, game=game, ready=(), request=None, notes=())


def may_deal_next(table: Table) -> bool:
    return table.kind.own_cards or table.in_play()[1].outcome is not None


def _settled(table: Table) -> None:
    if table.seating:
        raise Refusal("The players are being changed. Press Deal or Cancel on the table first.")


def next_deal(table: Table, seat: Seat) -> Table:
    _settled(table)
    if not may_deal_next(table):
        raise Refusal("This hand is not over yet.")
    table = replace(table, score=table.kind.next_score(table.rules, table.score))
    table = deal(table, table.kind.dealer(table.rules, table.score, table.in_play()[0].dealer))
    # With real cards it can come at any moment, so the others need to know who pressed.
    return table.noting(f"-# {table.names[seat]} called for this deal.") if table.kind.own_cards else table


def redeal(table: Table, seat: Seat) -> Table:
    _settled(table)
    if not table.kind.own_cards:
        raise Refusal("There are no misdeals at this table.")
    return deal(table, table.in_play()[0].dealer).noting(f"{table.names[seat]} called a misdeal: these are new cards.")


def ready(table: Table, seat: Seat, number: str) -> Table:
    if number != str(table.number):
        raise Refusal(f"That was an earlier deal. The table is on deal {table.number} now.")
    return replace(table, ready=tuple(sorted({*table.ready, seat})))


def played(table: Table, seat: Seat, move: Move) -> Table:
    hand, game = table.in_play()
    game = game.play(seat, move)
    hand = replace(hand, moves=(*hand.moves, (seat, move)))
    return table.revised(hand=hand, game=game, score=table.kind.score(hand, game.view(None)), request=None)


def may_agree(table: Table, asker: Seat) -> tuple[Seat, ...]:
    """A second seat on the asker's own account would be no second opinion."""
    mine = table.players[asker].account
    return tuple(seat for seat, player in enumerate(table.players) if player.account not in (None, mine))


def move(table: Table, seat: Seat, move: Move) -> Table:
    after = played(table, seat, move)
    if table.kind.needs_agreement(move) is None or not may_agree(table, seat):
        return after
    if table.request and table.request.move == move and seat in may_agree(table, table.request.seat):
        return agree(table, seat)
    return table.revised(request=Request(seat, move))


def _pending(table: Table) -> Request:
    if table.request is None:
        raise Refusal("Nothing is waiting for an answer.")
    return table.request


def agree(table: Table, by: Seat) -> Table:
    request, account = _pending(table), table.players[by].account
    second = [seat for seat in may_agree(table, request.seat) if table.players[seat].account == account]
    if not second:
        raise Refusal("Another player has to agree to that.")
    what = table.kind.needs_agreement(request.move)
    note = f"{table.names[request.seat]} asked to {what}, and {table.names[second[0]]} agreed."
    return played(table, request.seat, request.move).noting(note)


def decline(table: Table, seat: Seat) -> Table:
    request = _pending(table)
    after = table.revised(request=None)
    if table.players[seat].account == table.players[request.seat].account:
        return after
    return after.noting(f"{table.names[seat]} did not agree to {table.kind.needs_agreement(request.move)}.")


def end(table: Table, by: Player) -> Table:
    return table.revised(
        status=Status.ENDED, seating=None, request=None, ended_by=by.account, notes=(f"Ended by {escaped(by.name)}.",)
    )
