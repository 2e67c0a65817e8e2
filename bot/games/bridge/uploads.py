"""From an uploaded file or a link to a table's plan. It runs in a worker, and returns only what the table needs."""

from bot.games.bridge.brought import plan_for
from bot.games.bridge.files import read_boards, read_link
from bot.tables.plan import Plan
from bot.tables.players import escaped

PROBLEMS_LISTED = 8


def read_plan(source: bytes | str, first: int | None, most: int | None) -> tuple[Plan, list[str]]:
    """`source` is a file's bytes, or a link. Also returns what was left out, as message text."""
    reading = read_boards(source) if isinstance(source, bytes) else read_link(source)
    problems = [escaped(str(problem)) for problem in reading.problems[:PROBLEMS_LISTED]]
    if len(reading.problems) > PROBLEMS_LISTED:
        problems.append(f"And {len(reading.problems) - PROBLEMS_LISTED} more.")
    plan, notes = plan_for([record.board for record in reading.records], first, most)
    return plan, [*notes, "I left out what I could not read:", *problems] if problems else notes
