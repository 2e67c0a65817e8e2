"""Finding a sheet, or one of its hands, by the commands and menus that a player has."""

from tests.support.evenings.room import expect

GAMES, HANDS = "Open a score sheet", "Correct, score or strike out a hand"


async def _pick(room, account, screen, prompt, value, earlier):
    while value not in screen.options(prompt):
        expect(earlier in screen.buttons, f"{value} is lost: it is not in {prompt!r} on:\n{screen}")
        screen = await room.press(account, screen, earlier)
    return await room.choose(account, screen, prompt, value)


def can_be_opened(book, sheet):
    return sheet.has_score or (book.table is not None and book.table.sheet is sheet)


async def open_sheet(evening, account, sheet):
    room, table = evening.room, evening.book.table
    if table and table.sheet is sheet:
        return await room.slash(account, f"{sheet.variant.game} score")
    return await _pick(room, account, await room.slash(account, "history"), GAMES, sheet.id, "Earlier games")


async def open_hand(evening, account, hand):
    screen = await open_sheet(evening, account, evening.book.sheet_of(hand))
    return await _pick(evening.room, account, screen, HANDS, str(hand.number), "Earlier hands")


async def press_for_hand(evening, account, hand, label):
    """On the table if it has that button for the hand, or else on the hand's own screen."""
    table = evening.room.table
    on_table = evening.book.in_play(hand) and label in table.buttons
    return await evening.room.press(account, table if on_table else await open_hand(evening, account, hand), label)
