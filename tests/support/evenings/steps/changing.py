"""Change players: new people, guests or another variant, and then a choice of sheets."""

from tests.support.evenings import reading
from tests.support.evenings.room import GREEN, expect, expect_same
from tests.support.evenings.steps import entries, scoring
from tests.support.evenings.steps.dealing import check_follows, dealt
from tests.support.evenings.steps.groups import (
    check_together_again,
    earlier_groups,
    next_group,
    own_sheet,
    sheet_dealt_on,
)

MOVE = "Move me, or remove a player"


async def _arrange(evening, account, variant, players):
    room = evening.room
    while leaving := [each for each in reading.lobby_players(room.table) if each and each not in players]:
        if leaving[0].guest or leaving[0].account == account or evening.chance.random() < 0.5:
            await room.choose_label(account, room.table, MOVE, f"Free {leaving[0].name}'s seat")
        else:
            await room.press(leaving[0].account, room.table, "Leave")
    if not room.table.text.startswith(variant.title):
        await room.choose_label(account, room.table, "Game", variant.title)
    for player in sorted(players, key=lambda each: each.guest):
        if player in reading.lobby_players(room.table):
            continue
        if player.guest:
            await room.submit(await room.press(player.account, room.table, "Add a guest"), {"name": player.name})
        else:
            await room.press(player.account, room.table, "Join")


async def _choose_partners(evening, account):
    """Now and then. Returns the two who were chosen."""
    room = evening.room
    if "Choose partners" not in room.table.menus or evening.chance.random() > 0.2:
        return None
    label = evening.chance.choice(list(room.table.options("Choose partners").values()))
    await room.choose_label(account, room.table, "Choose partners", label)
    return [reading.PLAYERS[name] for name in label.partition(" against ")[0].split(" & ")]


def _are_partners(seats, pair):
    return pair[0] in seats and seats[seats.index(pair[0]) - 2] == pair[1]


async def _meanwhile(evening):
    """Something else happens while the lobby is open."""
    if evening.chance.random() < 0.05:
        await evening.room.restart()
    if evening.chance.random() < 0.25:
        evening.in_lobby = True
        steps = scoring.correct, scoring.score_late, entries.strike_out, entries.submit_open_form
        await evening.chance.choice(steps)(evening)
        evening.in_lobby = False


def _check_label(label, sheet, table):
    if label.startswith(("Carry on at", "Back to")):
        expect(sheet.hands, f"{label!r} deals on a new sheet")
        expect_same(reading.figures(label), sheet.totals, f"The score behind {label!r}")
        expect_same(label.startswith("Carry on"), sheet is table.sheet, f"Whether {label!r} is the table's sheet")
    else:
        expect(not sheet.has_score, f"{label!r} deals on a sheet that has a score")


async def _change(evening, account, variant, players, likely):
    """`likely` is how often they press the first of the buttons that deal."""
    room, book, chance, table = evening.room, evening.book, evening.chance, evening.book.table
    await room.press(account, room.table, "Change players")
    if len(table.accounts) == 1 and account not in [player.account for player in players]:
        players = None  # a lone player who leaves would end the table
    else:
        await _arrange(evening, account, variant, players)
        pair = await _choose_partners(evening, account)
        await _meanwhile(evening)
    if players is None or chance.random() < 0.06:
        await room.press(account, room.table, "Cancel")
        return
    offers = [label for label in room.table.buttons if label.startswith(("Carry on", "Back to", "New game", "Deal"))]
    label = offers[0] if chance.random() < likely else chance.choice(offers[1:] or offers)
    green = room.table.buttons[label]["style"] == GREEN
    await room.press(chance.choice(players).account, room.table, label)
    sheet, seated = sheet_dealt_on(evening, variant, players)
    _check_label(label, sheet, table)
    if green and pair:
        expect(_are_partners(seated, pair), f"{pair} chose each other, and the seats are {seated}")
    _, last = own_sheet(book, variant, seated)
    if green and not (pair and last and not _are_partners(last.players, pair)):
        check_together_again(book, variant, sheet, seated)
    if sheet is table.sheet and seated == table.players:
        return  # nothing changed, so the cards stay
    await dealt(evening, sheet, seated, new_owners=True)
    if sheet is table.sheet and not (table.hand.revealed or table.hand.struck):
        check_follows(table.hand, book.table.hand, thrown_in=not table.hand.line.scored)
    evening.counts["guests"] += any(player.guest for player in seated)
    evening.counts["change of variant"] += variant is not table.sheet.variant


async def change_players(evening):
    if not (account := evening.someone_seated()):
        return False
    await _change(evening, account, *next_group(evening, evening.book.table.sheet.variant.game, guests=True), 0.4)
    return True


async def regulars_return(evening):
    """A group that has left a game unfinished."""
    if not (account := evening.someone_seated()):
        return False
    book = evening.book
    groups = earlier_groups(book, book.table.sheet.variant.game)
    left = [hand for hand in groups if own_sheet(book, hand.variant, hand.players)[0] not in (None, book.table.sheet)]
    if not left or not (book.table.sheet.has_score or evening.chance.random() < 0.2):
        return False
    hand = evening.recent(left)
    await _change(evening, account, hand.variant, evening.chance.sample(hand.players, len(hand.players)), 0.85)
    return True
