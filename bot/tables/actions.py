"""What can happen at a table once people sit at it. Each function gives the next table, or refuses."""

from dataclasses import replace
from typing import Any

from bot.tables.kind import AnyKind, Hand
from bot.tables.plan import Plan
from bot.tables.players import Player, escaped
from bot.tables.table import Status, Table
from cardcore.game import Game, Move, Refusal, Seat


def replayed(kind: AnyKind, hand: Hand[Any, Any]) -> Game[Any]:
    game = kind.start(hand)
    for seat, move in hand.moves:
        game = game.play(seat, move)
    return game


def deal(table: Table, dealer: Seat) -> Table:
    key, plan = table.plan.draw()
    cards = table.kind.cards(table.rules, key)
    hand = Hand(table.number + 1, dealer, key, cards, table.rules, table.score, table.plan.seeded, table.plan.brought)
    hand = table.kind.set_up(hand, table.plan.starts_at)
    table = replace(table, plan=plan, number=hand.number, hand=hand, game=table.kind.start(hand), score=hand.score)
    return table.revised(ready=(), request=None, notes=(), undo=None, seen=())


def may_deal_next(table: Table) -> bool:
    return table.kind.own_cards or table.in_play()[1].outcome is not None


def _settled(table: Table) -> None:
    if table.seating:
        raise Refusal("The players are being changed. Press Deal or Cancel on the table first.")


def next_deal(table: Table, seat: Seat) -> Table:
    _settled(table)
    if not may_deal_next(table):
        raise Refusal("This hand is not over yet.")
    # The rules that the hand was played by say whether it ended the game.
    table = replace(table, score=table.kind.next_score(table.in_play()[0].rules, table.score))
    table = deal(table, table.kind.dealer(table.rules, table.score, table.in_play()[0].dealer))
    # With real cards it can come at any moment, so the others need to know who pressed.
    return table.noting(f"-# {table.names[seat]} called for this deal.") if table.kind.own_cards else table


def may_redeal(table: Table) -> bool:
    hand, game = table.in_play()
    return table.kind.own_cards and not hand.brought and game.outcome is None


def redeal(table: Table, seat: Seat) -> Table:
    _settled(table)
    if not may_redeal(table):
        raise Refusal("This deal cannot be thrown in.")
    return deal(table, table.in_play()[0].dealer).noting(f"{table.names[seat]} called a misdeal: these are new cards.")


def ready(table: Table, seat: Seat, number: str) -> Table:
    if number != str(table.number):
        raise Refusal(f"That was an earlier deal. The table is on deal {table.number} now.")
    return replace(table, ready=tuple(sorted({*table.ready, seat})))


def unspent(table: Table) -> Plan:
    """The plan for the same people in the same seats, who lose no deal that they brought by starting again."""
    hand, _ = table.in_play()
    return table.plan.again(hand.key) if hand.brought and not (hand.moves or table.seen) else table.plan


def new_game(table: Table, seat: Seat) -> Table:
    _settled(table)
    table = replace(table, score=table.kind.opening_score(table.rules, None), plan=unspent(table))
    return deal(table, table.kind.dealer(table.rules, table.score, table.in_play()[0].dealer)).noting(
        f"{table.names[seat]} started a new game."
    )


def played(table: Table, seat: Seat, move: Move) -> Table:
    hand, before = table.in_play()
    game, kind = before.play(seat, move), table.kind
    undo = table.undo if table.players[seat].computer else len(hand.moves)
    hand = replace(hand, moves=(*hand.moves, (seat, move)))
    if undo is not None:
        mover = hand.moves[undo][0]
        shown = kind.cards_shown(game.view(mover))
        if game.outcome is not None or shown is None or shown != kind.cards_shown(before.view(mover)):
            undo = None
    return table.revised(hand=hand, game=game, score=kind.score(hand, game.view(None)), request=None, undo=undo)


def helped(table: Table, seat: Seat, number: int) -> Table:
    hand, _ = table.in_play()
    return (
        table
        if seat in hand.helped or hand.number != number
        else replace(table, hand=replace(hand, helped=(*hand.helped, seat)))
    )


def last_slip(table: Table, seat: Seat) -> str | None:
    """Names the seat's last move, if it can still be taken back."""
    hand, _ = table.in_play()
    return f"{hand.number} {table.undo}" if table.undo is not None and hand.moves[table.undo][0] == seat else None


def taken_back(table: Table, moves: int) -> Table:
    hand = replace(table.in_play()[0], moves=table.in_play()[0].moves[:moves])
    return table.revised(hand=hand, game=replayed(table.kind, hand), request=None, undo=None)


def awaited(table: Table) -> tuple[Seat, ...]:
    """The seats whose turn it is, at a table where play is going on."""
    paused = table.status is not Status.LIVE or table.seating or table.request or table.kind.own_cards
    return () if paused or table.game is None else table.game.to_move


def may_play_itself(table: Table) -> tuple[Seat, ...]:
    """Of those, computer players and people who have no choice."""
    if not table.kind.paced or table.game is None:
        return ()
    return tuple(
        seat for seat in awaited(table) if table.players[seat].computer or len(table.game.legal_moves(seat)) == 1
    )


def end(table: Table, by: Player) -> Table:
    return table.revised(
        status=Status.ENDED, seating=None, request=None, ended_by=by.account, notes=(f"Ended by {escaped(by.name)}.",)
    )
