"""Moves at a table, and whose turn it is."""

from collections.abc import Callable
from dataclasses import replace

from bot.tables.hand import Hand
from bot.tables.kind import Kind
from bot.tables.table import Nudge, Status, Table
from bot.tables.types import R, S, V
from cardcore.game import Game, Move, Seat

NUDGE_AFTER = 60
FORCED_PLAYS = "forced-plays"
"""The preference for having forced moves made for you."""


def replayed(kind: Kind[R, S, V], hand: Hand[R, S]) -> Game[V]:
    game = kind.dealing.start(hand)
    for seat, move in hand.moves:
        game = game.play(seat, move)
    return game


def played(table: Table[R, S], seat: Seat, move: Move) -> Table[R, S]:
    hand, before = table.in_play()
    game, shown = before.play(seat, move), table.kind.cards_shown
    undo = table.undo if table.players[seat].computer else len(hand.moves)
    hand = replace(hand, moves=(*hand.moves, (seat, move)))
    if undo is not None:
        mover = hand.moves[undo][0]
        if game.outcome is not None or shown is None or shown(game.view(mover)) != shown(before.view(mover)):
            undo = None
    score = table.kind.scoring.score(hand, game.view(None))
    return table.revised(hand=hand, game=game, score=score, request=None, undo=undo)


def last_slip(table: Table[R, S], seat: Seat) -> str | None:
    """Names the seat's last move, if it can still be taken back."""
    hand, _ = table.in_play()
    return f"{hand.number} {table.undo}" if table.undo is not None and hand.moves[table.undo][0] == seat else None


def taken_back(table: Table[R, S], moves: int) -> Table[R, S]:
    hand = replace(table.in_play()[0], moves=table.in_play()[0].moves[:moves])
    return table.revised(hand=hand, game=replayed(table.kind, hand), request=None, undo=None)


def awaited(table: Table[R, S]) -> tuple[Seat, ...]:
    """The seats whose turn it is, at a table where play is going on."""
    paused = table.status is not Status.LIVE or table.lobby or table.request or table.kind.real_cards
    return () if paused or table.game is None else table.game.to_move


def may_play_itself(table: Table[R, S]) -> tuple[Seat, ...]:
    """Of the awaited seats, computer players and, at a paced table, people who have no choice."""
    return tuple(
        seat
        for seat in awaited(table)
        if table.players[seat].computer or (table.kind.paced and len(table.in_play()[1].legal_moves(seat)) == 1)
    )


def awaits_reply(table: Table[R, S]) -> bool:
    """True while a computer player that answers at once is thinking. Screens wait for its answer."""
    return not table.kind.paced and bool(may_play_itself(table))


def awaited_accounts(table: Table[R, S]) -> list[int]:
    return sorted({account for seat in awaited(table) if (account := table.players[seat].account)})


def with_nudge_timer(table: Table[R, S], now: float) -> Table[R, S]:
    """Start the timer when a new turn begins. Nobody is kept waiting by someone who plays alone."""
    waiting = awaited_accounts(table) if len(table.accounts) > 1 else []
    turn = f"{table.moment} {waiting}" if waiting else ""
    if turn == (table.nudge.turn if table.nudge else ""):
        return table
    return replace(table, nudge=Nudge(turn, now + NUDGE_AFTER) if turn else None)


def nudged(table: Table[R, S]) -> list[int]:
    """The accounts that have been nudged about this turn."""
    return awaited_accounts(table) if table.nudge and table.nudge.due is None else []


def one_move(choose: Callable[[V], Move], view: V) -> tuple[Move, ...]:
    return (choose(view),)


def whole_turn(choose: Callable[[V], Move], game: Game[V], seat: Seat) -> tuple[Move, ...]:
    """A computer player's moves until it is another's turn. It chooses each from its own view alone."""
    moves = []
    while seat in game.to_move:
        moves.append(choose(game.view(seat)))
        game = game.play(seat, moves[-1])
    return tuple(moves)
