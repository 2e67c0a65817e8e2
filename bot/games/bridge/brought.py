"""Boards that someone brought in a file or a link. The key of such a deal spells the board out."""

from collections.abc import Sequence

from bot.tables.plan import Plan
from cardcore.bridge.board import Board, Vulnerable, hands_of
from cardcore.cards import cards
from cardcore.game import Refusal

MOST_BOARDS = 200


def _key(board: Board) -> str:
    return f"board {board.number} {board.dealer} {board.vulnerable} {' '.join(board.dealt)}"


def board_in(key: str) -> Board | None:
    match key.split(" ", 4):
        case ["board", number, dealer, vulnerable, dealt]:
            return Board(int(number), int(dealer), Vulnerable(vulnerable), hands_of(cards(dealt)))
    return None


def plan_for(boards: Sequence[Board], first: int | None, most: int | None) -> tuple[Plan, list[str]]:
    """In the order given. A board that was played at several tables is dealt once.

    Also returns sentences about the boards that are left out without being asked.
    """
    numbers = [board.number for board in boards]
    if first is not None and first not in numbers:
        raise Refusal(f"I found no board {first} there: the boards run from {min(numbers)} to {max(numbers)}.")
    wanted, distinct = boards[0 if first is None else numbers.index(first) :], dict[object, Board]()
    for board in wanted:
        distinct.setdefault(tuple(map(frozenset, board.hands)), board)
    dealt, notes = list(distinct.values())[: most or MOST_BOARDS], []
    if repeats := len(wanted) - len(distinct):
        which = "1 board that repeats" if repeats == 1 else f"{repeats:,} boards that repeat"
        notes.append(f"I left out {which} the cards of an earlier one.")
    if not most and len(distinct) > MOST_BOARDS:
        notes.append(
            f"I deal at most {MOST_BOARDS} boards from a file, so I stop after board {dealt[-1].number}, "
            f"and leave out {len(distinct) - MOST_BOARDS:,} more. Set `board` to start further on."
        )
    return Plan(tuple(map(_key, dealt)), brought=True, starts_at=first or numbers[0]), notes
