"""New deals at a table whose players stay."""

from tests.support.evenings import reading
from tests.support.evenings.model import bridge, pinochle
from tests.support.evenings.model.sheets import CHICAGO, Hand, Sheet
from tests.support.evenings.room import expect, expect_same


def new_sheet(evening, variant, screen=None):
    """The one that this screen names, or else the table's."""
    sheet_id = reading.sheet_id(screen or evening.room.table)
    expect(all(sheet.id != sheet_id for sheet in evening.book.sheets), "A new game is dealt on an old sheet")
    return Sheet(sheet_id, variant)


async def dealt(evening, sheet, players, new_owners, restarts_boards=False):
    """Write the table's new deal in the model. Its dealer and board are read from the screen."""
    book, room, variant = evening.book, evening.room, sheet.variant
    dealer = reading.dealer(room.table)
    if variant.rules:
        line = pinochle.Line(variant.rules)
    else:
        board = reading.board(room.table)
        line = bridge.Line(variant is CHICAGO, board, bridge.opens_round(sheet.hands, board, dealer, restarts_boards))
    book.deal(sheet, Hand(variant, book.dealt[variant.game] + 1, dealer, list(players), line), new_owners)
    for account in book.table.accounts:  # on a shared screen, each looks in turn
        if len(seats := book.table.seats_of(account)) > 1:
            for seat in seats:
                await room.press(account, room.dm(account), f"Show {players[seat].name}'s hand")
                await room.press(account, room.dm(account), "Hide")


def check_follows(last, hand, thrown_in):
    """The deal passes to the left and the board's number goes up, unless the last hand was thrown in."""
    again = thrown_in or (hand.variant is CHICAGO and last.line.passed_out and not last.struck)
    expect_same(hand.dealer, last.dealer if again else (last.dealer + 1) % hand.variant.seats, "The dealer")
    if hand.variant.rules is None:
        expect_same(hand.line.board, last.line.board + (0 if thrown_in else 1), "The board")


async def next_deal(evening):
    """Or a rematch."""
    if not (account := evening.someone_seated()):
        return False
    room, table = evening.room, evening.book.table
    last, won = table.hand, table.sheet.winner is not None
    answer = await room.press(account, room.table, "Rematch" if won else "Next deal")
    asked, unscored = "Yes, deal" in answer.buttons, not (last.line.scored or last.struck or won)
    expect(asked == unscored or (unscored and evening.keeps_no_score), f"Next deal asks first: {asked}")
    if asked:
        no_score = evening.chance.random() < 0.05
        evening.keeps_no_score |= no_score
        await room.press(account, answer, "We keep no score" if no_score else "Yes, deal")
    await dealt(evening, new_sheet(evening, last.variant) if won else table.sheet, table.players, new_owners=won)
    check_follows(last, evening.book.table.hand, thrown_in=False)
    return True


async def rematch(evening):
    table = evening.book.table
    return table is not None and table.sheet.winner is not None and await next_deal(evening)


async def redeal(evening):
    room, table = evening.room, evening.book.table
    if not (account := evening.someone_seated()) or table.hand.finished:
        return False
    await room.press(account, await room.press(account, room.table, "Redeal"), "Yes, redeal")
    table.hand.struck = True
    await dealt(evening, table.sheet, table.players, new_owners=False)
    check_follows(table.hand, evening.book.table.hand, thrown_in=True)
    return True


async def new_game(evening):
    room, table = evening.room, evening.book.table
    if not (account := evening.someone_seated()) or not any(table.sheet.totals):
        return False
    await room.press(account, await room.press(account, room.dm(account), "New game"), "Yes, new game")
    await dealt(evening, new_sheet(evening, table.sheet.variant), table.players, new_owners=True)
    return True


async def reveal(evening):
    room, table = evening.room, evening.book.table
    if not (account := evening.someone_seated()) or table.hand.revealed:
        return False
    await room.press(account, room.table, "Reveal")
    if others := [each for each in table.accounts if each != account]:
        expect(not reading.hands_face_up(room.table), "All hands are shown before anyone agrees")
        await room.press(evening.chance.choice(others), room.table, "Agree")
    table.hand.revealed = True
    table.hand.entries += 1
    expect_same(reading.hands_face_up(room.table), len(table.players), "The hands that Reveal shows")
    return True
